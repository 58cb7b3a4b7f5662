## No solution

technique-no-solution = 无解
shortcut-no-solution = 无解
rules-impossible = 无解的题
rules-impossible-share = 占 { $percent }%
no-solution-rule = 有的题无解：说出“无解”就算对。
no-solution-on-paper = 算不出的题，请写“无解”。有解却写“无解”，算错。
no-solution-prompt = 算出 { $target }，或者说“无解”。说错了，这题就算没做出。
no-solution-hint = 这几张牌算不出 { $target }。点“无解”吧！
no-solution-answer = 这几张牌怎么算都得不到 { $target }
no-solution-won = 得 { $points } 分。可以做下一题了。
no-solution-lucky = 得 { $points } 分。说得太快了，下次先找一找再说。
no-solution-is-off = 这里的每道题都有解。
no-solution-too-few = 按这套规则，看起来有希望的无解题太少。请减少无解题，或者换一下牌的范围。
level-hidden = 难度？
verdict-ruled-out = 对，这题无解！
duel-wrong-claim = { $name }说无解，可是这题有解。{ $next }
room-nobody-said-so = 没有人说出来

## Misses

miss-wrong-value = 那样算得 { $value }。
miss-out-of-time = 你的时间用完了。
miss-has-solution = 那道题是有解的。
miss-other-ending = 最后一步必须是 { $step }。

## Last step first

last-step = 先报最后一步
last-step-time = 报算式和做题的时间
last-step-times = { $name } 秒 + { $play } 秒
last-step-about = 抢答后，在 { $name } 秒内报出最后一步，比如 3 × 8。再在 { $play } 秒内做完，最后一步必须是它。
last-step-buzz = 想好了再抢答。你有 { $seconds } 秒报出最后一步。
last-step-name = 点选或输入最后一步：{ $typed }
last-step-name-first = 请先报出最后一步。
last-step-play = 现在一步步做，最后一步是 { $step }
duel-other-ending = { $name }的最后一步不是 { $step }。{ $next }

## Sprints and papers

sprint-kind-bonus = 加时赛
sprint-kind-fixed = 定时赛
sprint-kind-paper = 模拟卷
sprint-kind-weekly = 每周难题
sprint-bonus-about = 从 2:00 开始倒计时，题目越来越难。
sprint-weekly-about = 整副牌里最难的八道题，其中两道是五张牌。人人相同，每周一更新。
sprint-fixed-prompt = 尽量多做。不加时间，没做出扣 { $penalty } 秒。
sprint-listed-prompt = 把每道题都做出来。跳过的题最后会再出一次。
sprint-time = 时间
sprint-minutes = { $minutes } 分钟
sprint-no-limit = 不限时
sprint-fixed-title = { $minutes } 分钟定时赛
sprint-tally-fixed = 算对 { $solved } 题
sprint-tally-listed = 第 { $number }/{ $all } 题 · 算对 { $solved } 题
sprint-tally-to-beat = 第 { $number }/{ $all } 题 · 目标 { $time }
paper-title = 模拟卷：{ $minutes } 分钟 { $hands } 题
review-listed = { $all } 题算对 { $solved } 题，用时 { $time }。
review-fixed = 算对 { $solved } 题。
review-skipped = 你跳过了这题。
review-unfinished = 做到这题时结束了。
review-quicker = ✓ 慢了些。更快的算法：{ $steps }
review-spot-sooner = ✓ 慢了些，但算法很好。下次早点想到 { $step }。
review-slow-claim = ✓ 无解。要确定无解，本来就费时间。
review-weeks = 每周冲刺中，做一题通常用时
review-pace = { $seconds } 秒 · { $hands } 题
review-pace-too-few = 太少：{ $hands } 题
review-practise = 练一练：{ $idea }
qualifier = 选拔赛试卷
qualifier-title = { $title } · 限时 { $minutes } 分钟
qualifier-summary = 人人题目相同。要在屏幕上做，请输入挑战码 { $code }。
qualifier-key = { $set } 这套的每一张。挑战码：{ $code }
qualifier-size = 选拔赛试卷最多 { $hands } 题，每题 3 到 5 张牌。

## Challenge codes

challenge-title = { $hands } 题挑战
challenge-of-day = { $date } 的每日挑战
challenge-of-week = { $date } 这周的难题
challenge-code = 挑战码：{ $code }
challenge-enter = 输入挑战码
challenge-copy = 复制挑战码
challenge-copied = 已复制。发给朋友，输入挑战码就能玩。
challenge-print = 打印
challenge-beaten = 你比 { $time } 更快！
challenge-level = 你追平了 { $time }！
challenge-not-beaten = 目标是 { $time }。
challenge-needs-all = 全部算对，才能和 { $time } 比。
challenge-too-few = 按这套规则和难度只找到 { $found } 道不同的题，需要 { $wanted } 道。请减少题数，或放宽难度。
challenge-has-own-rules = 挑战码和每周难题自带规则，请去掉规则选项。
code-too-short = 挑战码没有这么短。请输入全部字母和数字。
code-not-a-sign = 挑战码里不会有“{ $sign }”。请再看看这个字符。
code-mistyped = 挑战码输错了：有字符写错、漏掉或顺序不对。请对照原文再看一遍。
code-newer = 这个挑战码来自更新的版本。请先更新游戏。

## Competitions

room-against = 对阵班级
room-by-class = 按班级
room-class-points = 班级：每题平均分之和。
room-review = 赛后回顾
room-review-own = 你没做出的题
room-review-line = { $cards }：{ $answer }
lesson-is-no-contest = 上课模式没有无解题、抢答和对阵班级。要用这些，请选别的赛制。
certificate = 奖状
certificates = 奖状
certificates-of-last = 上一场的奖状
certificates-no-match = 没有找到已经结束的比赛。
certificates-saved = 已保存 { $file }，共 { $pages } 张奖状。
certificate-contest = 算 { $target } 点比赛，共 { $players } 人参加
certificate-place = { $place }
certificate-finalist = 进入决赛
certificate-took-part = 参赛纪念
certificate-best-class = 冠军班级
certificate-best-team = 冠军队
certificate-team-points = 选手平均 { $points } 分
certificate-solved = 算对 { $solved } 题，得 { $points } 分
certificate-signed = 签名

## Ranks

rank-apprentice = 学徒
rank-solver = 能手
rank-adept = 好手
rank-expert = 高手
rank-master = 大师
rank-grandmaster = 宗师
rank-next = { $rating } 升{ $rank }
rank-highest = 最高段位
rank-too-few = 还没有段位
recap-rank = 等级分 · { $rank }
sprint-finish = 交卷
review-guessed = 确实无解，但说得太快，不算数。
