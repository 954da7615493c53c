<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must look like a reversed domain name. The project has none, and "local" is nobody's. -->
  <id>local.recreo.Recreo</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>Recreo</name>
  <summary>Play draughts, escape zombies and feed a snake</summary>
  <summary xml:lang="es">Juega damas, escapa de los zombis y alimenta una serpiente</summary>
  <developer_name>Equipo Recreo</developer_name>
  <description>
    <p>Recreo is three classic games in Spanish and English, for a break or for a lifetime. They need no account and no internet.</p>
    <p xml:lang="es">Recreo reúne tres juegos clásicos en español y en inglés, para un rato o para toda la vida. No necesitan cuenta ni internet.</p>
    <ul>
      <li>English Draughts, for two people at one computer or two, or against eight levels, with a coach, game review, lessons and puzzles</li>
      <li xml:lang="es">Damas Inglesas, entre dos personas, en una computadora o en dos, o contra ocho niveles, con entrenador, revisión de partidas, lecciones y problemas</li>
      <li>Apocalipsis, a turn-based escape across a Caracas full of zombies, with a story in seven chapters and an editor</li>
      <li xml:lang="es">Apocalipsis, un escape por turnos a través de una Caracas llena de zombis, con una historia en siete capítulos y un editor</li>
      <li>Snake, with obstacles, 24 gardens and duels of up to four snakes</li>
      <li xml:lang="es">Snake, con obstáculos, 24 jardines y duelos de hasta cuatro serpientes</li>
    </ul>
    <p>Everybody who shares the computer has their own player, with their games, their rating and round-robin tournaments.</p>
    <p xml:lang="es">Cada persona que usa la computadora tiene su propio jugador, con sus partidas, su puntaje y torneos de todos contra todos.</p>
  </description>
  <launchable type="desktop-id">recreo.desktop</launchable>
  <launchable type="desktop-id">recreo-damas.desktop</launchable>
  <launchable type="desktop-id">recreo-apocalipsis.desktop</launchable>
  <launchable type="desktop-id">recreo-snake.desktop</launchable>
  <provides>
    <binary>recreo</binary>
    <binary>recreo-cli</binary>
    <mediatype>application/x-recreo-dam</mediatype>
    <mediatype>application/x-draughts-pdn</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <languages>
    <lang percentage="100">en</lang>
    <lang percentage="100">es</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25">
      <description>
        <p>The first release.</p>
        <p xml:lang="es">La primera versión.</p>
      </description>
    </release>
  </releases>
</component>
