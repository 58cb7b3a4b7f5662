## No solution

technique-no-solution = 無解
shortcut-no-solution = 無解
rules-impossible = 無解的題
rules-impossible-share = 占 { $percent }%
no-solution-rule = 有的題無解：說出「無解」就算對。
no-solution-on-paper = 算不出的題，請寫「無解」。有解卻寫「無解」，算錯。
no-solution-prompt = 算出 { $target }，或者說「無解」。說錯了，這題就算沒做出。
no-solution-hint = 這幾張牌算不出 { $target }。點「無解」吧！
no-solution-answer = 這幾張牌怎麼算都得不到 { $target }
no-solution-won = 得 { $points } 分。可以做下一題了。
no-solution-lucky = 得 { $points } 分。說得太快了，下次先找一找再說。
no-solution-is-off = 這裡的每道題都有解。
no-solution-too-few = 按這套規則，看起來有希望的無解題太少。請減少無解題，或者換一下牌的範圍。
level-hidden = 難度？
verdict-ruled-out = 對，這題無解！
duel-wrong-claim = { $name }說無解，可是這題有解。{ $next }
room-nobody-said-so = 沒有人說出來

## Misses

miss-wrong-value = 那樣算得 { $value }。
miss-out-of-time = 你的時間用完了。
miss-has-solution = 那道題是有解的。
miss-other-ending = 最後一步必須是 { $step }。

## Last step first

last-step = 先報最後一步
last-step-time = 報算式和做題的時間
last-step-times = { $name } 秒 + { $play } 秒
last-step-about = 搶答後，在 { $name } 秒內報出最後一步，比如 3 × 8。再在 { $play } 秒內做完，最後一步必須是它。
last-step-buzz = 想好了再搶答。你有 { $seconds } 秒報出最後一步。
last-step-name = 點選或輸入最後一步：{ $typed }
last-step-name-first = 請先報出最後一步。
last-step-play = 現在一步步做，最後一步是 { $step }
duel-other-ending = { $name }的最後一步不是 { $step }。{ $next }

## Sprints and papers

sprint-kind-bonus = 加時賽
sprint-kind-fixed = 定時賽
sprint-kind-paper = 模擬卷
sprint-kind-weekly = 每週難題
sprint-bonus-about = 從 2:00 開始倒數，題目越來越難。
sprint-weekly-about = 整副牌裡最難的八道題，其中兩道是五張牌。人人相同，每週一更新。
sprint-fixed-prompt = 盡量多做。不加時間，沒做出扣 { $penalty } 秒。
sprint-listed-prompt = 把每道題都做出來。跳過的題最後會再出一次。
sprint-time = 時間
sprint-minutes = { $minutes } 分鐘
sprint-no-limit = 不限時
sprint-fixed-title = { $minutes } 分鐘定時賽
sprint-tally-fixed = 算對 { $solved } 題
sprint-tally-listed = 第 { $number }/{ $all } 題 · 算對 { $solved } 題
sprint-tally-to-beat = 第 { $number }/{ $all } 題 · 目標 { $time }
paper-title = 模擬卷：{ $minutes } 分鐘 { $hands } 題
review-listed = { $all } 題算對 { $solved } 題，用時 { $time }。
review-fixed = 算對 { $solved } 題。
review-skipped = 你跳過了這題。
review-unfinished = 做到這題時結束了。
review-quicker = ✓ 慢了些。更快的算法：{ $steps }
review-spot-sooner = ✓ 慢了些，但算法很好。下次早點想到 { $step }。
review-slow-claim = ✓ 無解。要確定無解，本來就費時間。
review-weeks = 每週衝刺中，做一題通常用時
review-pace = { $seconds } 秒 · { $hands } 題
review-pace-too-few = 太少：{ $hands } 題
review-practise = 練一練：{ $idea }
qualifier = 選拔賽試卷
qualifier-title = { $title } · 限時 { $minutes } 分鐘
qualifier-summary = 人人題目相同。要在螢幕上做，請輸入挑戰碼 { $code }。
qualifier-key = { $set } 這套的每一張。挑戰碼：{ $code }
qualifier-size = 選拔賽試卷最多 { $hands } 題，每題 3 到 5 張牌。

## Challenge codes

challenge-title = { $hands } 題挑戰
challenge-of-day = { $date } 的每日挑戰
challenge-of-week = { $date } 這週的難題
challenge-code = 挑戰碼：{ $code }
challenge-enter = 輸入挑戰碼
challenge-copy = 複製挑戰碼
challenge-copied = 已複製。傳給朋友，輸入挑戰碼就能玩。
challenge-print = 列印
challenge-beaten = 你比 { $time } 更快！
challenge-level = 你追平了 { $time }！
challenge-not-beaten = 目標是 { $time }。
challenge-needs-all = 全部算對，才能和 { $time } 比。
challenge-too-few = 按這套規則和難度只找到 { $found } 道不同的題，需要 { $wanted } 道。請減少題數，或放寬難度。
challenge-has-own-rules = 挑戰碼和每週難題自帶規則，請去掉規則選項。
code-too-short = 挑戰碼沒有這麼短。請輸入全部字母和數字。
code-not-a-sign = 挑戰碼裡不會有「{ $sign }」。請再看看這個字元。
code-mistyped = 挑戰碼輸錯了：有字元寫錯、漏掉或順序不對。請對照原文再看一遍。
code-newer = 這個挑戰碼來自更新的版本。請先更新遊戲。

## Competitions

room-against = 對陣班級
room-by-class = 按班級
room-class-points = 班級：每題平均分之和。
room-review = 賽後回顧
room-review-own = 你沒做出的題
room-review-line = { $cards }：{ $answer }
lesson-is-no-contest = 上課模式沒有無解題、搶答和對陣班級。要用這些，請選別的賽制。
certificate = 獎狀
certificates = 獎狀
certificates-of-last = 上一場的獎狀
certificates-no-match = 沒有找到已經結束的比賽。
certificates-saved = 已儲存 { $file }，共 { $pages } 張獎狀。
certificate-contest = 算 { $target } 點比賽，共 { $players } 人參加
certificate-place = { $place }
certificate-finalist = 進入決賽
certificate-took-part = 參賽紀念
certificate-best-class = 冠軍班級
certificate-best-team = 冠軍隊
certificate-team-points = 選手平均 { $points } 分
certificate-solved = 算對 { $solved } 題，得 { $points } 分
certificate-signed = 簽名

## Ranks

rank-apprentice = 學徒
rank-solver = 能手
rank-adept = 好手
rank-expert = 高手
rank-master = 大師
rank-grandmaster = 宗師
rank-next = { $rating } 升{ $rank }
rank-highest = 最高段位
rank-too-few = 還沒有段位
recap-rank = 積分 · { $rank }
sprint-finish = 交卷
review-guessed = 確實無解，但說得太快，不算數。
