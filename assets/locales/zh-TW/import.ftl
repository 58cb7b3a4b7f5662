## The plan

import-headings = 表頭
import-left-out = 不匯入
import-waits = 等待回答
import-leave-out = 不匯入
import-nothing-changed = 沒有做任何更改。
import-answer-with = { $question }請用這些選項回答：{ $flags }
import-column-is = 第 { $number } 欄「{ $title }」：{ $role }
import-sheet-read = 讀取的是工作表「{ $sheet }」；可用 --sheet 從這些裡選擇：{ $sheets }
import-which-sheet = 要用活頁簿裡的哪張工作表？
import-json = 這是 JSON 檔案，請另存為 CSV 或活頁簿
import-no-such-column = 沒有「{ $name }」這一欄；現有的是 { $columns }

## What a column can be

role-none = 不使用
role-name = 姓名
role-first = 名
role-surname = 姓
role-number = 座號
role-group = 小組
role-class = 班級
role-year = 年級
role-status = 身份或狀態
role-sheet = 卷號
role-question = 題號
role-answer = 答案
role-correct = 對錯
role-answer-to = 第 { $number } 題答案

## Class lists

import-which-names = 姓名在哪幾欄？現有 { $columns }。
import-first-surname = 先名後姓
import-surname-first = 先姓後名
import-each-a-name = 每格一名學生
import-both-halves = 兩欄合起來
import-only-half = 只用這一欄
import-other-headings = 第 { $number } 列起換了表頭，後面的內容需要另存為一個檔案。
import-no-pupil = 「{ $row }」不是學生，已跳過。
import-is-it-a-pupil = 「{ $row }」是學生嗎？
import-a-pupil = 是學生
import-listed-twice = 第 { $row } 列已有{ $name }，只算一次。
import-one-or-two = 第 { $row } 列也有{ $name }。這是兩個孩子嗎？
import-two-children = 是兩個孩子
import-several-classes = 名單裡有 { $count } 個班。哪些人要加入{ $class }？
import-only-class = 只要{ $class }的
import-all-in-class = 全部加入{ $class }
import-no-class = 從第 { $first } 列起，有 { $count } 列沒寫班級。他們和上一列同班嗎？
import-as-above = 和上一列同班
import-was-a-date = 表格軟體把班級或小組變成了日期 { $date }。原來寫的是什麼？
import-same-child = 已經有{ $who }。這是同一個孩子嗎？
import-which-child = 有幾名學生都叫{ $name }。這是哪一個？
import-same = 同一個
import-another = 另一個
import-all-same = 全是同一個
import-all-others = 全是另一個
who-numbered = { $class } { $number } 號的{ $name }
who-in-class = { $class }的{ $name }
who-in-no-class = 沒有班級的玩家{ $name }
who-left-class = 已離開{ $class }的{ $name }
who-left = 已離開的{ $name }
import-new = 新學生
import-new-in = { $class }的新學生
import-new-as = 新學生，記為{ $name }
import-already-in = 已在{ $class }
import-moves-from = 從{ $class }轉入
import-joins = 帶著原有紀錄加入
import-list-summary = 新學生 { $added } 人，已有 { $kept } 人，不匯入 { $left } 列。
import-add-to = 加入{ $class }

## Tables of answers

import-which-answers = 答案在哪幾欄，各是第幾題？現有 { $columns }。
import-only-numbered = 只用有題號的
import-no-answers = 沒有答案
marking-no-such-pupil = 沒有叫「{ $name }」的學生。這一列是誰的？
marking-no-name = 這一列沒有姓名，也沒有哪名學生的座號。它是誰的？
marking-which-sheet = 有幾張學習單都寫著{ $name }。這裡答的是哪一張？
marking-someone-elses = 學習單 { $code } 屬於{ $owner }，這一列卻寫著{ $said }。這裡答的是哪一張？
marking-not-in-set = { $name }在 { $set } 這一套裡沒有學習單。要批改的是另一張嗎？
marking-contradicted = 這一列應是{ $name }（{ $said }），名冊裡卻是{ $who }。它是誰的？
marking-ignore-column = 不使用「{ $role }」
marking-fits-another = 這些答案對 { $own } 是錯的，對 { $other } 卻是對的。這裡答的是哪一張？
marking-out-of-order = 這些答案對應的是學習單上別的題。仍按現在的位置批改嗎？
marking-unnumbered = 有 { $count } 欄答案沒寫題號。它們依次是最前面的幾題嗎？
marking-in-order = 是，按順序
marking-what-word = 「{ $word }」表示什麼？
marking-which-number = 有幾名學生的座號都是 { $number }。這是哪一個？
marking-other-set = 表格的標題寫的是 { $titled } 這一套，正在批改的卻是 { $set }。要批改哪一套？
marking-ignore-title = 不管標題
marking-other-class = 這些學生在{ $usual }，正在批改的卻是{ $class }。要批改哪個班？
marking-repeat = { $set } 這一套已經有完全相同的批改結果。它們是哪一套的？
marking-overturned = 會改動原有的 { $count } 個批改結果。復原可以退回整張表。
marking-ignore-beyond = 不使用多出的欄
marking-no-mark = 不批改
marking-line = { $whose }：{ $right }/{ $marked }{ $changed ->
    [0] { "" }
   *[other] ，改動 { $changed } 題
}
marking-summary = 答案 { $answers } 個，學習單 { $sheets } 張，不匯入 { $left } 列。
marking-save = 儲存批改結果

## Profile files

import-file = 檔案
import-hands = 題數
import-into = 併入{ $name }
import-comes-back = 找回已刪除的玩家
import-was-erased = 這個玩家已在這裡徹底清除。仍要匯入嗎？
import-all-the-same = 仍要匯入
import-files-summary = 玩家 { $count } 個，不匯入 { $left } 個。

## The review page

review-list = 新增前先核對名單
review-answers = 儲存前先核對批改結果
review-profiles = 匯入前先核對檔案
review-sheet = 工作表：{ $name }
review-encoding = 編碼：{ $name }
review-which-encoding = 如果姓名顯示不對，這個檔案用的是哪種文字？
review-column = 第 { $number } 欄：{ $role }
review-which-role = 「{ $title }」這一欄是什麼？
review-more-columns = 第 { $first }–{ $last } 欄，共 { $count } 欄
review-questions = 還有 { $count } 個問題要回答。
review-next = 下一個問題
review-choose = 選擇…
review-changed = 名冊剛剛有變動，請再核對一遍。
encoding-unicode = Unicode (UTF-8)
encoding-simplified = 簡體中文
encoding-traditional = 繁體中文
encoding-japanese = 日文
encoding-korean = 韓文
encoding-western = 西歐文字
encoding-central = 中歐文字
encoding-cyrillic = 西里爾文字
encoding-turkish = 土耳其文
encoding-vietnamese = 越南文
