## Feats

feat-fiendish = 極難的題！
feat-streak = 連對 { $hands } 題！
feat-every-way = 解法全找到了！
feat-whole-day = 五題全對！
feat-achievement = ★ { $name }

## What I know

progress-title = { $name }的進步
progress-what-i-know = 我會什麼
progress-facts = 心算
progress-no-facts = 在「練習」裡自己算結果，格子就會填上。
progress-also-to-learn = 還要學：{ $facts }{ $more ->
    [0] { "" }
   *[other] ，另有 { $more } 個
}
progress-ideas = 方法
progress-level = 程度：{ $level }（根據 { $hands } 題）
progress-no-level = 我的程度：還看不出
progress-standing = { $standing } · { $hands } 題
progress-weeks = 每週自己算對的題
progress-this-week = 本週
progress-week = { $month }/{ $day }
progress-week-count = { $week }：做了 { $tried } 題，自己算對 { $alone } 題
progress-practise = 練習五分鐘
progress-practise-idea = 練習方法「{ $idea }」
progress-practise-one = 練習 { $skill }
progress-practise-several = 練習 { $others } 和 { $last }
progress-practise-more = 練習 { $skills } 等
progress-quoted = 「{ $idea }」

## Achievements

achievements = 成就
achievements-count = 已獲得 { $earned } / { $all }
achievements-awarded = { $count ->
    [1] 新成就：{ $first }
   *[other] 你之前的成績獲得了 { $count } 項成就，可以在「我的進步」裡查看。
}
achievement-earned = 已獲得
achievement-first-win = 旗開得勝
achievement-first-win-how = 算對一題
achievement-hundred = 百題達人
achievement-hundred-how = 算對 100 題
achievement-thousand = 千題高手
achievement-thousand-how = 算對 1000 題
achievement-chapter = 踏上旅程
achievement-chapter-how = 通過一章的測驗
achievement-stars = 滿天星
achievement-stars-how = 闖關得到 100 顆星
achievement-journey = 全部通關
achievement-journey-how = 通過最後一章的測驗
achievement-streak-10 = 勢如破竹
achievement-streak-10-how = 連對 10 題
achievement-streak-25 = 所向無敵
achievement-streak-25-how = 連對 25 題
achievement-rating = 高手
achievement-rating-how = 積分穩穩達到 1800
achievement-fiendish = 迎難而上
achievement-fiendish-how = 不用提示，算對一道極難的題
achievement-fiendish-10 = 不怕難題
achievement-fiendish-10-how = 不用提示，算對 10 道極難的題
achievement-quick = 快如閃電
achievement-quick-how = 10 秒內算對一道中等或更難的題
achievement-fraction = 分數妙用
achievement-fraction-how = 不用提示，用分數算對一題
achievement-techniques = 樣樣都會
achievement-techniques-how = 不用提示，7 種方法各用一次
achievement-famous = 有名難題
achievement-famous-how = 不用提示，算對 3 3 8 8
achievement-five-cards = 五張也行
achievement-five-cards-how = 不用提示，算對一道五張牌的題
achievement-every-way = 一網打盡
achievement-every-way-how = 一道題至少有 4 種解法，把它們全找出來
achievement-collector = 收藏家
achievement-collector-how = 在一本題集裡算對 250 道不同的題
achievement-sprint = 飛毛腿
achievement-sprint-how = 一次衝刺算對 10 題
achievement-perfect-day = 完美的一天
achievement-perfect-day-how = 不用提示，每日挑戰五題全對
achievement-week = 天天堅持
achievement-week-how = 每日挑戰連續 7 天有題算對

## The collection

collection = 題集
collection-tally = 已算對 { $solved } / { $all } · 第 { $page } / { $pages } 頁
collection-none = 這套規則沒有這個難度的題目。
collection-earlier = 上一頁
collection-later = 下一頁
collection-ways = 解法 { $found }/{ $ways }
collection-unsolved = 還沒算對
collection-too-many = 這套規則的題目太多，放不下。可以在「自訂規則」裡把牌改少或改小一些。

## History

history = 紀錄
history-all = 全部
history-missed = 沒算出的
history-empty = 做過的題會列在這裡。
history-none-missed = 沒有需要再試的題。
history-not-solved = 沒算出
try-it = 試一試
try-again = 再試一次
show-answer = 看答案
