## The page for a parent

parent-title = 24 點學習報告
parent-file-name = 家長報告
parent-about = 在這個遊戲裡，每道題有幾張數字牌。孩子要把每張牌都用一次，透過加減乘除，算出一個目標數，比如 24。
parent-footer = 本頁只依據這個遊戲和它的學習單，不是考試成績。更多情況請向老師詢問。
parent-saved = 已儲存 { $file }，每名學生一頁，共 { $pages } 頁。
parent-no-pupils = 沒有學生，無法產生報告。

## What the child can do

parent-can-do = { $name } 現在會什麼
parent-nothing-yet = 目前還沒有能看出 { $name } 程度的做題紀錄。這並不代表孩子的數學好壞，可以先從下面兩個小遊戲開始。
parent-too-few = 現在判斷 { $name } 的程度還太早。這需要 5 道能看出程度的近期題目，目前有 { $hands } 道。
parent-level = { $name } 目前在第 { $level } 級（共 5 級），{ $level ->
        [1] 正在學習自己算對最基礎的題目
        [2] 通常能自己算對簡單的題目
        [3] 通常能自己算對需要動一番腦筋的題目
        [4] 通常能自己算對較難的題目
       *[other] 連很難的題目通常也能自己算對
    }。這個判斷依據 { $hands } 道題，越近的題目分量越重。
parent-played = 在電腦上一共做了 { $hands } 道題。
parent-alone = 自己算對 { $count } 道
parent-helped = 靠幫助算對 { $count } 道
parent-missed = 沒算出 { $count } 道
parent-marks = 學習單上批改了 { $marked } 道題，做對 { $right } 道。
parent-idea = 「{ $idea }」
parent-sure-ideas = 已經掌握的方法：{ $ideas }。
parent-known-facts = 最近算對的心算有 { $count } 個，比如 { $facts }。
parent-next = 接下來要學什麼
parent-weak-facts = 還不熟的心算：{ $facts }{ $more ->
        [0] {""}
       *[other] ，另外還有 { $more } 個
    }。
parent-weak-ideas = 還不熟的方法：{ $ideas }。

## How that has changed

parent-change = 有什麼變化
parent-no-trend = 要在不同的日子裡多做一些題，才看得出有沒有變化。
parent-rising = 把題目的難度考慮在內，{ $name } 有明顯的進步。
parent-steady = 把題目的難度考慮在內，{ $name } 的表現和之前差不多。
parent-falling = { $name } 最近做題有些吃力。有起伏很正常，稍加練習會有幫助。
parent-halves = 較早的 { $earlier } 道題裡自己算對 { $before } 道，較近的 { $later } 道題裡自己算對 { $after } 道。

## At home

parent-at-home = 在家可以試試這兩件事
parent-answer = 一種解法：{ $steps }。
parent-fact-title = 和 { $sum } 交個朋友
parent-fact = { $counting }每天問一次，持續一週，再試試這道題。
parent-count-sum = 擺出 { $left } 顆和 { $right } 顆豆子，一起數一數共有幾顆。
parent-count-rest = 擺出 { $left } 顆豆子，拿走 { $right } 顆，數一數還剩幾顆。
parent-count-rows = 用豆子擺 { $left } 排，每排 { $right } 顆，一排一排地數。
parent-count-shares = 把 { $left } 顆豆子每 { $right } 顆分成一堆，數一數有幾堆。
parent-on-paper = 和孩子一起在紙上分步算一算。
parent-idea-title = 練一練「{ $idea }」
parent-idea-tip = { $how }遮住答案，把這個方法唸給孩子聽，讓孩子試一試。
parent-hand-title = 一起解一道題
parent-hand = 遮住答案，讓孩子試試這道題，邊算邊說出每一步。如果想不出來，只告訴孩子第一步。
parent-game-title = 用撲克牌玩一玩
parent-game = 留下 1（A）到 { $highest } 的牌，翻開 { $cards } 張。每張用一次，用 { $operators } 算出盡量接近 { $target } 的數。不是每次都能正好算出。
parent-game-team = 和孩子合作玩五分鐘，讓孩子來說每一步的答案。
parent-game-race = 兩人比一比：誰更接近，或者誰先算出，牌就歸誰。
parent-seldom-alone = 學會不靠幫助找到解法。現在最有用的，是陪孩子一起做簡單的題。
