## Setting a room up

room = 联机房间
room-in-short = 每人一部手机
room-setup = 设置
room-format = 玩法
room-together = 同题竞答
room-race = 竞速
room-tournament = 锦标赛
room-together-about = 大家做同一道题。算对得 100 分，越快加分越多，最多加 20 分。然后屏幕上会列出大家的解法。
room-race-about = 大家按自己的速度做同一组题。整组题一起计时，不会的题可以跳过。
room-tournament-about = 每组约六人，各组的题难度相同。每组的优胜者进入决赛，决赛题数减半，其他人也可以跟着做。
room-class-about = 学生选自己的名字加入，做的题会记入各自的记录。
room-rules = 规则
room-hands = 题数
room-seconds = 每题时间
room-teams = 分队
room-board = 排行榜
room-anyone = 不限
room-top-five = 前五名
room-everyone = 所有人
room-export-earlier = 导出以前的成绩
room-no-results = 还没有比赛成绩。
room-too-few-hands = 这样的规则和难度只有 { $pool } 道题，而比赛需要 { $hands } 道。
room-team = 队伍
room-team-red = 红队
room-team-blue = 蓝队
room-team-green = 绿队
room-team-purple = 紫队

## The lobby

room-join = 加入房间
room-summary = { $format } · { $hands } 题 · { $seconds } 秒
room-code = 房间码
room-how-to-join = 连上同一个网络，用浏览器打开，不用安装。
room-no-network = 只有这台电脑能访问这个地址。要让别人加入，请先连上网络。
room-other-address = 换一个地址
room-which-address = 第 { $number } 个地址，共 { $count } 个：{ $adapter }
room-nobody-yet = 还没有人加入。大家要和这台电脑连同一个网络，不能用移动数据或 VPN。访客网络和一些校园网会把设备隔开，可以改用手机热点。这台电脑的防火墙要允许本游戏接受连接。如果还有别的地址，也可以试一试。
room-player-count = { $count ->
    [0] 等待玩家加入
   *[other] { $count } 位玩家
}
room-start = 开始
room-needs-players = 还没有人加入。
room-take-seat = 我也参加
room-leave-seat = 我不参加
room-lock = 锁定房间
room-unlock = 解除锁定
room-locked = 已锁定
room-away = 已离线
room-not-a-pupil = 不在名单里
room-waiting = 比赛还没结束
room-seat-is-free = 座位已空出
room-free-seat = 把座位换到别的设备
room-free-about = 座位的名字和得分都还在。在另一台设备上打开房间，选自己的名字就行。
room-freed = 座位已空出，可以在任何设备上选这个名字了。
room-swap = 和别的座位互换名字
room-swap-with = 和谁互换名字？
room-seated-elsewhere = 这位学生已经有别的座位了。请互换名字，或先移出那个座位。
room-nobody-called = 房间里没有叫这个名字的人。
room-now-a-guest = { $name } 不在名单里，这个座位的成绩不会记入任何人的记录。
room-remove = 移出房间
room-remove-absent = 移出离线的人
room-remove-question = 要把 { $name } 移出房间，并清除这场比赛的记录吗？如果不想让对方再加入，请锁定房间。
room-close = 关闭房间
room-keep-open = 不关闭
room-close-question = 要关闭房间吗？所有人都会退出，已有的成绩会保留。
room-resumed = 房间已恢复，玩家的页面会自动连回来。
room-resumed-elsewhere = 房间已恢复，但地址变了。请大家打开新地址，再选自己的名字。
room-stranger = { $address } 在别的网络里，没有让它加入。要允许那个网络，请在启动时加上 --allow。
room-cannot-listen = 无法在 { $address } 打开房间：{ $cause }

## The board

room-hand = 第 { $number } 题，共 { $count } 题
room-heat-hand = 预赛 { $number }/{ $count }
room-final-hand = 决赛 { $number }/{ $count }
room-race-is-on = 竞速开始！题目在你自己的屏幕上。
room-heats-are-on = 每组的牌不同。每组 { $count } 人进决赛，同分时用时少的晋级。
room-solved-count = { $count } 人中已有 { $done } 人算对
room-finished-count = { $count } 人中已有 { $done } 人完成
room-pause = 暂停
room-paused = 已暂停
room-go-on = 继续
room-skip = 结束这题
room-next = 下一题
room-see-result = 看结果
room-players = 玩家和房间码
room-end = 结束比赛
room-end-question = 现在就按目前的名次结束比赛吗？
room-again = 再来一场
room-found-by = { $count ->
    [0] 一种解法
   *[other] { $count } 人找到
}
room-standings = 名次
room-team-points = 队伍得分是队员的平均分。
room-final-points = 选手：决赛得分。
room-finalists = ★ 进入决赛。
room-start-final = 开始决赛
room-type-here = 也可以输入一步或整个算式
room-the-end = 比赛结束
room-winners = { $count ->
    [0] 大家都尽力了
   *[other] { $names } 获胜！
}
room-many-winners = 多人并列第一！
room-try-again = 再试一次
room-solved-in-all = 全场一共算对 { $count } 次

