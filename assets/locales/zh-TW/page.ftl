## A player's page: what it says without being told by the room

room-page-too-old = 頁面打不開。它需要 iOS 12、Safari 12、Chrome 64、Firefox 78 或更新的版本。如果版本夠新，請重新整理。
room-page-no-room = 正在找房間……請看看房間開了沒有，你和大螢幕連的是不是同一個 Wi-Fi。可以關掉行動數據和 VPN，或是換一個瀏覽器。
room-page-next-room = 加入別的房間
room-page-tap-pictures = 照順序點你卡片上的圖。
room-page-pictures-tapped = 點了幾張圖
room-page-erase = 刪除
room-page-done = 好了
room-page-stars = 星星
room-page-read = 唸給我聽
room-page-sound = 聲音
