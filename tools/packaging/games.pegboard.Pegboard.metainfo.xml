<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.pegboard.Pegboard</id>
  <name>Pegboard</name>
  <summary>Peg solitaire on any board</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Jump pegs over each other until one is left. Play the English, European and triangular boards or draw your own, and ask the coach whether you can still win.</p>
  </description>
  <launchable type="desktop-id">pegboard.desktop</launchable>
  <provides>
    <binary>pegboard</binary>
    <binary>pegtool</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
