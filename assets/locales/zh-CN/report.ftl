## The page for a parent

parent-title = 24 点学习报告
parent-file-name = 家长报告
parent-about = 在这个游戏里，每道题有几张数字牌。孩子要把每张牌都用一次，通过加减乘除，算出一个目标数，比如 24。
parent-footer = 本页只依据这个游戏和它的练习卷，不是考试成绩。更多情况请向老师了解。
parent-saved = 已保存 { $file }，每名学生一页，共 { $pages } 页。
parent-no-pupils = 没有学生，无法生成报告。

## What the child can do

parent-can-do = { $name } 现在会什么
parent-nothing-yet = 目前还没有能看出 { $name } 水平的做题记录。这并不代表孩子的数学好坏，可以先从下面两个小游戏开始。
parent-too-few = 现在判断 { $name } 的水平还太早。这需要 5 道能看出水平的近期题目，目前有 { $hands } 道。
parent-level = { $name } 目前在第 { $level } 级（共 5 级），{ $level ->
        [1] 正在学习自己算对最基础的题
        [2] 通常能自己算对简单的题
        [3] 通常能自己算对需要动一番脑筋的题
        [4] 通常能自己算对较难的题
       *[other] 连很难的题通常也能自己算对
    }。这个判断依据 { $hands } 道题，越近的题分量越重。
parent-played = 在电脑上一共做了 { $hands } 道题。
parent-alone = 自己算对 { $count } 道
parent-helped = 靠帮助算对 { $count } 道
parent-missed = 没算出 { $count } 道
parent-marks = 练习卷上批改了 { $marked } 道题，做对 { $right } 道。
parent-idea = “{ $idea }”
parent-sure-ideas = 已经掌握的方法：{ $ideas }。
parent-known-facts = 最近算对的口算有 { $count } 个，比如 { $facts }。
parent-next = 接下来要学什么
parent-weak-facts = 还不熟的口算：{ $facts }{ $more ->
        [0] {""}
       *[other] ，另外还有 { $more } 个
    }。
parent-weak-ideas = 还不熟的方法：{ $ideas }。

## How that has changed

parent-change = 有什么变化
parent-no-trend = 要在不同的日子里多做一些题，才看得出有没有变化。
parent-rising = 把题目的难度考虑在内，{ $name } 有明显的进步。
parent-steady = 把题目的难度考虑在内，{ $name } 的表现和之前差不多。
parent-falling = { $name } 最近做题有些吃力。有起伏很正常，稍加练习会有帮助。
parent-halves = 较早的 { $earlier } 道题里自己算对 { $before } 道，较近的 { $later } 道题里自己算对 { $after } 道。

## At home

parent-at-home = 在家可以试试这两件事
parent-answer = 一种解法：{ $steps }。
parent-fact-title = 和 { $sum } 交个朋友
parent-fact = { $counting }每天问一次，坚持一周，再试试这道题。
parent-count-sum = 摆出 { $left } 颗和 { $right } 颗豆子，一起数一数共有几颗。
parent-count-rest = 摆出 { $left } 颗豆子，拿走 { $right } 颗，数一数还剩几颗。
parent-count-rows = 用豆子摆 { $left } 行，每行 { $right } 颗，一行一行地数。
parent-count-shares = 把 { $left } 颗豆子每 { $right } 颗分成一堆，数一数有几堆。
parent-on-paper = 和孩子一起在纸上分步算一算。
parent-idea-title = 练一练“{ $idea }”
parent-idea-tip = { $how }遮住答案，把这个方法读给孩子听，让孩子试一试。
parent-hand-title = 一起解一道题
parent-hand = 遮住答案，让孩子试试这道题，边算边说出每一步。如果想不出来，只告诉孩子第一步。
parent-game-title = 用扑克牌玩一玩
parent-game = 留下 1（A）到 { $highest } 的牌，翻开 { $cards } 张。每张用一次，用 { $operators } 算出尽量接近 { $target } 的数。不是每次都能正好算出。
parent-game-team = 和孩子合作玩五分钟，让孩子来说每一步的得数。
parent-game-race = 两人比一比：谁更接近，或者谁先算出，牌就归谁。
parent-seldom-alone = 学会不靠帮助找到解法。现在最有用的，是陪孩子一起做简单的题。
