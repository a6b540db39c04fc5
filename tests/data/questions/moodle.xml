<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/Week 3</text></category></question>
  <question type="multichoice">
    <name><text>Peak</text></name>
    <questiontext format="html"><text><![CDATA[<p>Wie heißt der höchste Berg Österreichs?</p>]]></text></questiontext>
    <answer fraction="0" format="html"><text>Dachstein</text></answer>
    <answer fraction="100" format="html"><text><![CDATA[<p>Großglockner<br></p>]]></text>
      <feedback><text>Yes.</text></feedback></answer>
    <answer fraction="-25" format="html"><text>Ötscher</text></answer>
  </question>
  <question type="multichoice">
    <questiontext format="markdown"><text>Water **boils** at what temperature, at sea level?</text></questiontext>
    <answer fraction="100" format="html"><text>100 &amp;deg;C</text></answer>
    <answer fraction="0"><text>90 °C</text></answer>
    <answer fraction="0"><text>110 °C</text></answer>
  </question>
  <question type="shortanswer">
    <questiontext format="plain_text"><text>When does the "early" lecture begin; in theory?</text></questiontext>
    <answer fraction="100"><text>9:00</text></answer>
    <answer fraction="0"><text>8:15</text></answer><answer fraction="0"><text>10:30</text></answer>
    <answer fraction="0"><text>*</text></answer>
  </question>
  <question type="essay"><questiontext><text>Describe a glacier.</text></questiontext></question>
  <question type="numerical">
    <questiontext><text>How high, roughly?</text></questiontext>
    <answer fraction="100"><text>3800</text><tolerance>50</tolerance></answer>
  </question>
  <question type="shortanswer">
    <questiontext format="html"><text><![CDATA[What is this? <img src="peak.png">]]></text></questiontext>
    <answer fraction="100"><text>A peak</text></answer>
  </question>
</quiz>
