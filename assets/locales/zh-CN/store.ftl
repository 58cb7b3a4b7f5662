## Saving

store-set-aside = 存档已损坏，已为你新建一份。原来的文件保留在 { $path }
store-rescue-question = 存档曾经损坏或丢失。要恢复 { $date } 的备份（{ $players } 名玩家，{ $hands } 道题）吗？它会取代此后保存的内容。7 天内都可以恢复。
store-rescue-no = 暂时不用
store-rescue-yes = 恢复备份
store-rescued = 进度已恢复。
store-rescue-failed = 无法恢复备份。请关闭其他游戏窗口，再重新打开。
store-newer = 存档来自较新版本的算24点，已原样保留。升级后即可继续使用；在此之前，进度不会保存。
store-not-on-disk = 还没有保存。数据文件夹一恢复可写，就会保存。
store-not-saving = 进度暂时无法保存：{ $cause ->
        [read-only] 数据文件夹无法写入
        [full] 磁盘已满
        [locked] 另一个程序正在使用存档
        [damaged] 存档已损坏，而且无法移走
        [no-folder] 找不到可用的文件夹（可用 --data-dir 指定）
       *[other] { $cause }
    }。

## Profile names

store-name-empty = 请先输入名字。
store-name-too-long = 名字最多 { $most } 个字。
store-name-taken = 这个名字已经有人用了。

## The stats command

store-stats-unreadable = 无法读取存档。
store-stats-profile = 玩家：{ $name }
store-stats-totals = 玩了 { $played } 题，赢了 { $won } 题，得分 { $score }
store-stats-daily = 每日挑战：玩了 { $days } 天，已连续 { $streak } 天
store-stats-best-streak = 最长连对：{ $streak }
store-stats-best-sprint = 冲刺纪录：{ $hands } 题
store-stats-rating = 等级分：{ $rating } ± { $deviation }
store-stats-unrated = 等级分：暂无
store-stats-hands = 算对过的不同题目：{ $solved }
store-stats-hands-of = 算对过的不同题目：{ $solved } / { $all }
store-stats-level = 难度 { $level }：算对 { $solved } 题（包括用了帮助的）
store-stats-median = { $tally }，用时中位数 { $seconds } 秒
store-history-empty = { $name } 还没有玩过。
store-history-line = { $when }  { $hand }  { $mode }，难度 { $level }：{ $outcome ->
        [alone] 自己算对
        [helped] 在帮助下算对
        [by-trying] 试出来的
        [missed] 试过但没算出
        [passed] 跳过了
        [answers] 看答案后完成
       *[other] 没算出
    }，{ $seconds } 秒，提示 { $hints } 次，{ $points } 分
store-first-name = 玩家
