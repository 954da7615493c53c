<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-draughts-pdn">
    <comment>Draughts games (PDN)</comment>
    <comment xml:lang="es">Partidas de damas (PDN)</comment>
    <acronym>PDN</acronym>
    <expanded-acronym>Portable Draughts Notation</expanded-acronym>
    <sub-class-of type="text/plain"/>
    <icon name="recreo-damas"/>
    <glob pattern="*.pdn"/>
    <!-- Chess's PGN has the same tags, at priority 50, so these look for what only draughts has. -->
    <magic priority="60">
      <match type="string" offset="0" value="[">
        <match type="string" offset="0:1024" value="[GameType &quot;2"/>
        <match type="string" offset="0:1024" value="[FEN &quot;B:"/>
        <match type="string" offset="0:1024" value="[FEN &quot;W:"/>
        <match type="string" offset="0:1024" value="\n1. 9-1"/>
        <match type="string" offset="0:1024" value="\n1. 10-1"/>
        <match type="string" offset="0:1024" value="\n1. 11-1"/>
        <match type="string" offset="0:1024" value="\n1. 12-16"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-recreo-dam">
    <comment>Saved game of English Draughts</comment>
    <comment xml:lang="es">Partida guardada de Damas Inglesas</comment>
    <sub-class-of type="application/x-draughts-pdn"/>
    <icon name="recreo-damas"/>
    <glob pattern="*.dam"/>
    <magic priority="70">
      <match type="string" offset="0" value="[">
        <match type="string" offset="0:2048" value="[DamVersion &quot;"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
