## Hands and rules that cannot be read

check-card-count = A hand has 2 to 6 cards, not { $count }.
check-card-too-large = The card { $word } is past the limit of 1,000,000.
check-not-a-card = “{ $word }” is not a card: use whole numbers from 0 up, or A, J, Q, K.
check-unclear-comma = “{ $word }” could be one card or several: write numbers without commas, and put spaces between cards.
check-target-limit = The target must be a whole number within ±1,000,000,000.
check-unknown-operator = “{ $sign }” is not an operator: choose from + - * /.
check-no-operators = Choose at least one operator from + - * /.
check-range = A range runs from low to high within 0 to 1,000,000, such as 1-10.

## Steps that are refused

check-division-by-zero = Nothing can be divided by zero.
check-rule-operator = The rules leave out { $sign }.
check-rule-fraction = { $value } is a fraction, and the rules allow no fractions.
check-rule-negative = { $value } is negative, and the rules allow no negatives.
check-result-too-large = The result is too large.

## Formulas that cannot be read

check-empty = There is no formula yet.
check-too-long = The formula is past the limit of 1,000 characters.
check-unknown-sign = “{ $sign }” at character { $at } cannot be used: only cards, + − × ÷ and brackets can.
check-unknown-word = The word that starts with “{ $sign }” at character { $at } is not understood. Write a formula or steps, with + − × ÷.
check-power = Powers are not allowed (character { $at }): use only + − × ÷ and brackets.
check-missing-card = A card is missing at character { $at }.
check-missing-operator = An operator is missing before character { $at }.
check-unclosed = The bracket at character { $at } is never closed.
check-unopened = The bracket at character { $at } has no opening bracket to match.
check-ambiguous = This can be read in two ways at character { $at }: add brackets or a × sign.
check-not-the-target = Only the target can stand on the other side of “=” (character { $at }).
check-lone-minus = A minus sign needs something to subtract from.

## Verdicts

check-correct = Correct: that makes { $target }.
check-wrong-value = That makes { $value }, not { $target }.
check-mend = That makes { $value }, not { $target }. Brackets alone would mend it: { $mended }
check-cards-missing = Use each card exactly once. Missing: { $missing }.
check-cards-extra = Use each card exactly once. Extra: { $extra }.
check-cards-both = Use each card exactly once. Missing: { $missing }. Extra: { $extra }.
check-no-solution = Correct: these cards cannot make { $target }.
check-has-solution = These cards can make { $target }. Keep looking!
check-slip = { $step } is { $value }, not { $claim }.
check-unequal = { $step } is { $value }, but { $claim } is { $other }, so “=” cannot join them.
check-in-line = Line { $line }: { $slip }
check-run-on = Your idea is right! “=” joins only equal things, so write each step on its own: { $steps }
check-not-at-hand = Use each card and each result once. Line { $line } has only these to work with: { $numbers }.
check-left-over = The steps must end in one number. Still to be combined: { $numbers }.
check-list-comma = { ", " }

## Hands that only a house rule stops

check-needs = This hand needs { $needs }, which the rules leave out.
check-need-fractions = fractions
check-need-negatives = negatives
check-need-operator = { $sign }
check-need-both = { $first } and { $second }
