## The register

register = 名册
class-several = 有几名学生都叫{ $name }，请指明是哪一个：{ $names }。
register-pupils = { $count } 名学生
register-in-class = 本班（{ $count }）
register-others = 没有班级（{ $count }）
register-left = 已离开
register-left-class = 已离开{ $class }
register-tick-all = 全选
register-ticked = { $count ->
    [0] 先勾选学生，再选择操作。
   *[other] 已勾选 { $count } 人
}
register-tick-first = 请先勾选学生。
register-tick-two = 请勾选同一个孩子的两份记录，或勾选一名有同名者的学生。
register-ticked-elsewhere = 另一张名单里也有人被勾选，请先取消。
register-in-no-class = { $name }不在任何班级。
register-move = 转到别的班…
register-move-where = 把{ $who }转到哪个班？
register-moved = 已把{ $who }转到{ $class }。
register-regroup = 分组…
register-regroup-where = 把{ $who }分到哪一组？
register-no-group = 不分组
register-new-group = 新的小组
register-regrouped = 已为{ $who }重新分组。
register-removed = 已把{ $who }移出班级，可在“没有班级”里找到。
register-merge = 合并两份记录…
register-merge-question = 保留哪一份记录？另一份的题目和成绩会并入它。
register-merge-into = 保留{ $kept }，并入{ $other }
register-merge-itself = 这两个名字指的是同一份记录。
register-merged = { $other }的记录已并入{ $kept }。
register-erase = 立即清除
register-erase-question = 彻底清除{ $who }，连同所有题目、成绩和备份？此操作无法撤销。
register-erasing = 正在清除…
register-erased = 已彻底清除{ $who }。
register-not-erased-from = 无法清理 { $file }，里面可能还有这个名字。请关闭游戏的其他窗口；如果文件已损坏，请删除它。
register-partly-erased = { $who }已从名册中清除，但还没有从所有文件中清除。
register-undo = 撤销
register-last-change = 上一步：{ $deed }
register-undone = 已撤销：{ $deed }。
register-nothing-to-undo = 没有可以撤销的操作。
deed-import = 导入{ $who }
deed-move = { $who }转班
deed-regroup = { $who }分组
deed-renumber = 更改{ $who }的学号
deed-remove = 移出{ $who }
deed-merge = 合并到{ $who }
deed-new-year = 新学年
deed-rename = 班级改名
deed-disband = 删除班级
deed-delete = 删除玩家
deed-arrive = 导入{ $who }的文件
deed-mark = 从表格导入的批改结果
deed-delete-set = 删除一套练习卷

## A new year

new-year = 新学年
new-year-about = 为每个班填写新学年的名字。学生的记录、学号和小组都会保留。毕业学生的档案会一直保留，直到你清除为止。
new-year-name = { $name }的新名字
new-year-leaving = 毕业离校
new-year-start = 开始新学年
new-year-begun = 新学年开始了。
new-year-clash = 会有两个班都叫{ $name }。
new-year-twice = { $name }写了两次。

## Sets of sheets

sets-marked = 已批改 { $marked }/{ $count } 张
sets-late-joiner = 给插班生补卷
sets-for-whom = 谁需要这一套的练习卷？
sets-all-have-one = 班里每个人都有这一套的练习卷了。
sets-sheet-saved = 已把{ $name }的练习卷 { $code } 保存为 { $file }。
sets-delete = 删除这一套
sets-delete-question = 删除 { $set } 这一套？共 { $sheets } 张练习卷、{ $marks } 个批改结果。可以在“名册”里撤销。
sets-deleted = 已删除 { $set } 这一套。
marking-find-sheet = 按卷号或学生查找
