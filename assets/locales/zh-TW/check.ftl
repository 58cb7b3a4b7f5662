## Hands and rules that cannot be read

check-card-count = 每題應有 2 到 6 張，這裡有 { $count } 張。
check-card-too-large = { $word } 超過了牌的上限 1,000,000。
check-not-a-card = 「{ $word }」不是一張牌：請用 0 或正整數，或是 A、J、Q、K。
check-unclear-comma = 看不出「{ $word }」是一張牌還是幾張：數字裡請不要加逗號，牌之間用空格隔開。
check-target-limit = 目標數必須是 ±1,000,000,000 以內的整數。
check-unknown-operator = 「{ $sign }」不是運算符號：請從 + - * / 中選擇。
check-no-operators = 請從 + - * / 中至少選一個運算符號。
check-range = 範圍要由小到大，並在 0 到 1,000,000 之間，例如 1-10。

## Steps that are refused

check-division-by-zero = 0 不能當除數。
check-rule-operator = 這套規則不能用 { $sign }。
check-rule-fraction = { $value } 是分數，這套規則不能用分數。
check-rule-negative = { $value } 是負數，這套規則不能用負數。
check-result-too-large = 結果太大了。

## Formulas that cannot be read

check-empty = 還沒有輸入算式。
check-too-long = 算式太長了，最多 1,000 個字。
check-unknown-sign = 第 { $at } 個字「{ $sign }」不能用：算式裡只能有牌、+ − × ÷ 和括號。
check-unknown-word = 看不懂第 { $at } 個字「{ $sign }」開頭的詞。請用 + − × ÷ 寫出算式或步驟。
check-power = 不能用次方（第 { $at } 個字）：只能用 + − × ÷ 和括號。
check-missing-card = 第 { $at } 個字那裡少了一張牌。
check-missing-operator = 第 { $at } 個字前面少了符號。
check-unclosed = 第 { $at } 個字是左括號，後面少了右括號。
check-unopened = 第 { $at } 個字是右括號，前面少了左括號。
check-ambiguous = 第 { $at } 個字那裡有兩種算法：請加上括號或乘號。
check-not-the-target = 等號的另一邊只能寫目標數（第 { $at } 個字）。
check-lone-minus = 減號前面要有一個數。

## Verdicts

check-correct = 算對了，剛好等於 { $target }。
check-wrong-value = 結果是 { $value }，不是 { $target }。
check-mend = 結果是 { $value }，不是 { $target }。只要改一下括號就對了：{ $mended }
check-cards-missing = 每張牌都要用，而且只用一次。少用了：{ $missing }。
check-cards-extra = 每張牌都要用，而且只用一次。多用了：{ $extra }。
check-cards-both = 每張牌都要用，而且只用一次。少用了：{ $missing }；多用了：{ $extra }。
check-no-solution = 答對了，這幾張牌算不出 { $target }。
check-has-solution = 這幾張牌能算出 { $target }，再想想！
check-slip = { $step } 等於 { $value }，不是 { $claim }。
check-unequal = { $step } 等於 { $value }，而 { $claim } 等於 { $other }，不能用等號相連。
check-in-line = 第 { $line } 行：{ $slip }
check-run-on = 想法是對的！等號兩邊必須相等，所以請一步一步分開寫：{ $steps }
check-not-at-hand = 每張牌和每個結果都只能用一次。第 { $line } 行能用的數只有：{ $numbers }。
check-left-over = 最後只能剩一個數，現在還剩下：{ $numbers }。
check-list-comma = 、

## Hands that only a house rule stops

check-needs = 這一題要用到{ $needs }，可是這套規則不能用。
check-need-fractions = 分數
check-need-negatives = 負數
check-need-operator = 「{ $sign }」
check-need-both = { $first }和{ $second }
