<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.twentyfour.twentyfour</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>twentyfour</name>
  <name xml:lang="zh_CN">算24点</name>
  <name xml:lang="zh_TW">算24點</name>
  <summary>Make 24 from four cards with + − × ÷</summary>
  <summary xml:lang="zh_CN">用加减乘除把四张牌算成24</summary>
  <summary xml:lang="zh_TW">用加減乘除把四張牌算成24</summary>
  <description>
    <p>
      Add, subtract, multiply and divide four cards to make 24. A journey of short lessons leads a
      child from two cards to the hardest hands, and there is a daily puzzle for everyone.
    </p>
    <p>
      Teachers get class lists, printed worksheets, marking, and rooms that a whole class joins from
      a browser on the same network.
    </p>
  </description>
  <launchable type="desktop-id">twentyfour.desktop</launchable>
  <provides>
    <binary>twentyfour</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
