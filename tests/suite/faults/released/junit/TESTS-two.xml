<testsuite name="two.One pass and one failure" tests="2" errors="0" failures="1" skipped="0" time="0.030564" timestamp="2026-12-25T17:26:39.574546"><testcase classname="two.One pass and one failure" name="A right count" status="passed" time="0.028676"><system-out>
<![CDATA[
@scenario.begin
  Scenario: A right count
    Given Alice has 1 seed ... passed in 0.026s
    Then Alice has 1 seed ... passed in 0.002s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase><testcase classname="two.One pass and one failure" name="A wrong count" status="failed" time="0.001888"><failure type="ScenarioFailed" message="two.feature:8  Then Alice has 2 seeds&#10;Alice's food: expected 2 seeds, but found 1 seed.&#10;It is Alice's turn (round 1, turn 1).">
<![CDATA[
Failing step: Then Alice has 2 seeds ... failed in 0.002s
Location: two.feature:8
ASSERT FAILED: two.feature:8  Then Alice has 2 seeds
Alice's food: expected 2 seeds, but found 1 seed.
It is Alice's turn (round 1, turn 1).]]>
</failure><system-out>
<![CDATA[
@scenario.begin
  Scenario: A wrong count
    Given Alice has 1 seed ... passed in 0.000s
    Then Alice has 2 seeds ... failed in 0.002s

@scenario.end
--------------------------------------------------------------------------------
]]>
</system-out></testcase></testsuite>