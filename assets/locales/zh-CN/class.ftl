## Lists of pupils

class-first-name = 我的班级
class-enrolled = 新增 { $added } 名学生，原有 { $kept } 名。
class-namesake = 已有同名的学生，所以这位记作 { $name }。
class-no-names = 里面没有姓名
class-too-many-rows = 行数超过了 { $most }
class-too-many-names = 名单上有 { $count } 人，最多只能有 { $most } 人。
class-deleted = 已删除 { $name }，30 天内可以找回。
class-restored = 已找回 { $name }。
class-disbanded = 班级 { $name } 已删除，学生的档案仍然保留。
class-renamed = 班级已改名为 { $name }。
class-removed = { $name } 已不在任何班级里，档案仍然保留。

## Profiles as files

transfer-not-a-profile = 这不是本游戏导出的玩家档案
transfer-newer = 它是更新的版本导出的
transfer-damaged = 文件已损坏，没有做任何改动
transfer-too-large = 文件超过了 100 MB
transfer-empty-folder = 里面没有玩家档案
transfer-exported = 已把 { $name } 保存为 { $file }，共 { $hands } 题。
transfer-imported = 已导入 { $name }，新增 { $hands } 题。

## Marking

marking-not-answers = 需要有“卷号”或“姓名”一列，还要有 1、2、3… 各列，或者“题号”和“答案”两列
marking-no-such-sheet = 找不到“{ $sheet }”的练习卷。
marking-no-such-question = 练习卷 { $code } 上没有“{ $question }”。
marking-given-twice = { $sheet } 答了两次，另一次在第 { $row } 行。请去掉一行，或说明它是谁的。
marking-open-for-set = 打开 { $set } 这套题的答案表
marking-left = 还有 { $count } 题未批改
marking-table-done = 已批改 { $answers } 题，共 { $sheets } 份。卷号：{ $sets }。

## The PIN

pin-cleared = 已清除 PIN 码。
pin = 教师 PIN 码
pin-enter = 请输入教师 PIN 码，再按 Enter。
pin-choose = 请设 4 到 8 位数字，再按 Enter。不要用别处的密码。
pin-confirm = 请再输入一次。
pin-length = PIN 码是 4 到 8 位数字。
pin-differs = 两次输入不一样。请再试一次，或者返回。
pin-wrong = PIN 码不对。
pin-is-set = PIN 码已设好。忘记时可以运行 twentyfour class clear-pin
pin-set = 设置 PIN 码
pin-change = 更改 PIN 码
pin-clear = 清除 PIN 码
pin-about = PIN 码用来锁住本页，以及档案的改名和删除，只能防止捣乱，并不是安全措施。

## The Class page

class = 班级
class-title = { $name } · { $count } 人
class-pupils = 学生
class-setup = 设置
class-empty = 添加学生以后，这里会显示谁在哪方面需要帮助。
class-add = 添加学生
class-export = 导出
class-group = 小组
class-needs-work = 待加强
class-marks = 卷面
class-last-played = 上次玩
class-chapter = 第 { $number } 章
class-days-ago = { $days ->
    [0] 今天
    [1] 昨天
   *[other] { $days } 天前
}
class-no-weakness = 点标题可以排序，点学生可以看详情。几名学生有同样的弱项时，这里会指出来。
class-their-worksheet = 给他们出练习卷
class-add-about = 输入姓名后按 Enter，或者粘贴名单、打开 CSV 或表格文件。名单里可以有小组、学号和班级。
class-add-rules = 学生的规则（可以在班级设置里更改）：{ $rules }
class-type-a-name = 输入姓名
class-paste = 粘贴名单
class-open-list = 打开文件
class-check-list = 核对名单
class-clear-list = 清空名单
class-typed = 输入的内容
class-clipboard = 剪贴板
class-remove = 移出班级
class-remove-about = 移出班级后，学生的档案仍然保留。
class-solved-of = { $tried ->
    [0] 还没做过
   *[other] { $solved } / { $tried }
}
class-rules = 班级规则
class-new = 新建班级
class-rename = 班级改名
class-delete = 删除班级
class-delete-question = 要删除“{ $name }”吗？学生的档案和成绩会保留，小组和学号不保留。
class-import-folder = 导入文件夹
class-import-file = 导入一个文件
class-export-all = 导出全部档案
class-files-about = 在别的电脑上玩的学生，可以在玩家列表里导出档案。导入时会合并，不会重复。
transfer-export = 导出档案
transfer-import = 导入档案
transfer-export-done = 已导出 { $count } 份档案：{ $path }
transfer-import-done = 已导入 { $count } 份档案，新增 { $hands } 题。
with-complaints = { $done }有 { $count } 项被跳过，第一项：{ $first }
marking = 批改
marking-none = 保存过的练习卷会出现在这里，可以直接批改。
marking-find = 按标题、卷号或学生查找
marking-open-table = 导入答案表
marking-rest-right = 其余全对
marking-right = 对
marking-wrong = 错

## The table of pupils, and a pupil's page

class-level = 水平
class-from-hands = { $hands } 题
class-rests-on = { $figure }（{ $hands } 题）
class-trend = 趋势
class-rising = 在进步
class-steady = 平稳
class-falling = 在退步
class-hands = 自己 · 靠帮助 · 没算出
class-played = 做题
class-hands-in-words = 自己算对 { $alone }，靠帮助 { $helped }，没算出 { $missed }
class-by-trying = 试出来的
class-passed = 直接跳过
class-rating = 等级分
class-on-paper = 只有练习卷
class-too-few = 题太少，看不出
class-none-found = 没有发现
class-weak-in = { $skill }（{ $count } 人）
class-reteach = 需要再讲：{ $first }。
class-reteach-two = 需要再讲：{ $first }和 { $second }。
class-to-whom = 是哪些学生
class-which-weakness = 查看哪一项待加强的学生？
class-show-everyone = 显示全班
class-reports = 报告
class-which-report = 要哪一种报告？
class-for-parents = 给家长的报告：{ $language }
class-table-as-csv = 这张表格（CSV）
span-question = 统计哪段时间的做题和卷面？
span-week = 最近 7 天
span-month = 最近 4 周
span-term = 最近 13 周
span-all = 全部时间

## Choosing files

file-choosing = 请在弹出的窗口里选择
file-reading = 正在读取…
file-saving = 正在保存…
file-path = 文件或文件夹
file-not-there = 没有这个文件或文件夹。
file-is-a-folder = 这是文件夹。请在后面输入文件名。
file-replace-question = 已经有同名的文件，要替换吗？
file-replace = 替换
file-saved = 已保存为 { $path }
file-done = 完成
file-open = 打开
file-cannot-open = 找不到可以打开它的程序。
class-seldom-alone = 很少能自己算对
class-only-skipped = 只跳过了 { $hands } 题
