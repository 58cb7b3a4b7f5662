## Saving

store-set-aside = 存檔已損毀，已為你建立新的存檔。原來的檔案保留在 { $path }
store-rescue-question = 存檔曾經損壞或遺失。要還原 { $date } 的備份（{ $players } 名玩家，{ $hands } 道題）嗎？它會取代此後儲存的內容。7 天內都可以還原。
store-rescue-no = 暫時不用
store-rescue-yes = 還原備份
store-rescued = 進度已還原。
store-rescue-failed = 無法還原備份。請關閉其他遊戲視窗，再重新開啟。
store-newer = 存檔來自較新版本的算24點，已原樣保留。更新後即可繼續使用；在此之前，進度不會儲存。
store-not-on-disk = 還沒有儲存。資料資料夾一恢復可寫，就會儲存。
store-not-saving = 進度暫時無法儲存：{ $cause ->
        [read-only] 資料夾無法寫入
        [full] 磁碟已滿
        [locked] 另一個程式正在使用存檔
        [damaged] 存檔已損毀，而且無法移開
        [no-folder] 找不到可用的資料夾（可用 --data-dir 指定）
       *[other] { $cause }
    }。

## Profile names

store-name-empty = 請先輸入名字。
store-name-too-long = 名字最多 { $most } 個字。
store-name-taken = 這個名字已經有人用了。

## The stats command

store-stats-unreadable = 無法讀取存檔。
store-stats-profile = 玩家：{ $name }
store-stats-totals = 玩了 { $played } 題，贏了 { $won } 題，得分 { $score }
store-stats-daily = 每日挑戰：玩了 { $days } 天，已連續 { $streak } 天
store-stats-best-streak = 最長連對：{ $streak }
store-stats-best-sprint = 衝刺紀錄：{ $hands } 題
store-stats-rating = 積分：{ $rating } ± { $deviation }
store-stats-unrated = 積分：尚無
store-stats-hands = 算對過的不同題目：{ $solved }
store-stats-hands-of = 算對過的不同題目：{ $solved } / { $all }
store-stats-level = 難度 { $level }：算對 { $solved } 題（包括用了幫助的）
store-stats-median = { $tally }，時間中位數 { $seconds } 秒
store-history-empty = { $name } 還沒有玩過。
store-history-line = { $when }  { $hand }  { $mode }，難度 { $level }：{ $outcome ->
        [alone] 自己算對
        [helped] 在幫助下算對
        [by-trying] 試出來的
        [missed] 試過但沒算出
        [passed] 跳過了
        [answers] 看答案後完成
       *[other] 沒算出
    }，{ $seconds } 秒，提示 { $hints } 次，{ $points } 分
store-first-name = 玩家
