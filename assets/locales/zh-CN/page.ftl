## A player's page: what it says without being told by the room

room-page-too-old = 页面打不开。它需要 iOS 12、Safari 12、Chrome 64、Firefox 78 或更新的版本。如果版本够新，请刷新一下。
room-page-no-room = 正在找房间……请看看房间开了没有，你和大屏幕连的是不是同一个 Wi-Fi。可以关掉移动数据和 VPN，或者换一个浏览器。
room-page-next-room = 加入别的房间
room-page-tap-pictures = 按顺序点你卡片上的图。
room-page-pictures-tapped = 点了几张图
room-page-erase = 删除
room-page-done = 好了
room-page-stars = 星星
room-page-read = 读给我听
room-page-sound = 声音
