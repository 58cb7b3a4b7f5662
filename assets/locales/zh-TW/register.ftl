## The register

register = 名冊
class-several = 有幾名學生都叫{ $name }，請指明是哪一個：{ $names }。
register-pupils = { $count } 名學生
register-in-class = 本班（{ $count }）
register-others = 沒有班級（{ $count }）
register-left = 已離開
register-left-class = 已離開{ $class }
register-tick-all = 全選
register-ticked = { $count ->
    [0] 先勾選學生，再選擇操作。
   *[other] 已勾選 { $count } 人
}
register-tick-first = 請先勾選學生。
register-tick-two = 請勾選同一個孩子的兩份紀錄，或勾選一名有同名者的學生。
register-ticked-elsewhere = 另一張名單裡也有人被勾選，請先取消。
register-in-no-class = { $name }不在任何班級。
register-move = 轉到別的班…
register-move-where = 把{ $who }轉到哪個班？
register-moved = 已把{ $who }轉到{ $class }。
register-regroup = 分組…
register-regroup-where = 把{ $who }分到哪一組？
register-no-group = 不分組
register-new-group = 新的小組
register-regrouped = 已為{ $who }重新分組。
register-removed = 已把{ $who }移出班級，可在「沒有班級」裡找到。
register-merge = 合併兩份紀錄…
register-merge-question = 保留哪一份紀錄？另一份的題目和成績會併入它。
register-merge-into = 保留{ $kept }，併入{ $other }
register-merge-itself = 這兩個名字指的是同一份紀錄。
register-merged = { $other }的紀錄已併入{ $kept }。
register-erase = 立即清除
register-erase-question = 徹底清除{ $who }，連同所有題目、成績和備份？此操作無法復原。
register-erasing = 正在清除…
register-erased = 已徹底清除{ $who }。
register-not-erased-from = 無法清理 { $file }，裡面可能還有這個名字。請關閉遊戲的其他視窗；如果檔案已損壞，請刪除它。
register-partly-erased = { $who }已從名冊中清除，但還沒有從所有檔案中清除。
register-undo = 復原
register-last-change = 上一步：{ $deed }
register-undone = 已復原：{ $deed }。
register-nothing-to-undo = 沒有可以復原的操作。
deed-import = 匯入{ $who }
deed-move = { $who }轉班
deed-regroup = { $who }分組
deed-renumber = 更改{ $who }的座號
deed-remove = 移出{ $who }
deed-merge = 合併到{ $who }
deed-new-year = 新學年
deed-rename = 班級改名
deed-disband = 刪除班級
deed-delete = 刪除玩家
deed-arrive = 匯入{ $who }的檔案
deed-mark = 從表格匯入的批改結果
deed-delete-set = 刪除一套學習單

## A new year

new-year = 新學年
new-year-about = 為每個班填寫新學年的名字。學生的紀錄、座號和小組都會保留。畢業學生的檔案會一直保留，直到你清除為止。
new-year-name = { $name }的新名字
new-year-leaving = 畢業離校
new-year-start = 開始新學年
new-year-begun = 新學年開始了。
new-year-clash = 會有兩個班都叫{ $name }。
new-year-twice = { $name }寫了兩次。

## Sets of sheets

sets-marked = 已批改 { $marked }/{ $count } 張
sets-late-joiner = 給插班生補卷
sets-for-whom = 誰需要這一套的學習單？
sets-all-have-one = 班裡每個人都有這一套的學習單了。
sets-sheet-saved = 已把{ $name }的學習單 { $code } 儲存為 { $file }。
sets-delete = 刪除這一套
sets-delete-question = 刪除 { $set } 這一套？共 { $sheets } 張學習單、{ $marks } 個批改結果。可以在「名冊」裡復原。
sets-deleted = 已刪除 { $set } 這一套。
marking-find-sheet = 按卷號或學生查詢
