<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.oakboard.chess</id>
  <name>Oakboard</name>
  <summary>Offline chess for people who are learning</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Oakboard has an opponent that you can beat today, and a better one for next month. It needs no account and no
      network, and it keeps every game.
    </p>
    <ul>
      <li>Twenty opponents with human blind spots</li>
      <li>A board that says why a move is not allowed</li>
      <li>A coach that says in plain words what went wrong</li>
      <li>Practice with your own mistakes, puzzles and the basic endgames</li>
    </ul>
  </description>
  <launchable type="desktop-id">Oakboard.desktop</launchable>
  <provides>
    <binary>oakboard</binary>
    <binary>oakboard-cli</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
