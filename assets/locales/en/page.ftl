## A player's page: what it says without being told by the room

room-page-too-old = This page could not start. It needs at least iOS 12, Safari 12, Chrome 64 or Firefox 78. If you have one of those, load the page again.
room-page-no-room = Looking for the room… Check that it is open, and that you are on the host’s Wi-Fi. Turn off mobile data and any VPN, or try another browser.
room-page-next-room = Join another room
room-page-tap-pictures = Tap the pictures on your card, in order.
room-page-pictures-tapped = Pictures tapped
room-page-erase = Erase
room-page-done = Done
room-page-stars = Stars
room-page-read = Read aloud
room-page-sound = Sound
