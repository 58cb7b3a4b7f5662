## Feats

feat-fiendish = 极难的题！
feat-streak = 连对 { $hands } 题！
feat-every-way = 解法全找到了！
feat-whole-day = 五题全对！
feat-achievement = ★ { $name }

## What I know

progress-title = { $name }的进步
progress-what-i-know = 我会什么
progress-facts = 口算
progress-no-facts = 在“练习”里自己算得数，格子就会填上。
progress-also-to-learn = 还要学：{ $facts }{ $more ->
    [0] { "" }
   *[other] ，另有 { $more } 个
}
progress-ideas = 方法
progress-level = 水平：{ $level }（根据 { $hands } 题）
progress-no-level = 我的水平：还看不出
progress-standing = { $standing } · { $hands } 题
progress-weeks = 每周自己算对的题
progress-this-week = 本周
progress-week = { $month }/{ $day }
progress-week-count = { $week }：做了 { $tried } 题，自己算对 { $alone } 题
progress-practise = 练习五分钟
progress-practise-idea = 练习方法“{ $idea }”
progress-practise-one = 练习 { $skill }
progress-practise-several = 练习 { $others } 和 { $last }
progress-practise-more = 练习 { $skills } 等
progress-quoted = “{ $idea }”

## Achievements

achievements = 成就
achievements-count = 已获得 { $earned } / { $all }
achievements-awarded = { $count ->
    [1] 新成就：{ $first }
   *[other] 你之前的成绩获得了 { $count } 项成就，可以在“我的进步”里查看。
}
achievement-earned = 已获得
achievement-first-win = 旗开得胜
achievement-first-win-how = 算对一题
achievement-hundred = 百题达人
achievement-hundred-how = 算对 100 题
achievement-thousand = 千题高手
achievement-thousand-how = 算对 1000 题
achievement-chapter = 踏上旅程
achievement-chapter-how = 通过一章的测验
achievement-stars = 满天星
achievement-stars-how = 闯关得到 100 颗星
achievement-journey = 全部通关
achievement-journey-how = 通过最后一章的测验
achievement-streak-10 = 势如破竹
achievement-streak-10-how = 连对 10 题
achievement-streak-25 = 所向无敌
achievement-streak-25-how = 连对 25 题
achievement-rating = 高手
achievement-rating-how = 等级分稳稳达到 1800
achievement-fiendish = 迎难而上
achievement-fiendish-how = 不用提示，算对一道极难的题
achievement-fiendish-10 = 不怕难题
achievement-fiendish-10-how = 不用提示，算对 10 道极难的题
achievement-quick = 快如闪电
achievement-quick-how = 10 秒内算对一道中等或更难的题
achievement-fraction = 分数妙用
achievement-fraction-how = 不用提示，用分数算对一题
achievement-techniques = 样样都会
achievement-techniques-how = 不用提示，7 种方法各用一次
achievement-famous = 有名难题
achievement-famous-how = 不用提示，算对 3 3 8 8
achievement-five-cards = 五张也行
achievement-five-cards-how = 不用提示，算对一道五张牌的题
achievement-every-way = 一网打尽
achievement-every-way-how = 一道题至少有 4 种解法，把它们全找出来
achievement-collector = 收藏家
achievement-collector-how = 在一本题集里算对 250 道不同的题
achievement-sprint = 飞毛腿
achievement-sprint-how = 一次冲刺算对 10 题
achievement-perfect-day = 完美的一天
achievement-perfect-day-how = 不用提示，每日挑战五题全对
achievement-week = 天天坚持
achievement-week-how = 每日挑战连续 7 天有题算对

## The collection

collection = 题集
collection-tally = 已算对 { $solved } / { $all } · 第 { $page } / { $pages } 页
collection-none = 这套规则没有这个难度的题。
collection-earlier = 上一页
collection-later = 下一页
collection-ways = 解法 { $found }/{ $ways }
collection-unsolved = 还没算对
collection-too-many = 这套规则的题太多，放不下。可以在“自定义规则”里把牌改少或改小一些。

## History

history = 记录
history-all = 全部
history-missed = 没算出的
history-empty = 做过的题会列在这里。
history-none-missed = 没有需要再试的题。
history-not-solved = 没算出
try-it = 试一试
try-again = 再试一次
show-answer = 看答案