## A player's page

room-page-type-code = 请输入大屏幕上的房间码。
room-page-join = 加入
room-page-again = 在这里加入
room-page-yes = 是我
room-page-no = 不是
room-page-not-me = 不是我
room-page-offline = 正在找房间……你的座位还在。如果大屏幕上的地址变了，请打开新地址。
room-page-no-script = 这个页面需要 JavaScript。
room-page-cards = 牌
room-page-plus = 加
room-page-minus = 减
room-page-times = 乘
room-page-divided-by = 除以
room-page-undo = 退回
room-page-reset = 重来
room-page-give-up = 跳过
room-page-give-up-sure = 确定吗？
room-type-name = 你叫什么名字？
room-pick-name = 请选你的名字，也可以输入。
room-type-or-pick-name = 请输入你的名字。如果下面有，直接选就好。
room-are-you = 你是 { $name } 吗？
room-hands-come-along = 在这里做过的 { $count } 题会算作你的。
room-without-hands = 我是 { $name }，但之前是 { $former } 做的
room-guest = 访客
room-no-name = 请先输入名字。
room-long-name = 名字最多 { $most } 个字。
room-not-on-list = 请从班级名单里选你的名字。
room-several-pupils = 有几位学生叫这个名字。请用名单里有号码的名字。
room-seat-taken = 这个名字已经有座位了。如果是你，请让主持人把座位换到这台设备。
room-is-locked = 房间已锁定，请让主持人解锁。
room-is-full = 房间已满，最多 { $most } 人。
room-wrong-code = 房间码不对，请看大屏幕。
room-too-many-guesses = 输错的次数太多，请稍等……
room-garbled = 房间收到了读不懂的消息，或者消息超过了 1,024 字节。
room-too-fast = 每秒发送的消息超过了 10 条。
room-silent = 太久没有连上了。
room-removed = 主持人已把你移出房间。
room-elsewhere = 你的座位已换到别的页面或设备。
room-closed = 房间已关闭，谢谢参加！
room-too-many-connections = 房间的连接太多，请稍后再试。
room-foreign-address = 请用主持人显示的地址打开房间。
room-you-are-in = 加入成功！
room-wait-for-start = 比赛马上开始。{ $rules }
room-next-soon = 从下一题开始，你就可以做了。
room-in-for-next-match = 你可以参加下一场。
room-make = 算出 { $target }
room-make-from-all = 算出 { $target }：选一张牌、一个符号，再选一张牌。
room-make-in-final = 你进决赛了！算出 { $target }。
room-make-beside-final = 跟着决赛一起做，也能得分。算出 { $target }。
room-not-the-target = 算出的是 { $made }，不是 { $target }。点“退回”，再试试别的。
room-solved = 算对了！+{ $points }
room-solved-next = 算对了！+{ $points }。再用这几张算出 { $target }。
room-missed = 这题没算出
room-finished = 你做完了！
room-wait-for-others = 其他人还在想。
room-wait-for-host = 计时也暂停了。
room-score = 算对 { $solved } 题，共 { $points } 分。
room-score-into-final = 你进决赛了！决赛从 0 分开始。
room-score-with-heats = 加上预赛，共算对 { $solved } 题，{ $points } 分。
room-score-beside-final = 算对 { $solved } 题，共 { $points } 分。进决赛的人排在前面。
room-heat = 第 { $number } 组
room-page-enter = 再按 Enter
room-place = 第 { $place } 名
room-you-came = 你是{ $place }！

## With no window

room-is-open = 房间地址是 { $url }，房间码是 { $code }。
room-or-at = 也可以用 { $url }（{ $adapter }）
room-press-enter = 按 Enter 开始。
room-has-joined = { $name } 加入了。
room-dealt = 第 { $number } 题：{ $cards }
room-has-solved = { $name } 算对了：+{ $points }
room-none-to-resume = 最近 12 小时内没有中断的房间。
room-no-such-player = 房间里没有叫“{ $name }”的人。
room-type-swap = { $other } 已经有别的座位了。如果两人选错了名字，请输入 swap { $one } = { $other }
room-race-has-no-skip = 这里由每个人自己跳过。要结束，请输入 end。
room-no-such-command = 可用的命令有 start、pause、resume、skip、end、lock、unlock、remove 名字、remove-absent、free 名字、rename 名字 = 新名字、swap 名字 = 另一个名字。
