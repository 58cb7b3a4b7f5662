## Hands and rules that cannot be read

check-card-count = 每题应有 2 到 6 张，这里有 { $count } 张。
check-card-too-large = { $word } 超过了牌的上限 1,000,000。
check-not-a-card = “{ $word }”不是一张牌：请用 0 或正整数，或者 A、J、Q、K。
check-unclear-comma = 看不出“{ $word }”是一张牌还是几张：数字里请不要加逗号，牌之间用空格隔开。
check-target-limit = 目标数必须是 ±1,000,000,000 以内的整数。
check-unknown-operator = “{ $sign }”不是运算符号：请从 + - * / 中选择。
check-no-operators = 请从 + - * / 中至少选一个运算符号。
check-range = 范围要从小到大，并在 0 到 1,000,000 之间，例如 1-10。

## Steps that are refused

check-division-by-zero = 0 不能作除数。
check-rule-operator = 这套规则不能用 { $sign }。
check-rule-fraction = { $value } 是分数，这套规则不能用分数。
check-rule-negative = { $value } 是负数，这套规则不能用负数。
check-result-too-large = 结果太大了。

## Formulas that cannot be read

check-empty = 还没有输入算式。
check-too-long = 算式太长了，最多 1,000 个字。
check-unknown-sign = 第 { $at } 个字“{ $sign }”不能用：算式里只能有牌、+ − × ÷ 和括号。
check-unknown-word = 看不懂第 { $at } 个字“{ $sign }”开头的词。请用 + − × ÷ 写出算式或步骤。
check-power = 不能用乘方（第 { $at } 个字）：只能用 + − × ÷ 和括号。
check-missing-card = 第 { $at } 个字那里少了一张牌。
check-missing-operator = 第 { $at } 个字前面少了符号。
check-unclosed = 第 { $at } 个字是左括号，后面少了右括号。
check-unopened = 第 { $at } 个字是右括号，前面少了左括号。
check-ambiguous = 第 { $at } 个字那里有两种算法：请加上括号或乘号。
check-not-the-target = 等号的另一边只能写目标数（第 { $at } 个字）。
check-lone-minus = 减号前面要有一个数。

## Verdicts

check-correct = 算对了，正好等于 { $target }。
check-wrong-value = 结果是 { $value }，不是 { $target }。
check-mend = 结果是 { $value }，不是 { $target }。只要改一下括号就对了：{ $mended }
check-cards-missing = 每张牌都要用，而且只用一次。少用了：{ $missing }。
check-cards-extra = 每张牌都要用，而且只用一次。多用了：{ $extra }。
check-cards-both = 每张牌都要用，而且只用一次。少用了：{ $missing }；多用了：{ $extra }。
check-no-solution = 答对了，这几张牌算不出 { $target }。
check-has-solution = 这几张牌能算出 { $target }，再想想！
check-slip = { $step } 等于 { $value }，不是 { $claim }。
check-unequal = { $step } 等于 { $value }，而 { $claim } 等于 { $other }，不能用等号相连。
check-in-line = 第 { $line } 行：{ $slip }
check-run-on = 想法是对的！等号两边必须相等，所以请一步一步分开写：{ $steps }
check-not-at-hand = 每张牌和每个得数都只能用一次。第 { $line } 行能用的数只有：{ $numbers }。
check-left-over = 最后只能剩一个数，现在还剩下：{ $numbers }。
check-list-comma = 、

## Hands that only a house rule stops

check-needs = 这道题要用到{ $needs }，可是这套规则不能用。
check-need-fractions = 分数
check-need-negatives = 负数
check-need-operator = “{ $sign }”
check-need-both = { $first }和{ $second }
