## Lists of pupils

class-first-name = 我的班級
class-enrolled = 新增 { $added } 名學生，原有 { $kept } 名。
class-namesake = 已有同名的學生，所以這位記作 { $name }。
class-no-names = 裡面沒有姓名
class-too-many-rows = 列數超過了 { $most }
class-too-many-names = 名單上有 { $count } 人，最多只能有 { $most } 人。
class-deleted = 已刪除 { $name }，30 天內可以找回。
class-restored = 已找回 { $name }。
class-disbanded = 班級 { $name } 已刪除，學生的檔案仍然保留。
class-renamed = 班級已改名為 { $name }。
class-removed = { $name } 已不在任何班級裡，檔案仍然保留。

## Profiles as files

transfer-not-a-profile = 這不是本遊戲匯出的玩家檔案
transfer-newer = 它是較新的版本匯出的
transfer-damaged = 檔案已損壞，沒有做任何變更
transfer-too-large = 檔案超過了 100 MB
transfer-empty-folder = 裡面沒有玩家檔案
transfer-exported = 已把 { $name } 儲存為 { $file }，共 { $hands } 題。
transfer-imported = 已匯入 { $name }，新增 { $hands } 題。

## Marking

marking-not-answers = 需要有「卷號」或「姓名」一欄，還要有 1、2、3… 各欄，或者「題號」和「答案」兩欄
marking-no-such-sheet = 找不到「{ $sheet }」的學習單。
marking-no-such-question = 學習單 { $code } 上沒有「{ $question }」。
marking-given-twice = { $sheet } 答了兩次，另一次在第 { $row } 列。請去掉一列，或說明它是誰的。
marking-open-for-set = 開啟 { $set } 這套題的答案表
marking-left = 還有 { $count } 題未批改
marking-table-done = 已批改 { $answers } 題，共 { $sheets } 份。卷號：{ $sets }。

## The PIN

pin-cleared = 已清除 PIN 碼。
pin = 教師 PIN 碼
pin-enter = 請輸入教師 PIN 碼，再按 Enter。
pin-choose = 請設 4 到 8 位數字，再按 Enter。不要用別處的密碼。
pin-confirm = 請再輸入一次。
pin-length = PIN 碼是 4 到 8 位數字。
pin-differs = 兩次輸入不一樣。請再試一次，或者返回。
pin-wrong = PIN 碼不對。
pin-is-set = PIN 碼已設好。忘記時可以執行 twentyfour class clear-pin
pin-set = 設定 PIN 碼
pin-change = 變更 PIN 碼
pin-clear = 清除 PIN 碼
pin-about = PIN 碼用來鎖住本頁，以及檔案的改名和刪除，只能防止搗亂，並不是安全措施。

## The Class page

class = 班級
class-title = { $name } · { $count } 人
class-pupils = 學生
class-setup = 設定
class-empty = 加入學生以後，這裡會顯示誰在哪方面需要協助。
class-add = 加入學生
class-export = 匯出
class-group = 小組
class-needs-work = 待加強
class-marks = 卷面
class-last-played = 上次玩
class-chapter = 第 { $number } 章
class-days-ago = { $days ->
    [0] 今天
    [1] 昨天
   *[other] { $days } 天前
}
class-no-weakness = 點標題可以排序，點學生可以看詳情。幾名學生有同樣的弱項時，這裡會指出來。
class-their-worksheet = 幫他們出學習單
class-add-about = 輸入姓名後按 Enter，或者貼上名單、開啟 CSV 或試算表。名單裡可以有小組、座號和班級。
class-add-rules = 學生的規則（可以在班級設定裡更改）：{ $rules }
class-type-a-name = 輸入姓名
class-paste = 貼上名單
class-open-list = 開啟檔案
class-check-list = 核對名單
class-clear-list = 清空名單
class-typed = 輸入的內容
class-clipboard = 剪貼簿
class-remove = 移出班級
class-remove-about = 移出班級後，學生的檔案仍然保留。
class-solved-of = { $tried ->
    [0] 還沒做過
   *[other] { $solved } / { $tried }
}
class-rules = 班級規則
class-new = 新增班級
class-rename = 班級改名
class-delete = 刪除班級
class-delete-question = 要刪除「{ $name }」嗎？學生的檔案和成績會保留，小組和座號不保留。
class-import-folder = 匯入資料夾
class-import-file = 匯入一個檔案
class-export-all = 匯出全部檔案
class-files-about = 在別的電腦上玩的學生，可以在玩家清單裡匯出檔案。匯入時會合併，不會重複。
transfer-export = 匯出檔案
transfer-import = 匯入檔案
transfer-export-done = 已匯出 { $count } 份檔案：{ $path }
transfer-import-done = 已匯入 { $count } 份檔案，新增 { $hands } 題。
with-complaints = { $done }有 { $count } 項被略過，第一項：{ $first }
marking = 批改
marking-none = 儲存過的學習單會出現在這裡，可以直接批改。
marking-find = 按標題、卷號或學生查詢
marking-open-table = 匯入答案表
marking-rest-right = 其餘全對
marking-right = 對
marking-wrong = 錯

## The table of pupils, and a pupil's page

class-level = 程度
class-from-hands = { $hands } 題
class-rests-on = { $figure }（{ $hands } 題）
class-trend = 趨勢
class-rising = 在進步
class-steady = 平穩
class-falling = 在退步
class-hands = 自己 · 靠幫助 · 沒算出
class-played = 做題
class-hands-in-words = 自己算對 { $alone }，靠幫助 { $helped }，沒算出 { $missed }
class-by-trying = 試出來的
class-passed = 直接跳過
class-rating = 積分
class-on-paper = 只有學習單
class-too-few = 題太少，看不出
class-none-found = 沒有發現
class-weak-in = { $skill }（{ $count } 人）
class-reteach = 需要再教：{ $first }。
class-reteach-two = 需要再教：{ $first }和 { $second }。
class-to-whom = 是哪些學生
class-which-weakness = 查看哪一項待加強的學生？
class-show-everyone = 顯示全班
class-reports = 報告
class-which-report = 要哪一種報告？
class-for-parents = 給家長的報告：{ $language }
class-table-as-csv = 這張表格（CSV）
span-question = 統計哪段時間的做題和卷面？
span-week = 最近 7 天
span-month = 最近 4 週
span-term = 最近 13 週
span-all = 全部時間

## Choosing files

file-choosing = 請在跳出的視窗裡選擇
file-reading = 正在讀取…
file-saving = 正在儲存…
file-path = 檔案或資料夾
file-not-there = 沒有這個檔案或資料夾。
file-is-a-folder = 這是資料夾。請在後面輸入檔名。
file-replace-question = 已經有同名的檔案，要取代嗎？
file-replace = 取代
file-saved = 已儲存為 { $path }
file-done = 完成
file-open = 開啟
file-cannot-open = 找不到可以開啟它的程式。
class-seldom-alone = 很少能自己算對
class-only-skipped = 只跳過了 { $hands } 題
