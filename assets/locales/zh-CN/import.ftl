## The plan

import-headings = 表头
import-left-out = 不导入
import-waits = 等待回答
import-leave-out = 不导入
import-nothing-changed = 没有做任何更改。
import-answer-with = { $question }请用这些选项回答：{ $flags }
import-column-is = 第 { $number } 列“{ $title }”：{ $role }
import-sheet-read = 读取的是工作表“{ $sheet }”；可用 --sheet 从这些里选择：{ $sheets }
import-which-sheet = 要用工作簿里的哪张工作表？
import-json = 这是 JSON 文件，请另存为 CSV 或工作簿
import-no-such-column = 没有“{ $name }”这一列；现有的是 { $columns }

## What a column can be

role-none = 不使用
role-name = 姓名
role-first = 名
role-surname = 姓
role-number = 学号
role-group = 小组
role-class = 班级
role-year = 年级
role-status = 身份或状态
role-sheet = 卷号
role-question = 题号
role-answer = 答案
role-correct = 对错
role-answer-to = 第 { $number } 题答案

## Class lists

import-which-names = 姓名在哪几列？现有 { $columns }。
import-first-surname = 先名后姓
import-surname-first = 先姓后名
import-each-a-name = 每格一名学生
import-both-halves = 两列合起来
import-only-half = 只用这一列
import-other-headings = 第 { $number } 行起换了表头，后面的内容需要另存为一个文件。
import-no-pupil = “{ $row }”不是学生，已跳过。
import-is-it-a-pupil = “{ $row }”是学生吗？
import-a-pupil = 是学生
import-listed-twice = 第 { $row } 行已有{ $name }，只算一次。
import-one-or-two = 第 { $row } 行也有{ $name }。这是两个孩子吗？
import-two-children = 是两个孩子
import-several-classes = 名单里有 { $count } 个班。哪些人要加入{ $class }？
import-only-class = 只要{ $class }的
import-all-in-class = 全部加入{ $class }
import-no-class = 从第 { $first } 行起，有 { $count } 行没写班级。他们和上一行同班吗？
import-as-above = 和上一行同班
import-was-a-date = 表格软件把班级或小组变成了日期 { $date }。原来写的是什么？
import-same-child = 已经有{ $who }。这是同一个孩子吗？
import-which-child = 有几名学生都叫{ $name }。这是哪一个？
import-same = 同一个
import-another = 另一个
import-all-same = 全是同一个
import-all-others = 全是另一个
who-numbered = { $class } { $number } 号的{ $name }
who-in-class = { $class }的{ $name }
who-in-no-class = 没有班级的玩家{ $name }
who-left-class = 已离开{ $class }的{ $name }
who-left = 已离开的{ $name }
import-new = 新学生
import-new-in = { $class }的新学生
import-new-as = 新学生，记为{ $name }
import-already-in = 已在{ $class }
import-moves-from = 从{ $class }转入
import-joins = 带着原有记录加入
import-list-summary = 新学生 { $added } 人，已有 { $kept } 人，不导入 { $left } 行。
import-add-to = 加入{ $class }

## Tables of answers

import-which-answers = 答案在哪几列，各是第几题？现有 { $columns }。
import-only-numbered = 只用有题号的
import-no-answers = 没有答案
marking-no-such-pupil = 没有叫“{ $name }”的学生。这一行是谁的？
marking-no-name = 这一行没有姓名，也没有哪名学生的学号。它是谁的？
marking-which-sheet = 有几张练习卷都写着{ $name }。这里答的是哪一张？
marking-someone-elses = 练习卷 { $code } 属于{ $owner }，这一行却写着{ $said }。这里答的是哪一张？
marking-not-in-set = { $name }在 { $set } 这一套里没有练习卷。要批改的是另一张吗？
marking-contradicted = 这一行应是{ $name }（{ $said }），名册里却是{ $who }。它是谁的？
marking-ignore-column = 不使用“{ $role }”
marking-fits-another = 这些答案对 { $own } 是错的，对 { $other } 却是对的。这里答的是哪一张？
marking-out-of-order = 这些答案对应的是练习卷上别的题。仍按现在的位置批改吗？
marking-unnumbered = 有 { $count } 列答案没写题号。它们依次是最前面的几题吗？
marking-in-order = 是，按顺序
marking-what-word = “{ $word }”表示什么？
marking-which-number = 有几名学生的学号都是 { $number }。这是哪一个？
marking-other-set = 表格的标题写的是 { $titled } 这一套，正在批改的却是 { $set }。要批改哪一套？
marking-ignore-title = 不管标题
marking-other-class = 这些学生在{ $usual }，正在批改的却是{ $class }。要批改哪个班？
marking-repeat = { $set } 这一套已经有完全相同的批改结果。它们是哪一套的？
marking-overturned = 会改动原有的 { $count } 个批改结果。撤销可以退回整张表。
marking-ignore-beyond = 不使用多出的列
marking-no-mark = 不批改
marking-line = { $whose }：{ $right }/{ $marked }{ $changed ->
    [0] { "" }
   *[other] ，改动 { $changed } 题
}
marking-summary = 答案 { $answers } 个，练习卷 { $sheets } 张，不导入 { $left } 行。
marking-save = 保存批改结果

## Profile files

import-file = 文件
import-hands = 题数
import-into = 并入{ $name }
import-comes-back = 找回已删除的玩家
import-was-erased = 这个玩家已在这里彻底清除。仍要导入吗？
import-all-the-same = 仍要导入
import-files-summary = 玩家 { $count } 个，不导入 { $left } 个。

## The review page

review-list = 添加前先核对名单
review-answers = 保存前先核对批改结果
review-profiles = 导入前先核对文件
review-sheet = 工作表：{ $name }
review-encoding = 编码：{ $name }
review-which-encoding = 如果姓名显示不对，这个文件用的是哪种文字？
review-column = 第 { $number } 列：{ $role }
review-which-role = “{ $title }”这一列是什么？
review-more-columns = 第 { $first }–{ $last } 列，共 { $count } 列
review-questions = 还有 { $count } 个问题要回答。
review-next = 下一个问题
review-choose = 选择…
review-changed = 名册刚刚有变动，请再核对一遍。
encoding-unicode = Unicode (UTF-8)
encoding-simplified = 简体中文
encoding-traditional = 繁体中文
encoding-japanese = 日文
encoding-korean = 韩文
encoding-western = 西欧文字
encoding-central = 中欧文字
encoding-cyrillic = 西里尔文字
encoding-turkish = 土耳其文
encoding-vietnamese = 越南文
