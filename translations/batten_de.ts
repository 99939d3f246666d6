<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Batten</name>
    <message>
        <source>Extrusions and placements</source>
        <translation>Extrusionen und Platzierungen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>Extrusion %1</source>
        <translation>Extrusion %1</translation>
    </message>
    <message>
        <source>Placement %1</source>
        <translation>Platzierung %1</translation>
    </message>
    <message>
        <source>Closed profile</source>
        <translation>Geschlossenes Profil</translation>
    </message>
    <message>
        <source>Joins the profile&apos;s last point to its first</source>
        <translation>Verbindet den letzten Punkt des Profils mit dem ersten</translation>
    </message>
    <message>
        <source>End caps</source>
        <translation>Endkappen</translation>
    </message>
    <message>
        <source>Fills the profile where the extrusion starts and ends</source>
        <translation>Füllt das Profil am Anfang und am Ende der Extrusion</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Stays vertical on slopes and banks, as a wall does</source>
        <translation>Bleibt bei Steigung und Querneigung senkrecht wie eine Mauer</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Distance between rings</source>
        <translation>Abstand zwischen den Ringen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Spaces rings by how far the mesh may stray from the true surface, so straights cost little</source>
        <translation>Verteilt die Ringe danach, wie weit das Mesh von der exakten Fläche abweichen darf; Geraden kosten so wenig</translation>
    </message>
    <message>
        <source>Mitre limit</source>
        <translation>Gehrungslimit</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>A corner that would stretch the profile by more than this is bevelled</source>
        <translation>Eine Ecke, die das Profil stärker dehnen würde, wird abgeschrägt</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>What one repeat of the texture covers</source>
        <translation>Was eine Wiederholung der Textur abdeckt</translation>
    </message>
    <message>
        <source>Whole tiles</source>
        <translation>Ganze Kacheln</translation>
    </message>
    <message>
        <source>Stretches the tiles so that a whole number fit, which hides a loop&apos;s seam</source>
        <translation>Dehnt die Kacheln, bis eine ganze Anzahl passt; das verbirgt die Naht einer Schleife</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>Glatt unter</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Corners of the profile that turn by more than this are shaded as hard edges</source>
        <translation>Profilecken, die stärker abknicken, werden als harte Kanten schattiert</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>None: a box</source>
        <translation>Keines: Quader</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>Vorwärtsachse</translation>
    </message>
    <message>
        <source>The model&apos;s axis that faces along the spline</source>
        <translation>Die Achse des Modells, die in Richtung des Splines zeigt</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>About each copy&apos;s own up</source>
        <translation>Um den Oben-Vektor der jeweiligen Kopie</translation>
    </message>
    <message>
        <source>Measure on the offset</source>
        <translation>Am Versatz messen</translation>
    </message>
    <message>
        <source>Keeps an offset row even, where it would bunch inside a bend</source>
        <translation>Hält eine versetzte Reihe gleichmäßig, wo sie sich innen in einer Biegung stauen würde</translation>
    </message>
    <message>
        <source>Copies stay vertical on slopes and banks</source>
        <translation>Kopien bleiben bei Steigung und Querneigung senkrecht</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Anhebung</translation>
    </message>
    <message>
        <source>Raises each copy along its own up</source>
        <translation>Hebt jede Kopie entlang ihres Oben-Vektors an</translation>
    </message>
    <message>
        <source>Follow the points&apos; scale</source>
        <translation>Skalierung der Punkte folgen</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Turn by up to</source>
        <translation>Drehen bis zu</translation>
    </message>
    <message>
        <source>Resize by up to</source>
        <translation>Skalieren bis zu</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same variation</source>
        <translation>Derselbe Seed ergibt dieselbe Variation</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>Nach Abstand</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>Nach Anzahl</translation>
    </message>
    <message>
        <source>Fitted, one on each end</source>
        <translation>Eingepasst, eine je Ende</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Lückenlos</translation>
    </message>
    <message>
        <source>Bent along the spline</source>
        <translation>Am Spline gebogen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>Leave a gap</source>
        <translation>Lücke lassen</translation>
    </message>
    <message>
        <source>Shorten the last copy</source>
        <translation>Letzte Kopie kürzen</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Beginn bei</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Ende bei</translation>
    </message>
    <message>
        <source>On a closed spline, stopping before the start runs across the seam</source>
        <translation>Liegt das Ende bei einem geschlossenen Spline vor dem Beginn, läuft der Bereich über die Naht</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>Beidseitig</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>Dies lässt sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n weitere</numerusform>
            <numerusform>… und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 festlegen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>Keine Datei verwenden</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Along the Sp&amp;line</source>
        <translation>&amp;Entlang des Splines</translation>
    </message>
    <message>
        <source>Build this preset along the active spline.</source>
        <translation>Diese Vorlage entlang des aktiven Splines bauen.</translation>
    </message>
    <message>
        <source>Enable Part</source>
        <translation>Teil aktivieren</translation>
    </message>
    <message>
        <source>Disable Part</source>
        <translation>Teil deaktivieren</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Teil umbenennen</translation>
    </message>
    <message>
        <source>+ Extrusion</source>
        <translation>+ Extrusion</translation>
    </message>
    <message>
        <source>Sweep a profile along the spline</source>
        <translation>Ein Profil entlang des Splines ziehen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>Add Extrusion</source>
        <translation>Extrusion hinzufügen</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Extrusion</translation>
    </message>
    <message>
        <source>Add Placement</source>
        <translation>Platzierung hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>Teil duplizieren</translation>
    </message>
    <message>
        <source>Delete Part</source>
        <translation>Teil löschen</translation>
    </message>
    <message>
        <source>Along “%1”</source>
        <translation>Entlang „%1“</translation>
    </message>
    <message>
        <source>Draw or select a spline, then choose what to build along it.</source>
        <translation>Zeichnen oder wählen Sie einen Spline und dann, was daran gebaut werden soll.</translation>
    </message>
    <message>
        <source>Triangles: %1    Copies: %2</source>
        <translation>Dreiecke: %1    Kopien: %2</translation>
    </message>
    <message>
        <source>Nothing is built: %1</source>
        <translation>Nichts gebaut: %1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Add Spline</source>
        <translation>Spline hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Spline</source>
        <translation>Spline duplizieren</translation>
    </message>
    <message>
        <source>Delete Spline</source>
        <translation>Spline löschen</translation>
    </message>
    <message>
        <source>Reorder Splines</source>
        <translation>Splines umordnen</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Schleife schließen</translation>
    </message>
    <message>
        <source>Open Loop</source>
        <translation>Schleife öffnen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Punkt einfügen</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>Punkte löschen</translation>
    </message>
    <message>
        <source>Reorder Points</source>
        <translation>Punkte umordnen</translation>
    </message>
    <message>
        <source>Reset Tangents</source>
        <translation>Tangenten zurücksetzen</translation>
    </message>
    <message>
        <source>Set Point Mode</source>
        <translation>Punktmodus festlegen</translation>
    </message>
    <message>
        <source>Link Handles</source>
        <translation>Griffe koppeln</translation>
    </message>
    <message>
        <source>Roll Point</source>
        <translation>Punkt rollen</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>Breite festlegen</translation>
    </message>
    <message>
        <source>Ctrl: snap   ·   Esc: cancel</source>
        <translation>Strg: einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Nothing was changed: a coordinate would pass the limit of 1e9.</source>
        <translation>Nichts geändert: Eine Koordinate würde die Grenze von 1e9 überschreiten.</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 points.</source>
        <translation>Nichts geändert: Ein Dokument fasst höchstens %1 Punkte.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>Datei auf dem Datenträger geändert</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert. Beim Überschreiben gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Point</source>
        <translation>&amp;Punkt</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Empty &amp;Spline</source>
        <translation>Leerer &amp;Spline</translation>
    </message>
    <message>
        <source>Add a spline without points.</source>
        <translation>Einen Spline ohne Punkte hinzufügen.</translation>
    </message>
    <message>
        <source>Copy the spline, with all that is built on it.</source>
        <translation>Den Spline mit allem kopieren, was daran gebaut ist.</translation>
    </message>
    <message>
        <source>&amp;Closed Loop</source>
        <translation>&amp;Geschlossene Schleife</translation>
    </message>
    <message>
        <source>Join the last point to the first. A loop needs three points.</source>
        <translation>Den letzten Punkt mit dem ersten verbinden. Eine Schleife braucht drei Punkte.</translation>
    </message>
    <message>
        <source>Select &amp;All Points</source>
        <translation>&amp;Alle Punkte auswählen</translation>
    </message>
    <message>
        <source>Select the spline&apos;s points, and a second time those of every spline.</source>
        <translation>Die Punkte des Splines auswählen, beim zweiten Mal die aller Splines.</translation>
    </message>
    <message>
        <source>Select Whole Spline</source>
        <translation>Ganzen Spline auswählen</translation>
    </message>
    <message>
        <source>Select Next Point</source>
        <translation>Nächsten Punkt auswählen</translation>
    </message>
    <message>
        <source>Select Previous Point</source>
        <translation>Vorherigen Punkt auswählen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Point &amp;Mode</source>
        <translation>Punkt&amp;modus</translation>
    </message>
    <message>
        <source>&amp;Auto</source>
        <translation>&amp;Auto</translation>
    </message>
    <message>
        <source>A smooth curve through the point.</source>
        <translation>Eine glatte Kurve durch den Punkt.</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>&amp;Linear</translation>
    </message>
    <message>
        <source>A corner, with straight segments on both sides.</source>
        <translation>Eine Ecke mit geraden Segmenten auf beiden Seiten.</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Manuell</translation>
    </message>
    <message>
        <source>Handles that stay as you set them.</source>
        <translation>Griffe, die so bleiben, wie Sie sie setzen.</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>Gri&amp;ffe</translation>
    </message>
    <message>
        <source>&amp;Broken</source>
        <translation>&amp;Frei</translation>
    </message>
    <message>
        <source>Each handle moves by itself.</source>
        <translation>Jeder Griff bewegt sich für sich.</translation>
    </message>
    <message>
        <source>&amp;Aligned</source>
        <translation>&amp;Ausgerichtet</translation>
    </message>
    <message>
        <source>The handles stay in line.</source>
        <translation>Die Griffe bleiben auf einer Linie.</translation>
    </message>
    <message>
        <source>&amp;Mirrored</source>
        <translation>&amp;Gespiegelt</translation>
    </message>
    <message>
        <source>The handles stay in line and equally long.</source>
        <translation>Die Griffe bleiben auf einer Linie und gleich lang.</translation>
    </message>
    <message>
        <source>&amp;Reset Tangents</source>
        <translation>Tangenten &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Return User points to Auto: the selected ones, or else all of the spline&apos;s.</source>
        <translation>Manuelle Punkte auf Auto zurücksetzen: die ausgewählten, sonst alle des Splines.</translation>
    </message>
    <message>
        <source>Export Target</source>
        <translation>Exportziel</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>&amp;Keep as a target</source>
        <translation>Als &amp;Ziel behalten</translation>
    </message>
    <message>
        <source>Saves these settings in the document, so that File &gt; Export All Targets and batten export write the file again.</source>
        <translation>Speichert diese Einstellungen im Dokument, damit Datei &gt; Alle Ziele exportieren und batten export die Datei erneut schreiben.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>What the export comes to</source>
        <translation>Was der Export ergibt</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>%1 schreiben?</translation>
    </message>
    <message>
        <source>Type a name for the file.</source>
        <translation>Geben Sie einen Dateinamen ein.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>Replaces %1 (%2)</source>
        <translation>Ersetzt %1 (%2)</translation>
    </message>
    <message>
        <source>Writes %1 (%2)</source>
        <translation>Schreibt %1 (%2)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Splines</source>
        <translation>Splines</translation>
    </message>
    <message>
        <source>Splines that are not enabled are left out.</source>
        <translation>Nicht aktivierte Splines werden ausgelassen.</translation>
    </message>
    <message>
        <source>All that are enabled</source>
        <translation>Alle aktivierten</translation>
    </message>
    <message>
        <source>The %1 that are selected</source>
        <translation>Die ausgewählten (%1)</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>Nur „%1“</translation>
    </message>
    <message>
        <source>Those chosen before</source>
        <translation>Die zuvor gewählten</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Meshes, then engines&apos; own curves, then baked tables.</source>
        <translation>Meshes, dann Engine-eigene Kurven, dann gebackene Tabellen.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Sets the axes, units and dialect, so that curves, tables and meshes meet in that engine.</source>
        <translation>Legt Achsen, Einheiten und Dialekt fest, damit Kurven, Tabellen und Meshes in dieser Engine zusammenpassen.</translation>
    </message>
    <message>
        <source>How far the exported curve may be from this one.</source>
        <translation>Wie weit die exportierte Kurve von dieser abweichen darf.</translation>
    </message>
    <message>
        <source>Up tolerance</source>
        <translation>Oben-Toleranz</translation>
    </message>
    <message>
        <source>How far its bank may be from this one&apos;s.</source>
        <translation>Wie weit ihre Querneigung von der dieser Kurve abweichen darf.</translation>
    </message>
    <message>
        <source>Table entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>As each spline says</source>
        <translation>Wie im Spline festgelegt</translation>
    </message>
    <message>
        <source>By samples per segment</source>
        <translation>Nach Samples je Segment</translation>
    </message>
    <message>
        <source>By interval</source>
        <translation>Nach Intervall</translation>
    </message>
    <message>
        <source>By tolerance</source>
        <translation>Nach Toleranz</translation>
    </message>
    <message>
        <source>Entries are always evenly spaced. This sets how many there are.</source>
        <translation>Einträge haben immer gleiche Abstände. Dies legt ihre Anzahl fest.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Samples</translation>
    </message>
    <message>
        <source>Entries for each segment.</source>
        <translation>Einträge je Segment.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>The most distance between entries.</source>
        <translation>Der größte Abstand zwischen Einträgen.</translation>
    </message>
    <message>
        <source>How far a line between entries may stray from the curve.</source>
        <translation>Wie weit eine Linie zwischen Einträgen von der Kurve abweichen darf.</translation>
    </message>
    <message>
        <source>Write the shaders&apos; &amp;bounds buffer too</source>
        <translation>Auch den &amp;Bounds-Puffer der Shader schreiben</translation>
    </message>
    <message>
        <source>A second file, which makes the shader library&apos;s nearest point search quick.</source>
        <translation>Eine zweite Datei, mit der die Shader-Bibliothek den nächstgelegenen Punkt schnell findet.</translation>
    </message>
    <message>
        <source>&amp;Animate a node along each spline</source>
        <translation>Einen Node entlang jedes Splines &amp;animieren</translation>
    </message>
    <message>
        <source>It rides at a constant speed, and plays in any engine without a plug-in.</source>
        <translation>Er fährt mit konstantem Tempo und läuft in jeder Engine ohne Plug-in.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the node rides.</source>
        <translation>Wie schnell der Node fährt.</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Typing another extension picks its format.</source>
        <translation>Eine andere Endung wählt das zugehörige Format.</translation>
    </message>
    <message>
        <source>Any: +Y up, in metres</source>
        <translation>Beliebig: +Y oben, in Metern</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Write meshes, curves or a baked table for an engine.</source>
        <translation>Meshes, Kurven oder eine gebackene Tabelle für eine Engine schreiben.</translation>
    </message>
    <message>
        <source>Export A&amp;ll Targets</source>
        <translation>&amp;Alle Ziele exportieren</translation>
    </message>
    <message>
        <source>Write again every export that is kept in the document.</source>
        <translation>Jeden im Dokument gespeicherten Export erneut schreiben.</translation>
    </message>
    <message>
        <source>Export &amp;Targets…</source>
        <translation>Export&amp;ziele…</translation>
    </message>
    <message>
        <source>See, change and remove the exports that are kept in the document.</source>
        <translation>Die im Dokument gespeicherten Exporte ansehen, ändern und entfernen.</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>Bei&amp;m Speichern exportieren</translation>
    </message>
    <message>
        <source>Write this document&apos;s targets whenever it is saved.</source>
        <translation>Die Ziele dieses Dokuments bei jedem Speichern schreiben.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>Exportziel hinzufügen</translation>
    </message>
    <message>
        <source>Change Export Target</source>
        <translation>Exportziel ändern</translation>
    </message>
    <message>
        <source>Exporting the targets</source>
        <translation>Ziele werden exportiert</translation>
    </message>
    <message>
        <source>Export targets written: %1 of %2</source>
        <translation>Geschriebene Exportziele: %1 von %2</translation>
    </message>
    <message>
        <source>Export Outside the Folder</source>
        <translation>Export außerhalb des Ordners</translation>
    </message>
    <message>
        <source>This document asks to write outside its own folder, replacing what is there:</source>
        <translation>Dieses Dokument möchte außerhalb seines Ordners schreiben und dort Vorhandenes ersetzen:</translation>
    </message>
    <message>
        <source>Allow it only if you trust whoever made the document.</source>
        <translation>Erlauben Sie das nur, wenn Sie dem Urheber des Dokuments vertrauen.</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Erlauben</translation>
    </message>
    <message>
        <source>&amp;Skip These</source>
        <translation>Diese über&amp;springen</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>Exportziel entfernen</translation>
    </message>
    <message>
        <source>Remove Export Targets</source>
        <translation>Exportziele entfernen</translation>
    </message>
    <message>
        <source>Set Export on Save</source>
        <translation>Export beim Speichern festlegen</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>%1 exportiert: %2</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Datei ersetzen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Start an empty document in a new tab.</source>
        <translation>Ein leeres Dokument in einem neuen Tab beginnen.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open documents, or curves from other programs.</source>
        <translation>Dokumente oder Kurven aus anderen Programmen öffnen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save the document.</source>
        <translation>Das Dokument speichern.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the document under another name.</source>
        <translation>Das Dokument unter einem anderen Namen speichern.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Close this tab.</source>
        <translation>Diesen Tab schließen.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>Draw Spline</source>
        <translation>Spline zeichnen</translation>
    </message>
    <message>
        <source>Drag: draw a spline   ·   End where you began: close it   ·   Esc: finish</source>
        <translation>Ziehen: Spline zeichnen   ·   Am Anfang enden: schließen   ·   Esc: beenden</translation>
    </message>
    <message>
        <source>there is not enough memory to build this</source>
        <translation>der Speicher reicht nicht aus, um dies zu bauen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Batten Manual</source>
        <translation>Batten-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>H&amp;inzufügen</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>&amp;Kurve</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Drahtgitter</translation>
    </message>
    <message>
        <source>Show the triangles of meshes.</source>
        <translation>Die Dreiecke der Meshes anzeigen.</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>&amp;UV-Schachbrett</translation>
    </message>
    <message>
        <source>Show how textures will lie: four squares to a tile.</source>
        <translation>Zeigen, wie Texturen liegen werden: vier Felder je Kachel.</translation>
    </message>
    <message>
        <source>Show the curves alone.</source>
        <translation>Nur die Kurven anzeigen.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Type a number, or a sum such as 12/5 or +=3.</source>
        <translation>Geben Sie eine Zahl oder eine Rechnung wie 12/5 oder +=3 ein.</translation>
    </message>
    <message>
        <source>Rename Spline</source>
        <translation>Spline umbenennen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Hide Spline</source>
        <translation>Spline ausblenden</translation>
    </message>
    <message>
        <source>Show Spline</source>
        <translation>Spline einblenden</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Outliner</translation>
    </message>
    <message>
        <source>Click: close the loop</source>
        <translation>Klick: Schleife schließen</translation>
    </message>
    <message>
        <source>Click: start a new spline, or pick up the end of one   ·   Esc: put the pen down</source>
        <translation>Klick: neuen Spline beginnen oder an einem Ende fortsetzen   ·   Esc: Stift ablegen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Manuell</translation>
    </message>
    <message>
        <source>Auto is smooth, Linear makes a corner, and User keeps the handles that you set.</source>
        <translation>Auto ist glatt, Linear bildet eine Ecke, und Manuell behält die Griffe, die Sie setzen.</translation>
    </message>
    <message>
        <source>In handle</source>
        <translation>Eingangsgriff</translation>
    </message>
    <message>
        <source>The blue handle, relative to the point. Setting it makes the point User.</source>
        <translation>Der blaue Griff, relativ zum Punkt. Eine Änderung stellt den Punkt auf Manuell.</translation>
    </message>
    <message>
        <source>Out handle</source>
        <translation>Ausgangsgriff</translation>
    </message>
    <message>
        <source>The green handle, relative to the point. Setting it makes the point User.</source>
        <translation>Der grüne Griff, relativ zum Punkt. Eine Änderung stellt den Punkt auf Manuell.</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Griffe</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>What moving one handle does to the other.</source>
        <translation>Was das Bewegen eines Griffs mit dem anderen macht.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>The bank. Positive roll lowers the right side.</source>
        <translation>Die Querneigung. Ein positiver Rollwinkel senkt die rechte Seite.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Set Point Scale</source>
        <translation>Punktskalierung festlegen</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Griff verschieben</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Right drag orbits, and middle drag pans.</source>
        <translation>Ziehen mit der rechten Maustaste umkreist, mit der mittleren schwenkt es.</translation>
    </message>
    <message>
        <source>Middle drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>Ziehen mit der mittleren Maustaste umkreist, schwenkt mit Umschalt und zoomt mit Strg.</translation>
    </message>
    <message>
        <source>With Alt, left drag orbits, middle drag pans and right drag zooms.</source>
        <translation>Mit Alt umkreist die linke Maustaste, die mittlere schwenkt und die rechte zoomt.</translation>
    </message>
    <message>
        <source>Alt and left drag orbits, middle drag pans, right drag looks around, and Alt and right drag zooms.</source>
        <translation>Alt und linke Maustaste umkreist, die mittlere schwenkt, die rechte blickt umher, Alt und rechte zoomt.</translation>
    </message>
    <message>
        <source>On a trackpad, Alt and drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>Auf dem Trackpad umkreist Alt und Ziehen, schwenkt mit Umschalt und zoomt mit Strg.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>Theme, language, navigation and shortcuts.</source>
        <translation>Design, Sprache, Navigation und Tastenkürzel.</translation>
    </message>
    <message>
        <source>&amp;Save These Parts as a Preset…</source>
        <translation>Diese Teile als Vorlage &amp;speichern…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Vorlage speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>Vorlage „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Vorlage „%1“ löschen?</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>In der Ansicht</translation>
    </message>
    <message>
        <source>Entries and error</source>
        <translation>Einträge und Fehler</translation>
    </message>
    <message>
        <source>The table&apos;s polyline, under the true curve.</source>
        <translation>Der Linienzug der Tabelle, unter der exakten Kurve.</translation>
    </message>
    <message>
        <source>Frames, scale and roll</source>
        <translation>Frames, Skalierung, Rollwinkel</translation>
    </message>
    <message>
        <source>Right, up and forward, each stretched by its scale, with an arc for the roll.</source>
        <translation>Rechts, oben und vorwärts, jeweils um die Skalierung gestreckt, mit einem Bogen für den Rollwinkel.</translation>
    </message>
    <message>
        <source>Moving markers</source>
        <translation>Bewegte Marker</translation>
    </message>
    <message>
        <source>They run while this panel is in front.</source>
        <translation>Sie laufen, solange dieses Panel im Vordergrund ist.</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>Bewegen nach</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>Nächstgelegener Punkt</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Drag it in the view to find the nearest point of the uploaded splines.</source>
        <translation>Ziehen Sie sie in der Ansicht, um den nächstgelegenen Punkt der hochgeladenen Splines zu finden.</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU, exact</source>
        <translation>CPU, exakt</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Wird gebaut…</translation>
    </message>
    <message>
        <source>Nothing is built yet. Choose a preset in the Build panel.</source>
        <translation>Noch ist nichts gebaut. Wählen Sie eine Vorlage im Panel „Aufbau“.</translation>
    </message>
    <message>
        <source>The lit preview needs OpenGL 3.3, which this display lacks.</source>
        <translation>Die Lichtvorschau braucht OpenGL 3.3, das diese Anzeige nicht bietet.</translation>
    </message>
    <message>
        <source>Lit preview</source>
        <translation>Lichtvorschau</translation>
    </message>
    <message>
        <source>Lit Preview</source>
        <translation>Lichtvorschau</translation>
    </message>
    <message>
        <source>See the result in daylight. Drag to orbit, Shift-drag to pan, double-click to frame.</source>
        <translation>Das Ergebnis bei Tageslicht. Ziehen umkreist, Umschalt+Ziehen schwenkt, Doppelklick passt ein.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Delete Profile Points</source>
        <translation>Profilpunkte löschen</translation>
    </message>
    <message>
        <source>Move Profile Points</source>
        <translation>Profilpunkte verschieben</translation>
    </message>
    <message>
        <source>Add Profile Point</source>
        <translation>Profilpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Drag a point to move it, an edge to add one. Double-click extends the profile and Delete removes. Right-drag pans; after a click, the wheel zooms.</source>
        <translation>Ziehen Sie einen Punkt, um ihn zu verschieben, oder eine Kante, um einen hinzuzufügen. Doppelklick verlängert das Profil, Entf löscht. Rechts ziehen schwenkt; nach einem Klick zoomt das Mausrad.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Replace Profile</source>
        <translation>Profil ersetzen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Make the profile symmetrical, or swap its sides</source>
        <translation>Das Profil symmetrisch machen oder seine Seiten tauschen</translation>
    </message>
    <message>
        <source>Mirror Profile</source>
        <translation>Profil spiegeln</translation>
    </message>
    <message>
        <source>&amp;Swap Left and Right</source>
        <translation>Links und rechts &amp;tauschen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Make the other side face out</source>
        <translation>Die andere Seite nach außen kehren</translation>
    </message>
    <message>
        <source>Flip Profile</source>
        <translation>Profil wenden</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Edit both sides at once</source>
        <translation>Beide Seiten zugleich bearbeiten</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Show the whole profile (F)</source>
        <translation>Das ganze Profil zeigen (F)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>P&amp;lay or Pause the Ride</source>
        <translation>Fa&amp;hrt starten oder anhalten</translation>
    </message>
    <message>
        <source>Ride &amp;Camera</source>
        <translation>Fahrtka&amp;mera</translation>
    </message>
    <message>
        <source>Pick the Ride&apos;s Start</source>
        <translation>Start der Fahrt wählen</translation>
    </message>
    <message>
        <source>Click a position in the viewport.</source>
        <translation>Klicken Sie auf eine Position im Viewport.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>0 at the start and 1 at the end</source>
        <translation>0 am Anfang und 1 am Ende</translation>
    </message>
    <message>
        <source>Starts again at the end, instead of stopping there</source>
        <translation>Beginnt am Ende von vorn, statt dort anzuhalten</translation>
    </message>
    <message>
        <source>Look from it</source>
        <translation>Kamerablick</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>Im Viewport</translation>
    </message>
    <message>
        <source>In the lit preview</source>
        <translation>In der Lichtvorschau</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Augenhöhe</translation>
    </message>
    <message>
        <source>Above the follower. Use 0 to see exactly what a camera on this path would.</source>
        <translation>Über dem Mitläufer. Mit 0 sehen Sie genau, was eine Kamera auf diesem Pfad sähe.</translation>
    </message>
    <message>
        <source>Rotate with the curve</source>
        <translation>Mit der Kurve drehen</translation>
    </message>
    <message>
        <source>Otherwise it always faces +Z</source>
        <translation>Sonst zeigt er immer nach +Z</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Voraus</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Abtastung</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Baked table</source>
        <translation>Gebackene Tabelle</translation>
    </message>
    <message>
        <source>The baked table gives the ride that an engine reading it would</source>
        <translation>Die gebackene Tabelle ergibt dieselbe Fahrt wie in einer Engine, die sie liest</translation>
    </message>
    <message>
        <source>Start from the nearest point</source>
        <translation>Am nächstgelegenen Punkt starten</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nahe bei</translation>
    </message>
    <message>
        <source>Click: insert a point, keeping the shape exactly</source>
        <translation>Klick: Punkt einfügen, Form bleibt exakt erhalten</translation>
    </message>
    <message>
        <source>Click: insert a point   ·   With Shift too: keep the shape exactly</source>
        <translation>Klick: Punkt einfügen   ·   Zusätzlich Umschalt: Form exakt erhalten</translation>
    </message>
    <message>
        <source>Click: select point %1   ·   Shift+click: add it to the selection   ·   Drag: move it</source>
        <translation>Klick: Punkt %1 auswählen   ·   Umschalt+Klick: zur Auswahl hinzufügen   ·   Ziehen: verschieben</translation>
    </message>
    <message>
        <source>Drag: shape the curve with this handle</source>
        <translation>Ziehen: Kurve mit diesem Griff formen</translation>
    </message>
    <message>
        <source>Drag: roll the point, which banks the curve</source>
        <translation>Ziehen: Punkt rollen und so die Kurve neigen</translation>
    </message>
    <message>
        <source>Drag: transform the selection   ·   W, E, R: move, rotate, scale</source>
        <translation>Ziehen: Auswahl transformieren   ·   W, E, R: verschieben, drehen, skalieren</translation>
    </message>
    <message>
        <source>Click: select the whole spline   ·   Ctrl+click: insert a point</source>
        <translation>Klick: ganzen Spline auswählen   ·   Strg+Klick: Punkt einfügen</translation>
    </message>
    <message>
        <source>Middle drag: orbit   ·   Shift+middle drag: pan</source>
        <translation>Mitteltaste: umkreisen   ·   Umschalt+Mitteltaste: schwenken</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Alt+middle drag: pan</source>
        <translation>Alt+Ziehen: umkreisen   ·   Alt+Mitteltaste: schwenken</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Middle drag: pan   ·   Right drag: look around</source>
        <translation>Alt+Ziehen: umkreisen   ·   Mitteltaste: schwenken   ·   Rechts ziehen: umsehen</translation>
    </message>
    <message>
        <source>Drag: select points   ·   %1   ·   F: frame</source>
        <translation>Ziehen: Punkte auswählen   ·   %1   ·   F: einpassen</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>&amp;Neue Taste</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>All Defaults</source>
        <translation>Alle auf Standard</translation>
    </message>
    <message>
        <source>That key no longer runs “%1”.</source>
        <translation>Diese Taste führt „%1“ nicht mehr aus.</translation>
    </message>
    <message>
        <source>There is no spline yet. Its settings will be here.</source>
        <translation>Es gibt noch keinen Spline. Seine Einstellungen erscheinen hier.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which a game finds this spline. No two in a document are the same.</source>
        <translation>Die Nummer, über die ein Spiel diesen Spline findet. Sie ist im Dokument eindeutig.</translation>
    </message>
    <message>
        <source>Set Id</source>
        <translation>ID festlegen</translation>
    </message>
    <message>
        <source>Along the curve, in the world.</source>
        <translation>Entlang der Kurve, in Weltkoordinaten.</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Geschlossene Schleife</translation>
    </message>
    <message>
        <source>Joins the last point to the first. A loop needs three points.</source>
        <translation>Verbindet den letzten Punkt mit dem ersten. Eine Schleife braucht drei Punkte.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>When off, every point acts as Linear but keeps its mode.</source>
        <translation>Wenn aus, verhält sich jeder Punkt wie Linear, behält aber seinen Modus.</translation>
    </message>
    <message>
        <source>Set Smooth</source>
        <translation>Glättung festlegen</translation>
    </message>
    <message>
        <source>Auto points</source>
        <translation>Auto-Punkte</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniform</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Set Auto Tangents</source>
        <translation>Auto-Tangenten festlegen</translation>
    </message>
    <message>
        <source>Roll blend</source>
        <translation>Rollübergang</translation>
    </message>
    <message>
        <source>How roll and scale change between points. Smooth leaves no kink at a point.</source>
        <translation>Wie sich Rollwinkel und Skalierung zwischen Punkten ändern. Glatt hinterlässt am Punkt keinen Knick.</translation>
    </message>
    <message>
        <source>Set Blend</source>
        <translation>Übergang festlegen</translation>
    </message>
    <message>
        <source>Up mode</source>
        <translation>Oben-Modus</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Level keeps roads level and still loops. Reference always leans to the up below, as most engines do. Transport twists least, for cables and pipes.</source>
        <translation>Niveau hält Straßen waagerecht und erlaubt dennoch Loopings. Referenz richtet sich wie die meisten Engines stets nach dem Oben-Vektor darunter. Transport verdrillt am wenigsten, für Kabel und Rohre.</translation>
    </message>
    <message>
        <source>Set Up Mode</source>
        <translation>Oben-Modus festlegen</translation>
    </message>
    <message>
        <source>The direction that counts as up, before the transform.</source>
        <translation>Die Richtung, die als oben gilt, vor der Transformation.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Oben-Vektor festlegen</translation>
    </message>
    <message>
        <source>Set the turns at the seam</source>
        <translation>Windungen an der Naht festlegen</translation>
    </message>
    <message>
        <source>When off, the closing segment rolls the shortest way to the first point&apos;s roll.</source>
        <translation>Wenn aus, rollt das Schlusssegment auf kürzestem Weg zum Rollwinkel des ersten Punkts.</translation>
    </message>
    <message>
        <source>Set Closing Turns</source>
        <translation>Schlusswindungen festlegen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Windungen</translation>
    </message>
    <message>
        <source>Whole turns of roll added to the first point&apos;s at the end of the loop.</source>
        <translation>Ganze Umdrehungen, die am Ende der Schleife zum Rollwinkel des ersten Punkts addiert werden.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Move Spline</source>
        <translation>Spline verschieben</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y.</source>
        <translation>In Grad: um Z, dann X, dann Y.</translation>
    </message>
    <message>
        <source>Rotate Spline</source>
        <translation>Spline drehen</translation>
    </message>
    <message>
        <source>Stretches the curve, but not what is built on it.</source>
        <translation>Streckt die Kurve, aber nicht, was daran gebaut ist.</translation>
    </message>
    <message>
        <source>Scale Spline</source>
        <translation>Spline skalieren</translation>
    </message>
    <message>
        <source>Spline, and %1 more</source>
        <translation>Spline und %1 weitere</translation>
    </message>
    <message>
        <source>Hide this spline</source>
        <translation>Diesen Spline ausblenden</translation>
    </message>
    <message>
        <source>Show this spline</source>
        <translation>Diesen Spline einblenden</translation>
    </message>
    <message>
        <source>Entries by</source>
        <translation>Einträge nach</translation>
    </message>
    <message>
        <source>Samples per segment</source>
        <translation>Samples je Segment</translation>
    </message>
    <message>
        <source>Set Table Density</source>
        <translation>Tabellendichte festlegen</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiviert</translation>
    </message>
    <message>
        <source>Only enabled splines are exported and sent to the GPU.</source>
        <translation>Nur aktivierte Splines werden exportiert und an die GPU gesendet.</translation>
    </message>
    <message>
        <source>Set Enabled</source>
        <translation>Aktivierung festlegen</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hiding a spline affects only the editor.</source>
        <translation>Das Ausblenden eines Splines betrifft nur den Editor.</translation>
    </message>
    <message>
        <source>Set Visible</source>
        <translation>Sichtbarkeit festlegen</translation>
    </message>
    <message>
        <source>Send To GPU</source>
        <translation>An GPU senden</translation>
    </message>
    <message>
        <source>Uploads the table, for shaders to read.</source>
        <translation>Lädt die Tabelle hoch, damit Shader sie lesen können.</translation>
    </message>
    <message>
        <source>Set Send To GPU</source>
        <translation>„An GPU senden“ festlegen</translation>
    </message>
    <message>
        <source>Too big to bake: the limit is %L1 entries.</source>
        <translation>Zu groß zum Backen: Die Grenze liegt bei %L1 Einträgen.</translation>
    </message>
    <message>
        <source>worst: %1</source>
        <translation>max.: %1</translation>
    </message>
    <message>
        <source>gap %1 m, at %2 m</source>
        <translation>Abstand %1 m, bei %2 m</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 m, key %2</source>
        <translation>%1 m, Key %2</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>Write them whenever the document is &amp;saved</source>
        <translation>Bei jedem &amp;Speichern des Dokuments schreiben</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Export a file, and keep it as a target.</source>
        <translation>Eine Datei exportieren und als Ziel behalten.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Change this target, and export it.</source>
        <translation>Dieses Ziel ändern und exportieren.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Stop writing these targets. Their files stay.</source>
        <translation>Diese Ziele nicht mehr schreiben. Ihre Dateien bleiben erhalten.</translation>
    </message>
    <message>
        <source>E&amp;xport All</source>
        <translation>Alle e&amp;xportieren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>You will be asked before a file outside the document&apos;s folder is written.</source>
        <translation>Sie werden gefragt, bevor eine Datei außerhalb des Dokumentordners geschrieben wird.</translation>
    </message>
    <message>
        <source>Targets are saved in the document. File &gt; Export All Targets writes them again, and so does batten export.</source>
        <translation>Ziele werden im Dokument gespeichert. Datei &gt; Alle Ziele exportieren schreibt sie erneut, ebenso batten export.</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>dieser Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>Godot 4 Table Reader</source>
        <translation>Tabellenleser für Godot 4</translation>
    </message>
    <message>
        <source>In your project, BattenTable.new() loads a .btable.</source>
        <translation>In Ihrem Projekt lädt BattenTable.new() eine .btable.</translation>
    </message>
    <message>
        <source>Godot 3 Table Reader</source>
        <translation>Tabellenleser für Godot 3</translation>
    </message>
    <message>
        <source>Unity Table Importer</source>
        <translation>Tabellen-Importer für Unity</translation>
    </message>
    <message>
        <source>Under Assets, these import each .btable as an asset.</source>
        <translation>Unter Assets importieren diese Dateien jede .btable als Asset.</translation>
    </message>
    <message>
        <source>Unity Splines Importer</source>
        <translation>Importer für Unity Splines</translation>
    </message>
    <message>
        <source>Under Assets, these import each .battenspline for Unity&apos;s Splines package.</source>
        <translation>Unter Assets importieren diese Dateien jede .battenspline für das Splines-Paket von Unity.</translation>
    </message>
    <message>
        <source>C++ Table Reader</source>
        <translation>Tabellenleser für C++</translation>
    </message>
    <message>
        <source>Include it, and batten::runtime::Table loads a .btable.</source>
        <translation>Binden Sie ihn ein, dann lädt batten::runtime::Table eine .btable.</translation>
    </message>
    <message>
        <source>C# Table Reader</source>
        <translation>Tabellenleser für C#</translation>
    </message>
    <message>
        <source>In your project, Batten.Table.LoadFile loads a .btable.</source>
        <translation>In Ihrem Projekt lädt Batten.Table.LoadFile eine .btable.</translation>
    </message>
    <message>
        <source>JavaScript Table Reader</source>
        <translation>Tabellenleser für JavaScript</translation>
    </message>
    <message>
        <source>Import Table from it to load a .btable.</source>
        <translation>Importieren Sie daraus Table, um eine .btable zu laden.</translation>
    </message>
    <message>
        <source>Shader Library</source>
        <translation>Shader-Bibliothek</translation>
    </message>
    <message>
        <source>Include the GLSL or the HLSL to sample a table on the GPU.</source>
        <translation>Binden Sie das GLSL oder das HLSL ein, um eine Tabelle auf der GPU abzutasten.</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender-Add-on</translation>
    </message>
    <message>
        <source>Install the archive from Blender&apos;s Preferences, under Add-ons, then tick Batten curves.</source>
        <translation>Installieren Sie das Archiv in den Einstellungen von Blender unter „Add-ons“ und aktivieren Sie dann „Batten curves“.</translation>
    </message>
    <message>
        <source>The commands work without it: see batten --help.</source>
        <translation>Die Befehle funktionieren auch ohne: siehe batten --help.</translation>
    </message>
    <message>
        <source>the editor needs a display, and none could be opened.</source>
        <translation>der Editor braucht eine Anzeige, und es ließ sich keine öffnen.</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display lacks.</source>
        <translation>Der Editor braucht OpenGL 3.3, das diese Anzeige nicht bietet.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
    <message>
        <source>the graphics driver has no room for a buffer of {0} bytes</source>
        <translation>der Grafiktreiber hat keinen Platz für einen Puffer von {0} Bytes</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} points, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer)</source>
        <translation>Spline „{0}“ bringt die GPU auf {1} Punkte, über die Grenze dieses Treibers von {2} ({3:.0f} MiB in einem Storage-Puffer)</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} entries, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer): use fewer samples, or a larger interval or tolerance</source>
        <translation>Spline „{0}“ bringt die GPU auf {1} Einträge, über die Grenze dieses Treibers von {2} ({3:.0f} MiB in einem Storage-Puffer): verwenden Sie weniger Samples, ein größeres Intervall oder eine größere Toleranz</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: {0}</source>
        <translation>der Grafiktreiber hat einen Shader abgelehnt: {0}</translation>
    </message>
    <message>
        <source>there is no built-in shader named {0}</source>
        <translation>es gibt keinen eingebauten Shader namens {0}</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the EGL library (libEGL.so.1) is not installed</source>
        <translation>es gibt keinen OpenGL-Kontext: die EGL-Bibliothek (libEGL.so.1) ist nicht installiert</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the graphics driver does not offer OpenGL {0}.3</source>
        <translation>es gibt keinen OpenGL-Kontext: der Grafiktreiber bietet kein OpenGL {0}.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot make a picture of {0} by {1} pixels</source>
        <translation>der Grafiktreiber kann kein Bild mit {0} × {1} Pixeln erzeugen</translation>
    </message>
    <message>
        <source>there is no such model file</source>
        <translation>diese Modelldatei gibt es nicht</translation>
    </message>
    <message>
        <source>a model must be a .{0} file</source>
        <translation>ein Modell muss eine Datei vom Typ .{0} sein</translation>
    </message>
    <message>
        <source>the file is over the limit of {0} MiB</source>
        <translation>die Datei überschreitet die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>the image is over the limit of {0} pixels a side</source>
        <translation>das Bild überschreitet die Grenze von {0} Pixeln je Seite</translation>
    </message>
    <message>
        <source>the image is damaged, or is not a PNG, JPEG, TGA or BMP</source>
        <translation>das Bild ist beschädigt oder kein PNG, JPEG, TGA oder BMP</translation>
    </message>
    <message>
        <source>there is no such image file</source>
        <translation>diese Bilddatei gibt es nicht</translation>
    </message>
    <message>
        <source>the preset has no spline</source>
        <translation>die Vorlage hat keinen Spline</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>eine Vorlage braucht einen Namen</translation>
    </message>
    <message>
        <source>cannot remove the file: {0}</source>
        <translation>die Datei kann nicht entfernt werden: {0}</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>cameras that stand still</source>
        <translation>stillstehende Kameras</translation>
    </message>
    <message>
        <source>moving objects that are not cameras</source>
        <translation>bewegte Objekte, die keine Kameras sind</translation>
    </message>
    <message>
        <source>{0} has few keys, and they are joined by straight lines; if it should curve between them, export it with the animation baked</source>
        <translation>{0} hat wenige Keys, und sie werden durch Geraden verbunden; soll der Pfad dazwischen gekrümmt sein, exportieren Sie mit gebackener Animation</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of {0}</source>
        <translation>Elemente sind tiefer als die erlaubten {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>spline elements</source>
        <translation>Spline-Elemente</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>Zeile {0}, Spalte {1}</translation>
    </message>
    <message>
        <source>its NURBS curves are left out; export those as OBJ</source>
        <translation>ihre NURBS-Kurven werden ausgelassen; exportieren Sie diese als OBJ</translation>
    </message>
    <message>
        <source>Batten reads an FBX file&apos;s camera paths and loose edges. Export with the animation baked, or in Blender tick Loose Edges under Geometry</source>
        <translation>Batten liest aus einer FBX-Datei Kamerapfade und lose Kanten. Exportieren Sie mit gebackener Animation, oder aktivieren Sie in Blender „Lose Kanten“ (Loose Edges) unter „Geometrie“</translation>
    </message>
    <message>
        <source>Batten reads a DAE file&apos;s lines and camera paths. In Blender, convert the curve to a mesh before exporting it</source>
        <translation>Batten liest aus einer DAE-Datei Linien und Kamerapfade. Wandeln Sie die Kurve in Blender vor dem Export in ein Mesh um</translation>
    </message>
    <message>
        <source>batten-assimp is a part of Batten, and is not for running by hand</source>
        <translation>batten-assimp ist ein Teil von Batten und nicht zum Start von Hand gedacht</translation>
    </message>
    <message>
        <source>a texture of the model is left out: {0}</source>
        <translation>eine Textur des Modells wird ausgelassen: {0}</translation>
    </message>
    <message>
        <source>a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>eine Koordinate ist nicht endlich oder überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>the file is damaged or of another kind ({0})</source>
        <translation>die Datei ist beschädigt oder von anderer Art ({0})</translation>
    </message>
    <message>
        <source>the file has no surfaces to make a model of</source>
        <translation>die Datei hat keine Flächen, aus denen ein Modell entstehen könnte</translation>
    </message>
    <message>
        <source>the FBX file could not be put together ({0})</source>
        <translation>die FBX-Datei konnte nicht zusammengestellt werden ({0})</translation>
    </message>
    <message>
        <source>cannot start {0}, which is part of Batten: {1}</source>
        <translation>{0}, ein Teil von Batten, lässt sich nicht starten: {1}</translation>
    </message>
    <message>
        <source>Assimp did not finish with this file in {0} minutes</source>
        <translation>Assimp wurde mit dieser Datei nicht in {0} Minuten fertig</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, which may be damaged or too large</source>
        <translation>Assimp ist bei dieser Datei abgestürzt; sie ist möglicherweise beschädigt oder zu groß</translation>
    </message>
    <message>
        <source>the answer from batten-assimp was cut short</source>
        <translation>die Antwort von batten-assimp ist unvollständig</translation>
    </message>
    <message>
        <source>{0} takes two or three columns, such as 1,2,3 or x,y</source>
        <translation>{0} erwartet zwei oder drei Spalten, etwa 1,2,3 oder x,y</translation>
    </message>
    <message>
        <source>{0} asks for column {1}, but the columns are numbered 1 to {2}, and those with numbers are {3}</source>
        <translation>{0} verlangt Spalte {1}, doch die Spalten sind von 1 bis {2} nummeriert, und Zahlen stehen in {3}</translation>
    </message>
    <message>
        <source>{0} is read as {1}, since nothing in the file shows what its comma means</source>
        <translation>{0} wird als {1} gelesen, da nichts in der Datei zeigt, was das Komma bedeutet</translation>
    </message>
    <message>
        <source>no points were found: a point is a row of two or three numbers, such as 1.5,0,-2</source>
        <translation>keine Punkte gefunden: ein Punkt ist eine Zeile mit zwei oder drei Zahlen, etwa 1.5,0,-2</translation>
    </message>
    <message>
        <source>no points were found below the header</source>
        <translation>unter der Kopfzeile wurden keine Punkte gefunden</translation>
    </message>
    <message>
        <source>a coordinate is missing from the row {0}</source>
        <translation>in der Zeile {0} fehlt eine Koordinate</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} ist keine Zahl</translation>
    </message>
    <message>
        <source>{0} is not finite or is beyond the limit of 1e9</source>
        <translation>{0} ist nicht endlich oder überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>line {0}: {1} is among the points but is not one; remove it, or start it with #</source>
        <translation>Zeile {0}: {1} steht zwischen den Punkten, ist aber keiner; entfernen Sie die Zeile oder beginnen Sie sie mit #</translation>
    </message>
    <message>
        <source>there are more points than the limit of {0}</source>
        <translation>die Zahl der Punkte überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>the text from line {0} on is left out: {1}</source>
        <translation>der Text ab Zeile {0} wird ausgelassen: {1}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>eine Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8000&quot; or [1, 0.5, 0]</source>
        <translation>eine Farbe wie &quot;#ff8000&quot; oder [1, 0.5, 0]</translation>
    </message>
    <message>
        <source>sizes of at least a micrometre</source>
        <translation>Größen von mindestens einem Mikrometer</translation>
    </message>
    <message>
        <source>a placement needs a &quot;box&quot; or a &quot;model&quot;</source>
        <translation>eine Platzierung braucht &quot;box&quot; oder &quot;model&quot;</translation>
    </message>
    <message>
        <source>this is JSON, but not a Batten document: it has no &quot;format&quot;: &quot;batten&quot;</source>
        <translation>dies ist JSON, aber kein Batten-Dokument: es fehlt &quot;format&quot;: &quot;batten&quot;</translation>
    </message>
    <message>
        <source>this is a baked table, not a document</source>
        <translation>dies ist eine gebackene Tabelle, kein Dokument</translation>
    </message>
    <message>
        <source>this document is version {0}, and this Batten reads up to version {1}; open it with a newer Batten</source>
        <translation>dieses Dokument hat Version {0}, und dieses Batten liest bis Version {1}; öffnen Sie es mit einem neueren Batten</translation>
    </message>
    <message>
        <source>a quaternion such as [0, 0, 0, 1]</source>
        <translation>ein Quaternion wie [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>spline {0} is marked closed but has fewer than three points, so it is open</source>
        <translation>Spline {0} ist als geschlossen markiert, hat aber weniger als drei Punkte und ist daher offen</translation>
    </message>
    <message>
        <source>spline {0} has an up of zero, so +Y is used</source>
        <translation>der Oben-Vektor von Spline {0} ist null, daher wird +Y verwendet</translation>
    </message>
    <message>
        <source>spline {0} has handles that do nothing, on points whose mode is not &quot;user&quot;</source>
        <translation>Spline {0} hat wirkungslose Griffe an Punkten, deren Modus nicht &quot;user&quot; ist</translation>
    </message>
    <message>
        <source>unknown keys are kept but have no effect: {0}</source>
        <translation>unbekannte Schlüssel bleiben erhalten, haben aber keine Wirkung: {0}</translation>
    </message>
    <message>
        <source>a path cannot hold a null character</source>
        <translation>ein Pfad darf kein Nullzeichen enthalten</translation>
    </message>
    <message>
        <source>spline {0} is not enabled, so it is left out</source>
        <translation>Spline {0} ist nicht aktiviert und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>spline {0} has no points, so it is left out</source>
        <translation>Spline {0} hat keine Punkte und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has points</source>
        <translation>es gibt nichts zu exportieren, weil kein aktivierter Spline Punkte hat</translation>
    </message>
    <message>
        <source>{0} curves have no roll; bake a table for it</source>
        <translation>Kurven im Format {0} haben keinen Rollwinkel; backen Sie dafür eine Tabelle</translation>
    </message>
    <message>
        <source>{0} curves have no scale; bake a table for it</source>
        <translation>Kurven im Format {0} haben keine Skalierung; backen Sie dafür eine Tabelle</translation>
    </message>
    <message>
        <source>this format holds only curves; export a .glb for the meshes and copies</source>
        <translation>dieses Format enthält nur Kurven; exportieren Sie für Meshes und Kopien eine .glb</translation>
    </message>
    <message>
        <source>32-bit floats are too coarse this far from the origin, so move it nearer or use --origin</source>
        <translation>32-Bit-Gleitkommazahlen sind so weit vom Ursprung zu grob; rücken Sie ihn näher heran oder verwenden Sie --origin</translation>
    </message>
    <message>
        <source>the engine cannot follow its corners and sharpest turns more closely</source>
        <translation>die Engine kann seinen Ecken und engsten Biegungen nicht genauer folgen</translation>
    </message>
    <message>
        <source>spline {0} is up to {1} off, over the tolerance of {2}: {3}</source>
        <translation>Spline {0} weicht um bis zu {1} ab, mehr als die Toleranz von {2}: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} is up to {1:.2f}° off, over the tolerance of {2}°: {3}</source>
        <translation>der Oben-Vektor von Spline {0} weicht um bis zu {1:.2f}° ab, mehr als die Toleranz von {2}°: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} jumps at corners or flips ({1} in all), and the engine turns over a short stretch there instead</source>
        <translation>der Oben-Vektor von Spline {0} springt an Ecken oder kippt um (insgesamt {1}), und die Engine dreht ihn dort stattdessen auf kurzer Strecke</translation>
    </message>
    <message>
        <source>keeping the up within tolerance takes more points than the limit of {0}; allow a larger error</source>
        <translation>um den Oben-Vektor in der Toleranz zu halten, wären mehr als die erlaubten {0} Punkte nötig; lassen Sie einen größeren Fehler zu</translation>
    </message>
    <message>
        <source>{0}, 1 copy</source>
        <translation>{0}, 1 Kopie</translation>
    </message>
    <message>
        <source>{0}, {1} copies</source>
        <translation>{0}, {1} Kopien</translation>
    </message>
    <message>
        <source>{0}, worst error {1} and {2:.2f}°</source>
        <translation>{0}, größter Fehler {1} und {2:.2f}°</translation>
    </message>
    <message>
        <source>{0}, worst error {1}</source>
        <translation>{0}, größter Fehler {1}</translation>
    </message>
    <message>
        <source>{0:.2f} m</source>
        <translation>{0:.2f} m</translation>
    </message>
    <message>
        <source>{0:.0f} mm</source>
        <translation>{0:.0f} mm</translation>
    </message>
    <message>
        <source>{0:.2f} mm</source>
        <translation>{0:.2f} mm</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>die Datei kann nicht gelesen werden: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: {0}</source>
        <translation>die Datei kann nicht geschrieben werden: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: it is a device or a pipe</source>
        <translation>die Datei kann nicht geschrieben werden: sie ist ein Gerät oder eine Pipe</translation>
    </message>
    <message>
        <source>cannot write the file: its folder does not exist</source>
        <translation>die Datei kann nicht geschrieben werden: ihr Ordner existiert nicht</translation>
    </message>
    <message>
        <source>cannot write the file: its links go round in a circle</source>
        <translation>die Datei kann nicht geschrieben werden: ihre Verknüpfungen führen im Kreis</translation>
    </message>
    <message>
        <source>A copy of the document.</source>
        <translation>Eine Kopie des Dokuments.</translation>
    </message>
    <message>
        <source>Meshes and copies. A spline with neither becomes a line.</source>
        <translation>Meshes und Kopien. Ein Spline ohne beides wird zu einer Linie.</translation>
    </message>
    <message>
        <source>Meshes and copies, without the curves.</source>
        <translation>Meshes und Kopien, ohne die Kurven.</translation>
    </message>
    <message>
        <source>The exact curves, seen from above.</source>
        <translation>Die exakten Kurven, von oben gesehen.</translation>
    </message>
    <message>
        <source>An editable curve with its bank, in a file for each spline.</source>
        <translation>Eine bearbeitbare Kurve mit Querneigung, in einer Datei je Spline.</translation>
    </message>
    <message>
        <source>A path and a follower for each spline, with its bank.</source>
        <translation>Ein Pfad und ein Mitläufer je Spline, mit Querneigung.</translation>
    </message>
    <message>
        <source>Editable knots with bank and scale, for Batten&apos;s Unity importer.</source>
        <translation>Bearbeitbare Knoten mit Querneigung und Skalierung, für den Unity-Importer von Batten.</translation>
    </message>
    <message>
        <source>A DataTable with a row of points for each spline.</source>
        <translation>Eine DataTable mit einer Zeile von Punkten je Spline.</translation>
    </message>
    <message>
        <source>A DataTable with a row for each spline point.</source>
        <translation>Eine DataTable mit einer Zeile je Spline-Punkt.</translation>
    </message>
    <message>
        <source>The exact curves, without bank or scale, for CurvePath.fromJSON.</source>
        <translation>Die exakten Kurven ohne Querneigung und Skalierung, für CurvePath.fromJSON.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for the runtime readers and shaders.</source>
        <translation>Frames in gleichen Abständen, für die Laufzeit-Leser und Shader.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, as text.</source>
        <translation>Frames in gleichen Abständen, als Text.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, four texels each.</source>
        <translation>Frames in gleichen Abständen, je vier Texel.</translation>
    </message>
    <message>
        <source>Batten document</source>
        <translation>Batten-Dokument</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>Punktliste</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>Binäres glTF</translation>
    </message>
    <message>
        <source>glTF</source>
        <translation>glTF</translation>
    </message>
    <message>
        <source>Wavefront OBJ</source>
        <translation>Wavefront OBJ</translation>
    </message>
    <message>
        <source>FBX</source>
        <translation>FBX</translation>
    </message>
    <message>
        <source>COLLADA</source>
        <translation>COLLADA</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Godot resource</source>
        <translation>Godot-Ressource</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot-Szene</translation>
    </message>
    <message>
        <source>Unity splines</source>
        <translation>Unity-Splines</translation>
    </message>
    <message>
        <source>Unreal spline points</source>
        <translation>Unreal-Spline-Punkte</translation>
    </message>
    <message>
        <source>Unreal DataTable</source>
        <translation>Unreal DataTable</translation>
    </message>
    <message>
        <source>three.js curve path</source>
        <translation>three.js-Kurvenpfad</translation>
    </message>
    <message>
        <source>Baked table as JSON</source>
        <translation>Gebackene Tabelle als JSON</translation>
    </message>
    <message>
        <source>Baked table as CSV</source>
        <translation>Gebackene Tabelle als CSV</translation>
    </message>
    <message>
        <source>Baked table as a texture</source>
        <translation>Gebackene Tabelle als Textur</translation>
    </message>
    <message>
        <source>in the Batten document that it carries: {0}</source>
        <translation>im enthaltenen Batten-Dokument: {0}</translation>
    </message>
    <message>
        <source>a chunk runs past the end, so the file may have been cut short</source>
        <translation>ein Chunk reicht über das Ende hinaus, die Datei ist also möglicherweise unvollständig</translation>
    </message>
    <message>
        <source>its data is in {0}, which is not beside it</source>
        <translation>ihre Daten stehen in {0}, doch diese Datei liegt nicht daneben</translation>
    </message>
    <message>
        <source>{0} is not a component type of glTF</source>
        <translation>{0} ist kein Komponententyp von glTF</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer</source>
        <translation>ein Accessor reicht über das Ende seines Puffers hinaus</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it may have been cut short</source>
        <translation>die Datei ist kürzer, als ihr Header angibt, also möglicherweise unvollständig</translation>
    </message>
    <message>
        <source>this is glTF version {0}; export it as glTF 2.0</source>
        <translation>dies ist glTF Version {0}; exportieren Sie als glTF 2.0</translation>
    </message>
    <message>
        <source>there are {0} bytes of the {1} stated, so the data may have been cut short</source>
        <translation>von den angegebenen {1} Bytes sind {0} vorhanden, die Daten sind also möglicherweise unvollständig</translation>
    </message>
    <message>
        <source>this is not valid glTF: {0}</source>
        <translation>dies ist kein gültiges glTF: {0}</translation>
    </message>
    <message>
        <source>accessors[{0}] is of the wrong type for its use</source>
        <translation>accessors[{0}] hat für seine Verwendung den falschen Typ</translation>
    </message>
    <message>
        <source>accessors[{0}] has a sparse index past its end</source>
        <translation>accessors[{0}] hat einen Sparse-Index hinter seinem Ende</translation>
    </message>
    <message>
        <source>the file refers to {0}[{1}], which it does not have</source>
        <translation>die Datei verweist auf {0}[{1}], das sie nicht enthält</translation>
    </message>
    <message>
        <source>point clouds</source>
        <translation>Punktwolken</translation>
    </message>
    <message>
        <source>triangle meshes</source>
        <translation>Dreiecks-Meshes</translation>
    </message>
    <message>
        <source>animation channels that are not translations</source>
        <translation>Animationskanäle, die keine Verschiebungen sind</translation>
    </message>
    <message>
        <source>translations that stand still</source>
        <translation>stillstehende Verschiebungen</translation>
    </message>
    <message>
        <source>nodes[{0}] has more than one parent</source>
        <translation>nodes[{0}] hat mehr als einen Eltern-Node</translation>
    </message>
    <message>
        <source>a node is its own ancestor</source>
        <translation>ein Node ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>accessors[{0}] refers to vertex {1}, but there are only {2}</source>
        <translation>accessors[{0}] verweist auf Vertex {1}, doch es gibt nur {2}</translation>
    </message>
    <message>
        <source>line primitives without a line</source>
        <translation>Linienprimitive ohne Linie</translation>
    </message>
    <message>
        <source>an animation has {0} times but {1} values</source>
        <translation>eine Animation hat {0} Zeitpunkte, aber {1} Werte</translation>
    </message>
    <message>
        <source>its data is compressed with meshopt; export it again without compression</source>
        <translation>ihre Daten sind mit meshopt komprimiert; exportieren Sie sie erneut ohne Kompression</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or use Batten&apos;s Blender add-on, which keeps handles and tilt too</source>
        <translation>Blender lässt Kurven in glTF standardmäßig aus: Aktivieren Sie in den Exportoptionen „Lose Kanten“ (Loose Edges) unter „Mesh“, oder verwenden Sie das Blender-Add-on von Batten, das auch Griffe und Neigung erhält</translation>
    </message>
    <message>
        <source>the {0} of {1} must be {2} numbers</source>
        <translation>{0} von {1} muss aus {2} Zahlen bestehen</translation>
    </message>
    <message>
        <source>this is Godot&apos;s binary format; save it from Godot as .tres or .tscn</source>
        <translation>dies ist das Binärformat von Godot; speichern Sie die Datei in Godot als .tres oder .tscn</translation>
    </message>
    <message>
        <source>{0} was not found in the Godot project or beside the scene</source>
        <translation>{0} wurde weder im Godot-Projekt noch neben der Szene gefunden</translation>
    </message>
    <message>
        <source>scenes instance themselves, or are nested deeper than the limit of {0}</source>
        <translation>Szenen instanziieren sich selbst oder sind tiefer als die erlaubten {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of {0}</source>
        <translation>die Zahl der Nodes überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>the curve has {0} numbers, but needs {1} for each point</source>
        <translation>die Kurve hat {0} Zahlen, braucht aber {1} je Punkt</translation>
    </message>
    <message>
        <source>the curve has {0} points but {1} tilts</source>
        <translation>die Kurve hat {0} Punkte, aber {1} Neigungswerte</translation>
    </message>
    <message>
        <source>resources of type {0}</source>
        <translation>Ressourcen vom Typ {0}</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>andere Nodes</translation>
    </message>
    <message>
        <source>In Godot, save a scene that has a Path3D or Path2D with points, or save its curve as a .tres</source>
        <translation>Speichern Sie in Godot eine Szene, die einen Path3D oder Path2D mit Punkten hat, oder speichern Sie dessen Kurve als .tres</translation>
    </message>
    <message>
        <source>paths without a curve</source>
        <translation>Pfade ohne Kurve</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>Zeile {0}: {1}</translation>
    </message>
    <message>
        <source>curves without points</source>
        <translation>Kurven ohne Punkte</translation>
    </message>
    <message>
        <source>the bank of {0} is Godot&apos;s at each point, but differs by up to {1:.1f}° between them</source>
        <translation>{0}: die Querneigung stimmt an jedem Punkt mit Godot überein, weicht dazwischen aber um bis zu {1:.1f}° ab</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>die Kurve</translation>
    </message>
    <message>
        <source>expected {0}</source>
        <translation>erwartet: {0}</translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <translation>diese Klammer schließt nichts</translation>
    </message>
    <message>
        <source>the text ends too soon, so the file may have been cut short</source>
        <translation>der Text endet zu früh, die Datei ist also möglicherweise unvollständig</translation>
    </message>
    <message>
        <source>the file holds an unresolved merge conflict</source>
        <translation>die Datei enthält einen ungelösten Merge-Konflikt</translation>
    </message>
    <message>
        <source>this is not a Godot text file, which starts with [gd_scene or [gd_resource</source>
        <translation>dies ist keine Godot-Textdatei, die mit [gd_scene oder [gd_resource beginnen müsste</translation>
    </message>
    <message>
        <source>expected a dictionary in braces, but found {0}</source>
        <translation>erwartet: ein Dictionary in geschweiften Klammern, gefunden: {0}</translation>
    </message>
    <message>
        <source>Godot measures spline {0} roughly, and its length will be {1} off</source>
        <translation>Godot misst Spline {0} nur grob, seine Länge wird um {1} abweichen</translation>
    </message>
    <message>
        <source>there are more notes than can be listed</source>
        <translation>es gibt mehr Hinweise, als sich auflisten lassen</translation>
    </message>
    <message>
        <source>the file holds no curve</source>
        <translation>die Datei enthält keine Kurve</translation>
    </message>
    <message>
        <source>the file holds no curve, only {0}</source>
        <translation>die Datei enthält keine Kurve, nur {0}</translation>
    </message>
    <message>
        <source>left out: {0}</source>
        <translation>ausgelassen: {0}</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>erwartet: {0}, gefunden: {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>{0} is beyond the limit of 1e9</source>
        <translation>{0} überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>eine ganze Zahl von {0} bis {1}</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>eine Liste mit {0} Zahlen</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>einer der Werte {0}</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is missing</source>
        <translation>&quot;{0}&quot; fehlt</translation>
    </message>
    <message>
        <source>the key {0} appears twice in one object</source>
        <translation>der Schlüssel {0} kommt in einem Objekt zweimal vor</translation>
    </message>
    <message>
        <source>the number {0} is not finite; the limit is 1e9</source>
        <translation>die Zahl {0} ist nicht endlich; die Grenze ist 1e9</translation>
    </message>
    <message>
        <source>the JSON ends too soon, so the file may have been cut short</source>
        <translation>das JSON endet zu früh, die Datei ist also möglicherweise unvollständig</translation>
    </message>
    <message>
        <source>this is not valid JSON at {0}: {1}</source>
        <translation>ungültiges JSON bei {0}: {1}</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of {0}</source>
        <translation>das JSON ist tiefer als die erlaubten {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files; it reads {1}</source>
        <translation>Batten liest keine .{0}-Dateien, sondern {1}</translation>
    </message>
    <message>
        <source>spline {0}, point {1}: a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>Spline {0}, Punkt {1}: eine Koordinate ist nicht endlich oder überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>some splines shared an id, so the later ones were given new ids</source>
        <translation>einige Splines hatten dieselbe ID, daher erhielten die späteren neue IDs</translation>
    </message>
    <message>
        <source>nothing is built along the splines that are enabled, and FBX holds only meshes; add an extrusion or a placement, or write .glb or .obj to get the curves as lines</source>
        <translation>an den aktivierten Splines ist nichts gebaut, und FBX enthält nur Meshes; fügen Sie eine Extrusion oder Platzierung hinzu, oder schreiben Sie .glb oder .obj, um die Kurven als Linien zu erhalten</translation>
    </message>
    <message>
        <source>spline {0} is left out: nothing is built along it, and FBX holds only meshes</source>
        <translation>Spline {0} wird ausgelassen: an ihm ist nichts gebaut, und FBX enthält nur Meshes</translation>
    </message>
    <message>
        <source>the glTF file would be over its limit of {0} GiB; export fewer splines at once</source>
        <translation>die glTF-Datei würde ihre Grenze von {0} GiB überschreiten; exportieren Sie weniger Splines auf einmal</translation>
    </message>
    <message>
        <source>no spline is enabled, so only Batten will find anything in the file</source>
        <translation>kein Spline ist aktiviert, daher findet nur Batten etwas in der Datei</translation>
    </message>
    <message>
        <source>the file is over {0} MiB, so Batten cannot open it again; keep the document</source>
        <translation>die Datei ist größer als {0} MiB, daher kann Batten sie nicht wieder öffnen; bewahren Sie das Dokument auf</translation>
    </message>
    <message>
        <source>spline {0}: {1}</source>
        <translation>Spline {0}: {1}</translation>
    </message>
    <message>
        <source>it has no length, so there is nothing to draw</source>
        <translation>er hat keine Länge, daher gibt es nichts zu zeichnen</translation>
    </message>
    <message>
        <source>this {0} is in metres with +Y up; {1} converts it on import, and then it meets the curves and tables written for {1}</source>
        <translation>diese {0}-Datei ist in Metern mit +Y nach oben; {1} rechnet sie beim Import um, dann passt sie zu den für {1} geschriebenen Kurven und Tabellen</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has any length</source>
        <translation>es gibt nichts zu exportieren, weil kein aktivierter Spline eine Länge hat</translation>
    </message>
    <message>
        <source>nothing is built along spline {0}, so it is written as a line, without handles, roll or scale</source>
        <translation>an Spline {0} ist nichts gebaut, daher wird er als Linie ohne Griffe, Rollwinkel und Skalierung geschrieben</translation>
    </message>
    <message>
        <source>at {0} m/s the animation would last over the limit of 1e9 seconds</source>
        <translation>bei {0} m/s würde die Animation die Grenze von 1e9 Sekunden überschreiten</translation>
    </message>
    <message>
        <source>a curve of degree {0} needs at least {1} control points, but has {2}</source>
        <translation>eine Kurve vom Grad {0} braucht mindestens {1} Kontrollpunkte, hat aber {2}</translation>
    </message>
    <message>
        <source>{0} control points do not make whole Bézier segments of degree {1}</source>
        <translation>{0} Kontrollpunkte ergeben keine ganzen Bézier-Segmente vom Grad {1}</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Batten reads an OBJ file&apos;s lines and free-form curves. In Blender, export a curve that has no bevel or extrusion, or a mesh of loose edges</source>
        <translation>Batten liest aus einer OBJ-Datei Linien und Freiformkurven. Exportieren Sie in Blender eine Kurve ohne Abschrägung (Bevel) und Extrusion oder ein Mesh aus losen Kanten</translation>
    </message>
    <message>
        <source>the {0} record has too few numbers</source>
        <translation>der Datensatz {0} hat zu wenige Zahlen</translation>
    </message>
    <message>
        <source>{0} is not the number of a vertex</source>
        <translation>{0} ist keine Vertex-Nummer</translation>
    </message>
    <message>
        <source>the {0} record needs at least two vertices</source>
        <translation>der Datensatz {0} braucht mindestens zwei Vertices</translation>
    </message>
    <message>
        <source>single points</source>
        <translation>einzelne Punkte</translation>
    </message>
    <message>
        <source>surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>trimming curves</source>
        <translation>Trimmkurven</translation>
    </message>
    <message>
        <source>curves of type {0}</source>
        <translation>Kurven vom Typ {0}</translation>
    </message>
    <message>
        <source>a deg record from 1 to {0} must come before the curve</source>
        <translation>vor der Kurve muss ein deg-Datensatz von 1 bis {0} stehen</translation>
    </message>
    <message>
        <source>the weight of vertex {0} must be above 0</source>
        <translation>das Gewicht von Vertex {0} muss über 0 liegen</translation>
    </message>
    <message>
        <source>line {0}: the curve has {1} parm values where {2} are needed, so even ones are used</source>
        <translation>Zeile {0}: die Kurve hat {1} parm-Werte statt der nötigen {2}, daher werden gleichmäßige verwendet</translation>
    </message>
    <message>
        <source>{0} is both an input and an output</source>
        <translation>{0} ist zugleich Eingabe und Ausgabe</translation>
    </message>
    <message>
        <source>{0} and {1} would both be written to {2}</source>
        <translation>{0} und {1} würden beide nach {2} geschrieben</translation>
    </message>
    <message>
        <source>the document uses this file as a model or an image; choose another name</source>
        <translation>das Dokument verwendet diese Datei als Modell oder Bild; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this format holds no animation; export a .glb for that</source>
        <translation>dieses Format enthält keine Animation; exportieren Sie dafür eine .glb</translation>
    </message>
    <message>
        <source>Batten reads the paths and shapes that an SVG file shows. Show hidden layers, and convert text to paths (in Inkscape, Path &gt; Object to Path)</source>
        <translation>Batten liest die Pfade und Formen, die eine SVG-Datei anzeigt. Blenden Sie ausgeblendete Ebenen ein und wandeln Sie Text in Pfade um (in Inkscape: Pfad &gt; Objekt in Pfad umwandeln)</translation>
    </message>
    <message>
        <source>line {0}: {1} is beyond the limit of 1e9</source>
        <translation>Zeile {0}: {1} überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>hidden shapes</source>
        <translation>ausgeblendete Formen</translation>
    </message>
    <message>
        <source>line {0}: the {1} has a fault, and is left out from {2} on</source>
        <translation>Zeile {0}: das Element {1} ist fehlerhaft und wird ab {2} ausgelassen</translation>
    </message>
    <message>
        <source>empty shapes</source>
        <translation>leere Formen</translation>
    </message>
    <message>
        <source>line {0}: {1} is not in this file, so it is left out</source>
        <translation>Zeile {0}: {1} ist nicht in dieser Datei und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>line {0}: use elements refer to themselves, or are nested deeper than the limit of {1}</source>
        <translation>Zeile {0}: use-Elemente verweisen auf sich selbst oder sind tiefer als die erlaubten {1} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>there are more copies than the limit of {0}</source>
        <translation>die Zahl der Kopien überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>line {0}: the transform {1} is not understood, so it is not applied</source>
        <translation>Zeile {0}: die Transformation {1} wird nicht verstanden und daher nicht angewendet</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>the file is compressed; save it as plain SVG</source>
        <translation>die Datei ist komprimiert; speichern Sie sie als normales SVG</translation>
    </message>
    <message>
        <source>this is not an SVG file: its first element is {0}</source>
        <translation>dies ist keine SVG-Datei: ihr erstes Element ist {0}</translation>
    </message>
    <message>
        <source>SVG is the view from above, so spline {0} loses its heights</source>
        <translation>SVG ist die Ansicht von oben, daher verliert Spline {0} seine Höhen</translation>
    </message>
    <message>
        <source>this is not an OpenEXR image, or is damaged: {0}</source>
        <translation>dies ist kein OpenEXR-Bild, oder es ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>the image is larger than a table of the limit of {0} entries</source>
        <translation>das Bild ist größer als eine Tabelle mit den höchstens erlaubten {0} Einträgen</translation>
    </message>
    <message>
        <source>the image has been changed: a table is whole samples of four RGBA float32 texels</source>
        <translation>das Bild wurde verändert: eine Tabelle besteht aus ganzen Samples zu je vier RGBA-float32-Texeln</translation>
    </message>
    <message>
        <source>this is a picture, not a table that Batten baked: it has no &quot;batten&quot; attribute</source>
        <translation>dies ist ein Bild, keine von Batten gebackene Tabelle: das Attribut &quot;batten&quot; fehlt</translation>
    </message>
    <message>
        <source>OpenEXR could not write the image: {0}</source>
        <translation>OpenEXR konnte das Bild nicht schreiben: {0}</translation>
    </message>
    <message>
        <source>no spline has a point, and an image cannot be empty</source>
        <translation>kein Spline hat einen Punkt, und ein Bild darf nicht leer sein</translation>
    </message>
    <message>
        <source>the image has {0} rows, and most GPUs take no more than {1}</source>
        <translation>das Bild hat {0} Zeilen, und die meisten GPUs erlauben höchstens {1}</translation>
    </message>
    <message>
        <source>the table has more entries than the limit of {0}</source>
        <translation>die Zahl der Tabelleneinträge überschreitet die Grenze von {0}</translation>
    </message>
    <message>
        <source>the table is of version {0}, and this Batten reads version {1}</source>
        <translation>die Tabelle hat Version {0}, und dieses Batten liest Version {1}</translation>
    </message>
    <message>
        <source>this is not a Batten table, which starts with BATTENTB</source>
        <translation>dies ist keine Batten-Tabelle, die mit BATTENTB beginnen müsste</translation>
    </message>
    <message>
        <source>the header is incomplete, so the file may have been cut short</source>
        <translation>der Header ist unvollständig, die Datei wurde also möglicherweise abgeschnitten</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a number</source>
        <translation>Zeile {0}: {1} ist {2}, und das ist keine Zahl</translation>
    </message>
    <message>
        <source>line {0}: the distance goes back; sort the rows by spline, then by distance</source>
        <translation>Zeile {0}: die Distanz nimmt ab; sortieren Sie die Zeilen nach Spline, dann nach Distanz</translation>
    </message>
    <message>
        <source>a spline&apos;s points or samples run past the end of the table</source>
        <translation>die Punkte oder Samples eines Splines reichen über das Ende der Tabelle hinaus</translation>
    </message>
    <message>
        <source>the bank of spline {0} differs from the table&apos;s by up to {1:.1f}°</source>
        <translation>die Querneigung von Spline {0} weicht um bis zu {1:.1f}° von der Tabelle ab</translation>
    </message>
    <message>
        <source>Bake the table again from a document that has an enabled spline</source>
        <translation>Backen Sie die Tabelle erneut aus einem Dokument mit einem aktivierten Spline</translation>
    </message>
    <message>
        <source>there are no splines to bake</source>
        <translation>es gibt keine Splines zum Backen</translation>
    </message>
    <message>
        <source>there is nothing to bake, because no spline is enabled</source>
        <translation>es gibt nichts zu backen, weil kein Spline aktiviert ist</translation>
    </message>
    <message>
        <source>spline {0} has no points, so its table is empty</source>
        <translation>Spline {0} hat keine Punkte, daher ist seine Tabelle leer</translation>
    </message>
    <message>
        <source>the splines that this target exports are no longer in the document</source>
        <translation>die Splines, die dieses Ziel exportiert, sind nicht mehr im Dokument</translation>
    </message>
    <message>
        <source>some of the splines that this target exports are no longer in the document</source>
        <translation>einige der Splines, die dieses Ziel exportiert, sind nicht mehr im Dokument</translation>
    </message>
    <message>
        <source>the engine {0} is not one of {1}</source>
        <translation>die Engine {0} ist keine von {1}</translation>
    </message>
    <message>
        <source>&quot;.{0}&quot; is for {1}, not {2}</source>
        <translation>„.{0}“ ist für {1}, nicht für {2}</translation>
    </message>
    <message>
        <source>curves and meshes are written as {0}, and tables as {1}</source>
        <translation>Kurven und Meshes werden als {0} geschrieben, Tabellen als {1}</translation>
    </message>
    <message>
        <source>target {0}</source>
        <translation>Ziel {0}</translation>
    </message>
    <message>
        <source>target {0} of {1}</source>
        <translation>Ziel {0} von {1}</translation>
    </message>
    <message>
        <source>this leads to {0}, outside the document&apos;s folder</source>
        <translation>dies führt zu {0}, außerhalb des Dokumentordners</translation>
    </message>
    <message>
        <source>this is a spreadsheet or an archive, not text; save it as CSV</source>
        <translation>dies ist eine Tabellenkalkulation oder ein Archiv, kein Text; speichern Sie die Datei als CSV</translation>
    </message>
    <message>
        <source>there would be more copies than the limit of {0}; space them further apart</source>
        <translation>die Zahl der Kopien würde die Grenze von {0} überschreiten; vergrößern Sie ihren Abstand</translation>
    </message>
    <message>
        <source>there would be more triangles than the limit of {0}; use a wider spacing or tolerance, or a simpler shape</source>
        <translation>die Zahl der Dreiecke würde die Grenze von {0} überschreiten; verwenden Sie mehr Abstand oder Toleranz oder eine einfachere Form</translation>
    </message>
    <message>
        <source>nothing is built, because its shape has no size or does not fit in its range</source>
        <translation>es wird nichts gebaut, weil die Form keine Größe hat oder nicht in ihren Bereich passt</translation>
    </message>
    <message>
        <source>the copies leave a gap of {0:.3f} m at the end</source>
        <translation>die Kopien lassen am Ende eine Lücke von {0:.3f} m</translation>
    </message>
    <message>
        <source>{0}: files cannot be read here</source>
        <translation>{0}: hier können keine Dateien gelesen werden</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot;: {1}</source>
        <translation>Spline „{0}“: {1}</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Left kerb</source>
        <translation>Linker Bordstein</translation>
    </message>
    <message>
        <source>Right kerb</source>
        <translation>Rechter Bordstein</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>Linke Schiene</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>Rechte Schiene</translation>
    </message>
    <message>
        <source>Sleepers</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Rohr</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Tunnel floor</source>
        <translation>Tunnelboden</translation>
    </message>
    <message>
        <source>Top rail</source>
        <translation>Oberer Riegel</translation>
    </message>
    <message>
        <source>Bottom rail</source>
        <translation>Unterer Riegel</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>the spline has no points, so there is nothing to sample</source>
        <translation>der Spline hat keine Punkte, daher gibt es nichts abzutasten</translation>
    </message>
    <message>
        <source>a step of {0} m gives {1} samples, over the limit of {2}</source>
        <translation>ein Schritt von {0} m ergibt {1} Samples, mehr als die Grenze von {2}</translation>
    </message>
    <message>
        <source>use fewer samples, or a larger interval or tolerance</source>
        <translation>verwenden Sie weniger Samples, ein größeres Intervall oder eine größere Toleranz</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the table to {1} entries, over the limit of {2}: {3}</source>
        <translation>Spline „{0}“ bringt die Tabelle auf {1} Einträge, über die Grenze von {2}: {3}</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached because of the sharp corner {1:.2f} m along the curve; round it off or raise the tolerance</source>
        <translation>eine Toleranz von {0} m ist wegen der scharfen Ecke bei {1:.2f} m auf der Kurve nicht erreichbar; runden Sie sie ab oder erhöhen Sie die Toleranz</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached: {1:.0f} m from the origin, float32 rounds by up to {2:.2g} m, so the table is good to {3:.2g} m. Move the curve nearer the origin (--origin=auto) or raise the tolerance</source>
        <translation>eine Toleranz von {0} m ist nicht erreichbar: {1:.0f} m vom Ursprung rundet float32 um bis zu {2:.2g} m, die Tabelle ist also auf {3:.2g} m genau. Rücken Sie die Kurve näher an den Ursprung (--origin=auto) oder erhöhen Sie die Toleranz</translation>
    </message>
    <message>
        <source>there is no room to ease this bend enough; move its points apart</source>
        <translation>der Platz reicht nicht, um diese Biegung genug zu entschärfen; rücken Sie ihre Punkte auseinander</translation>
    </message>
    <message>
        <source>Ease the bend</source>
        <translation>Biegung entschärfen</translation>
    </message>
    <message>
        <source>Extrusion {0}</source>
        <translation>Extrusion {0}</translation>
    </message>
    <message>
        <source>There is a sharp corner here, and the least radius allowed is {0} m.</source>
        <translation>Hier ist eine scharfe Ecke, und der kleinste erlaubte Radius ist {0} m.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Ecke abrunden</translation>
    </message>
    <message>
        <source>The bend tightens to a radius of {0:.3g} m, and the least allowed is {1} m.</source>
        <translation>Die Biegung verengt sich auf einen Radius von {0:.3g} m, erlaubt sind mindestens {1} m.</translation>
    </message>
    <message>
        <source>The slope reaches {0:.1f}° here, and the most allowed is {1}°.</source>
        <translation>Die Steigung erreicht hier {0:.1f}°, erlaubt sind höchstens {1}°.</translation>
    </message>
    <message>
        <source>The curve doubles back between points {0} and {1}.</source>
        <translation>Die Kurve läuft zwischen den Punkten {0} und {1} zurück.</translation>
    </message>
    <message>
        <source>A short segment beside a long one makes it overshoot.</source>
        <translation>Ein kurzes Segment neben einem langen lässt sie überschwingen.</translation>
    </message>
    <message>
        <source>Use bounded tangents</source>
        <translation>Begrenzte Tangenten verwenden</translation>
    </message>
    <message>
        <source>Their handles reach past each other.</source>
        <translation>Ihre Griffe reichen aneinander vorbei.</translation>
    </message>
    <message>
        <source>Shorten the handles</source>
        <translation>Griffe kürzen</translation>
    </message>
    <message>
        <source>A handle points the wrong way.</source>
        <translation>Ein Griff zeigt in die falsche Richtung.</translation>
    </message>
    <message>
        <source>Make the points Auto</source>
        <translation>Punkte auf Auto stellen</translation>
    </message>
    <message>
        <source>It overshoots a point and returns.</source>
        <translation>Sie schießt über einen Punkt hinaus und kehrt zurück.</translation>
    </message>
    <message>
        <source>Straighten the segment</source>
        <translation>Segment begradigen</translation>
    </message>
    <message>
        <source>The curve turns straight back on itself at point {0}.</source>
        <translation>Die Kurve macht an Punkt {0} auf der Stelle kehrt.</translation>
    </message>
    <message>
        <source>Make the point Auto</source>
        <translation>Punkt auf Auto stellen</translation>
    </message>
    <message>
        <source>Points {0} and {1} are in the same place.</source>
        <translation>Die Punkte {0} und {1} liegen an derselben Stelle.</translation>
    </message>
    <message>
        <source>Points {0} to {1} are all in the same place.</source>
        <translation>Die Punkte {0} bis {1} liegen alle an derselben Stelle.</translation>
    </message>
    <message>
        <source>Merge the points</source>
        <translation>Punkte verschmelzen</translation>
    </message>
    <message>
        <source>The loop closes with a kink of {0:.0f}°, because the first point&apos;s handles are not in line. Make the point Linear if a corner is meant.</source>
        <translation>Die Schleife schließt mit einem Knick von {0:.0f}°, weil die Griffe des ersten Punkts nicht auf einer Linie liegen. Stellen Sie den Punkt auf Linear, wenn eine Ecke gewollt ist.</translation>
    </message>
    <message>
        <source>Line up the handles</source>
        <translation>Griffe ausrichten</translation>
    </message>
    <message>
        <source>The ends meet, but the spline is not closed, so they meet with a kink of {0:.0f}°.</source>
        <translation>Die Enden treffen sich, doch der Spline ist nicht geschlossen, daher entsteht ein Knick von {0:.0f}°.</translation>
    </message>
    <message>
        <source>Close it smoothly</source>
        <translation>Glatt schließen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>„{0}“ braucht die Datei {1}, die nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>Do without the texture</source>
        <translation>Auf die Textur verzichten</translation>
    </message>
    <message>
        <source>Use a box instead</source>
        <translation>Stattdessen Quader verwenden</translation>
    </message>
    <message>
        <source>The spline has no points, so there is nothing to follow or build along.</source>
        <translation>Der Spline hat keine Punkte, daher kann ihm nichts folgen und nichts daran gebaut werden.</translation>
    </message>
    <message>
        <source>The spline has only one point, so there is nothing to follow or build along.</source>
        <translation>Der Spline hat nur einen Punkt, daher kann ihm nichts folgen und nichts daran gebaut werden.</translation>
    </message>
    <message>
        <source>All the points are in one place, so the spline has no length.</source>
        <translation>Alle Punkte liegen an einer Stelle, daher hat der Spline keine Länge.</translation>
    </message>
    <message>
        <source>The spline is scaled to nothing, so it has no length.</source>
        <translation>Der Spline ist auf null skaliert und hat daher keine Länge.</translation>
    </message>
    <message>
        <source>Up flips</source>
        <translation>Oben kippt um</translation>
    </message>
    <message>
        <source>Ends upside down</source>
        <translation>Endet kopfüber</translation>
    </message>
    <message>
        <source>Doubles back</source>
        <translation>Läuft zurück</translation>
    </message>
    <message>
        <source>Repeated point</source>
        <translation>Doppelter Punkt</translation>
    </message>
    <message>
        <source>Kink at the seam</source>
        <translation>Knick an der Naht</translation>
    </message>
    <message>
        <source>Coarse table</source>
        <translation>Grobe Tabelle</translation>
    </message>
    <message>
        <source>No length</source>
        <translation>Keine Länge</translation>
    </message>
    <message>
        <source>Missing file</source>
        <translation>Datei fehlt</translation>
    </message>
    <message>
        <source>Too tight</source>
        <translation>Zu eng</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Zu steil</translation>
    </message>
    <message>
        <source>at {0:.1f} m</source>
        <translation>bei {0:.1f} m</translation>
    </message>
    <message>
        <source>{0:.1f} to {1:.1f} m</source>
        <translation>{0:.1f} bis {1:.1f} m</translation>
    </message>
    <message>
        <source>The reference &quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>Die Referenz „{0}“ braucht die Datei {1}, die nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>Set the up mode to Level</source>
        <translation>Oben-Modus auf Niveau stellen</translation>
    </message>
    <message>
        <source>Set the up mode to Transport</source>
        <translation>Oben-Modus auf Transport stellen</translation>
    </message>
    <message>
        <source>The curve passes through vertical here, and the Reference up mode spins it round to keep it upright.</source>
        <translation>Die Kurve geht hier durch die Senkrechte, und der Oben-Modus Referenz dreht sie herum, um sie aufrecht zu halten.</translation>
    </message>
    <message>
        <source>The loop would close upside down, so it turns over here, all in {0:.2g} m.</source>
        <translation>Die Schleife würde kopfüber schließen, daher dreht sie sich hier auf nur {0:.2g} m um.</translation>
    </message>
    <message>
        <source>The corner at point {0} leans past vertical, so up jumps to the other side.</source>
        <translation>Die Ecke an Punkt {0} neigt sich über die Senkrechte hinaus, daher springt der Oben-Vektor auf die andere Seite.</translation>
    </message>
    <message>
        <source>The curve goes over the top and never comes back, so it ends upside down.</source>
        <translation>Die Kurve überschlägt sich und kehrt nie zurück, daher endet sie kopfüber.</translation>
    </message>
    <message>
        <source>Roll it upright</source>
        <translation>Aufrecht rollen</translation>
    </message>
    <message>
        <source>choose a point that is not an end of the spline to split at</source>
        <translation>wählen Sie zum Teilen einen Punkt, der kein Ende des Splines ist</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so it has no end to join; split it first</source>
        <translation>„{0}“ ist geschlossen und hat daher kein Ende zum Verbinden; teilen Sie den Spline zuerst</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no points</source>
        <translation>„{0}“ hat keine Punkte</translation>
    </message>
    <message>
        <source>A new segment crosses the gap of {0:.4g} m.</source>
        <translation>Ein neues Segment überbrückt die Lücke von {0:.4g} m.</translation>
    </message>
    <message>
        <source>Both pairs of ends met, so the spline is now closed.</source>
        <translation>Beide Endenpaare trafen sich, daher ist der Spline jetzt geschlossen.</translation>
    </message>
    <message>
        <source>only a closed spline can start at another point</source>
        <translation>nur ein geschlossener Spline kann an einem anderen Punkt beginnen</translation>
    </message>
    <message>
        <source>the spline needs two points before it can be subdivided</source>
        <translation>der Spline braucht zwei Punkte, bevor er unterteilt werden kann</translation>
    </message>
    <message>
        <source>The spline&apos;s up took on the transform&apos;s turn.</source>
        <translation>Der Oben-Vektor des Splines hat die Drehung der Transformation übernommen.</translation>
    </message>
    <message>
        <source>The transform was applied, because it scales an axis to nothing.</source>
        <translation>Die Transformation wurde angewendet, weil sie eine Achse auf null skaliert.</translation>
    </message>
    <message>
        <source>One point became User, to keep the shape.</source>
        <translation>Ein Punkt wurde auf Manuell gestellt, um die Form zu erhalten.</translation>
    </message>
    <message>
        <source>{0} points became User, to keep the shape.</source>
        <translation>{0} Punkte wurden auf Manuell gestellt, um die Form zu erhalten.</translation>
    </message>
    <message>
        <source>the spline has no length, so it has no sides</source>
        <translation>der Spline hat keine Länge und daher keine Seiten</translation>
    </message>
    <message>
        <source>The offset is wider than {0} of the bends, so it has a corner there.</source>
        <translation>Der Versatz ist für {0} der Biegungen zu breit und hat dort eine Ecke.</translation>
    </message>
    <message>
        <source>there is no point between the ends to smooth</source>
        <translation>zwischen den Enden gibt es keinen Punkt zum Glätten</translation>
    </message>
    <message>
        <source>the spline has no length to bank</source>
        <translation>der Spline hat keine Länge, die sich neigen ließe</translation>
    </message>
    <message>
        <source>The limit of {0}° holds back {1} of the points.</source>
        <translation>Die Grenze von {0}° beschränkt {1} der Punkte.</translation>
    </message>
    <message>
        <source>Roll and scale now blend smoothly.</source>
        <translation>Rollwinkel und Skalierung haben jetzt glatte Übergänge.</translation>
    </message>
    <message>
        <source>Roll was solved again, so that up stays as it was.</source>
        <translation>Der Rollwinkel wurde neu berechnet, damit der Oben-Vektor unverändert bleibt.</translation>
    </message>
    <message>
        <source>One point was added, to keep up and scale.</source>
        <translation>Ein Punkt wurde hinzugefügt, um Oben-Vektor und Skalierung zu erhalten.</translation>
    </message>
    <message>
        <source>{0} points were added, to keep up and scale.</source>
        <translation>{0} Punkte wurden hinzugefügt, um Oben-Vektor und Skalierung zu erhalten.</translation>
    </message>
    <message>
        <source>Up or scale jumps in one place, and now does so over a millimetre.</source>
        <translation>Oben-Vektor oder Skalierung springt an einer Stelle, jetzt über einen Millimeter verteilt.</translation>
    </message>
    <message>
        <source>the spline has no corner to round</source>
        <translation>der Spline hat keine Ecke zum Abrunden</translation>
    </message>
    <message>
        <source>no selected point is a corner</source>
        <translation>kein ausgewählter Punkt ist eine Ecke</translation>
    </message>
    <message>
        <source>There was room only for a smaller radius at {0} of the corners.</source>
        <translation>An {0} der Ecken reichte der Platz nur für einen kleineren Radius.</translation>
    </message>
    <message>
        <source>that would take {0} points, over the limit of {1}</source>
        <translation>dafür wären {0} Punkte nötig, mehr als die Grenze von {1}</translation>
    </message>
    <message>
        <source>No point can be spared within {0} m.</source>
        <translation>Innerhalb von {0} m ist kein Punkt entbehrlich.</translation>
    </message>
    <message>
        <source>The spline has no length to resample.</source>
        <translation>Der Spline hat keine Länge, die sich neu abtasten ließe.</translation>
    </message>
    <message>
        <source>Corners kept their points, so the spacing is even between corners.</source>
        <translation>Ecken haben ihre Punkte behalten, daher ist der Abstand zwischen den Ecken gleichmäßig.</translation>
    </message>
    <message>
        <source>The curve moved by up to {0:.2f} m.</source>
        <translation>Die Kurve hat sich um bis zu {0:.2f} m verschoben.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>Select, and move with the gizmo.</source>
        <translation>Auswählen und mit dem Gizmo verschieben.</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Select, and rotate with the gizmo.</source>
        <translation>Auswählen und mit dem Gizmo drehen.</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Select, and scale with the gizmo.</source>
        <translation>Auswählen und mit dem Gizmo skalieren.</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>Sti&amp;ft</translation>
    </message>
    <message>
        <source>Click to place points, or drag for handles. Click the first point to close the loop.</source>
        <translation>Klicken setzt Punkte, Ziehen erzeugt Griffe. Ein Klick auf den ersten Punkt schließt die Schleife.</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>F&amp;reihand</translation>
    </message>
    <message>
        <source>Draw a stroke, which becomes a spline with few points.</source>
        <translation>Einen Strich zeichnen, der zu einem Spline mit wenigen Punkten wird.</translation>
    </message>
    <message>
        <source>&amp;Grab</source>
        <translation>&amp;Greifen</translation>
    </message>
    <message>
        <source>Move, rotate or scale without holding a button. X, Y or Z locks an axis, and a number sets the amount.</source>
        <translation>Verschieben, drehen oder skalieren, ohne eine Taste zu halten. X, Y oder Z legt die Achse fest, eine Zahl den Betrag.</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>&amp;Einrasten</translation>
    </message>
    <message>
        <source>Snap while dragging. Holding Ctrl does the opposite.</source>
        <translation>Beim Ziehen einrasten. Gedrückte Strg-Taste kehrt das um.</translation>
    </message>
    <message>
        <source>S&amp;oft Falloff</source>
        <translation>&amp;Weicher Abfall</translation>
    </message>
    <message>
        <source>Nearby points follow a drag in part. The wheel sets how far.</source>
        <translation>Nahe Punkte folgen dem Ziehen teilweise. Das Mausrad bestimmt die Reichweite.</translation>
    </message>
    <message>
        <source>Gizmo &amp;Axes</source>
        <translation>Gizmo-&amp;Achsen</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>Die Achsen des Gizmos</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>The gizmo follows the world&apos;s axes.</source>
        <translation>Das Gizmo folgt den Weltachsen.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>The gizmo follows the spline&apos;s transform.</source>
        <translation>Das Gizmo folgt der Transformation des Splines.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The gizmo follows the curve: right, up and along.</source>
        <translation>Das Gizmo folgt der Kurve: rechts, oben und längs.</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Einrasten an</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Rasterschritt</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>Winkelschritt</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Andere Punkte</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>Andere Kurven</translation>
    </message>
    <message>
        <source>Soft falloff</source>
        <translation>Weicher Abfall</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Options for snapping, surfaces and falloff</source>
        <translation>Optionen für Einrasten, Oberflächen und Abfall</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Punkte verschieben</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>Punkt drehen</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>Punkte drehen</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>Punkt skalieren</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>Punkte skalieren</translation>
    </message>
    <message>
        <source>X, Y, Z: lock to an axis   ·   Type an amount   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>X, Y, Z: auf Achse beschränken   ·   Betrag eintippen   ·   Strg: einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>A shader would read nothing, because there are no splines.</source>
        <translation>Ein Shader würde nichts lesen, weil es keine Splines gibt.</translation>
    </message>
    <message>
        <source>Add a Spline</source>
        <translation>Spline hinzufügen</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because its Send To GPU is off.</source>
        <translation>Ein Shader kann „%1“ nicht lesen, weil „An GPU senden“ dafür aus ist.</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because it is not enabled.</source>
        <translation>Ein Shader kann „%1“ nicht lesen, weil der Spline nicht aktiviert ist.</translation>
    </message>
    <message>
        <source>Enable Spline</source>
        <translation>Spline aktivieren</translation>
    </message>
    <message>
        <source>A shader would read nothing from “%1”, because it has no points.</source>
        <translation>Ein Shader würde aus „%1“ nichts lesen, weil der Spline keine Punkte hat.</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is uploaded, but hidden in the view.</source>
        <translation>„%1“ ist hochgeladen, aber in der Ansicht ausgeblendet.</translation>
    </message>
    <message>
        <source>Use Fewer Entries</source>
        <translation>Weniger Einträge nutzen</translation>
    </message>
    <message>
        <source>Uploaded tables</source>
        <translation>Hochgeladene Tabellen</translation>
    </message>
    <message>
        <source>For the colours, and for fitting.</source>
        <translation>Für die Farben und zum Anpassen.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Fit to Tolerance</source>
        <translation>An Toleranz anpassen</translation>
    </message>
    <message>
        <source>Gives the active spline the fewest entries that stay within the tolerance.</source>
        <translation>Gibt dem aktiven Spline so wenige Einträge, wie die Toleranz erlaubt.</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>Alle anpassen</translation>
    </message>
    <message>
        <source>Does the same for every uploaded spline.</source>
        <translation>Tut dasselbe für jeden hochgeladenen Spline.</translation>
    </message>
    <message>
        <source>Read by compute shaders, as in a game.</source>
        <translation>Von Compute-Shadern gelesen, wie im Spiel.</translation>
    </message>
    <message>
        <source>No OpenGL 4.3, so this runs on the CPU.</source>
        <translation>Kein OpenGL 4.3, daher läuft dies auf der CPU.</translation>
    </message>
    <message>
        <source>The preview has stopped: %1</source>
        <translation>Die Vorschau wurde angehalten: %1</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Wird gebacken…</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>over %1 mm</source>
        <translation>über %1 mm</translation>
    </message>
    <message>
        <source>Uploaded splines</source>
        <translation>Hochgeladene Splines</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The index that a shader passes. It changes as splines come and go.</source>
        <translation>Der Index, den ein Shader übergibt. Er ändert sich, wenn Splines hinzukommen oder wegfallen.</translation>
    </message>
    <message>
        <source>For FindSplineById. It lasts.</source>
        <translation>Für FindSplineById. Sie bleibt gleich.</translation>
    </message>
    <message>
        <source>The furthest that a blend of two entries gets from the true curve.</source>
        <translation>Die größte Abweichung einer Interpolation zweier Einträge von der exakten Kurve.</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>&amp;Indizes</translation>
    </message>
    <message>
        <source>Number the active spline&apos;s points.</source>
        <translation>Die Punkte des aktiven Splines nummerieren.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Show the grid and the axes.</source>
        <translation>Das Raster und die Achsen anzeigen.</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>Aus&amp;wahl einpassen</translation>
    </message>
    <message>
        <source>Fill the view with the selection, or with everything.</source>
        <translation>Die Ansicht mit der Auswahl oder mit allem füllen.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Perspektive</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>Look straight down.</source>
        <translation>Senkrecht nach unten blicken.</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorne</translation>
    </message>
    <message>
        <source>Look along −Z.</source>
        <translation>Entlang −Z blicken.</translation>
    </message>
    <message>
        <source>Look along −X.</source>
        <translation>Entlang −X blicken.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Put the panels back where they began.</source>
        <translation>Die Panels an ihre ursprünglichen Plätze zurücksetzen.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>Befehl &amp;suchen…</translation>
    </message>
    <message>
        <source>Search every command by name.</source>
        <translation>Alle Befehle nach Namen durchsuchen.</translation>
    </message>
    <message>
        <source>&amp;About Batten</source>
        <translation>Über &amp;Batten</translation>
    </message>
    <message>
        <source>About Batten</source>
        <translation>Über Batten</translation>
    </message>
    <message>
        <source>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;A spline editor for roads, rails, rivers and camera paths.&lt;p&gt;Free software under the MIT licence.</source>
        <translation>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;Ein Spline-Editor für Straßen, Gleise, Flüsse und Kamerapfade.&lt;p&gt;Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>%1[*] – Batten</source>
        <translation>%1[*] – Batten</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Dafür reicht der Speicher nicht aus.</translation>
    </message>
    <message>
        <source>Grid %1 m</source>
        <translation>Raster %1 m</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>Arrows face out</source>
        <translation>Pfeile zeigen nach außen</translation>
    </message>
    <message>
        <source>With a texture, only its opacity counts</source>
        <translation>Mit einer Textur zählt nur ihre Deckkraft</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Road with markings</source>
        <translation>Straße mit Markierung</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Wood, grain across</source>
        <translation>Holz, quer gemasert</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Red and white stripes</source>
        <translation>Rot-weiße Streifen</translation>
    </message>
    <message>
        <source>A built-in texture, tinted by the colour. It is exported as an image.</source>
        <translation>Eine eingebaute Textur, mit der Farbe getönt. Sie wird als Bild exportiert.</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, because autosave failed. %1</source>
        <translation>Bei einem Absturz ginge ungespeicherte Arbeit verloren, weil das automatische Speichern fehlschlug. %1</translation>
    </message>
    <message>
        <source>&amp;Extrusion</source>
        <translation>&amp;Extrusion</translation>
    </message>
    <message>
        <source>Sweep a profile along the active spline.</source>
        <translation>Ein Profil entlang des aktiven Splines ziehen.</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>&amp;Quader</translation>
    </message>
    <message>
        <source>Place copies of a box along the active spline.</source>
        <translation>Kopien eines Quaders entlang des aktiven Splines platzieren.</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>&amp;Modell…</translation>
    </message>
    <message>
        <source>Place copies of a model along the active spline.</source>
        <translation>Kopien eines Modells entlang des aktiven Splines platzieren.</translation>
    </message>
    <message>
        <source>&amp;Built Part</source>
        <translation>&amp;Bauteil</translation>
    </message>
    <message>
        <source>D&amp;uplicate Part</source>
        <translation>Teil &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete Part</source>
        <translation>Teil &amp;löschen</translation>
    </message>
    <message>
        <source>Save Parts as a &amp;Preset…</source>
        <translation>Teile als &amp;Vorlage speichern…</translation>
    </message>
    <message>
        <source>Keep the active spline&apos;s parts, to put on others.</source>
        <translation>Die Teile des aktiven Splines für andere Splines aufbewahren.</translation>
    </message>
    <message>
        <source>Choose an extrusion in the Build panel first.</source>
        <translation>Wählen Sie zuerst eine Extrusion im Panel „Aufbau“.</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>Vorlage entfernen</translation>
    </message>
    <message>
        <source>+ Boxes</source>
        <translation>+ Quader</translation>
    </message>
    <message>
        <source>Place copies of a box along the spline</source>
        <translation>Kopien eines Quaders entlang des Splines platzieren</translation>
    </message>
    <message>
        <source>+ Model…</source>
        <translation>+ Modell…</translation>
    </message>
    <message>
        <source>Place copies of a model along the spline, or bend it</source>
        <translation>Kopien eines Modells entlang des Splines platzieren oder es biegen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Place a Model</source>
        <translation>Modell platzieren</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Modelle (*.%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Modell wird gelesen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aus&amp;schneiden</translation>
    </message>
    <message>
        <source>Move the selected points or splines to the clipboard.</source>
        <translation>Die ausgewählten Punkte oder Splines in die Zwischenablage verschieben.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active spline, as text that any Batten window can paste.</source>
        <translation>Die Auswahl, sonst den aktiven Spline, als Text kopieren, den jedes Batten-Fenster einfügen kann.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Points go in beside a lone selected point, and otherwise make a new spline.</source>
        <translation>Punkte werden neben einem einzeln ausgewählten Punkt eingefügt, sonst bilden sie einen neuen Spline.</translation>
    </message>
    <message>
        <source>Pasted where it was copied from. Press G to move it, or F to see it.</source>
        <translation>An der ursprünglichen Stelle eingefügt. Drücken Sie G zum Verschieben oder F zum Ansehen.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Copy and paste the selection, and leave the clipboard alone.</source>
        <translation>Die Auswahl kopieren und einfügen, ohne die Zwischenablage zu ändern.</translation>
    </message>
    <message>
        <source>The copy lies on the original. Press G to move it.</source>
        <translation>Die Kopie liegt auf dem Original. Drücken Sie G, um sie zu verschieben.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Curvature Com&amp;b</source>
        <translation>&amp;Krümmungskamm</translation>
    </message>
    <message>
        <source>Draw teeth on the active spline, longer where it bends more tightly.</source>
        <translation>Zinken am aktiven Spline zeichnen, die umso länger sind, je enger er sich biegt.</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>Hier teilen</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>&amp;Vom Datenträger neu laden</translation>
    </message>
    <message>
        <source>Read the file again. Undo brings back what is here now.</source>
        <translation>Die Datei erneut lesen. Rückgängig stellt den jetzigen Stand wieder her.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Save will ask before it replaces the file.</source>
        <translation>Beim Speichern wird nachgefragt, bevor die Datei ersetzt wird.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes too.</source>
        <translation>Ein anderes Programm hat %1 geändert, und auch Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. It is still open here, and Save writes it again.</source>
        <translation>%1 wurde verschoben oder gelöscht. Die Datei ist hier noch geöffnet, und Speichern schreibt sie erneut.</translation>
    </message>
    <message>
        <source>%1 is no longer a Batten document, so it was not reloaded.</source>
        <translation>%1 ist kein Batten-Dokument mehr und wurde daher nicht neu geladen.</translation>
    </message>
    <message>
        <source>Add a point 4 m past the last one, or 64 px in 2D mode.</source>
        <translation>Einen Punkt 4 m hinter dem letzten hinzufügen, im 2D-Modus 64 px.</translation>
    </message>
    <message>
        <source>A table&apos;s error is that of straight lines between its entries; more entries lessen it.</source>
        <translation>Der Fehler einer Tabelle ist der von Geraden zwischen ihren Einträgen; mehr Einträge verringern ihn.</translation>
    </message>
    <message>
        <source>A mesh&apos;s error comes from its extrusions&apos; spacing, in the Build panel.</source>
        <translation>Der Fehler eines Meshes ergibt sich aus dem Abstand seiner Extrusionen im Panel „Aufbau“.</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>&amp;2D-Modus</translation>
    </message>
    <message>
        <source>Lock the document to a plane, in pixels, for paths in a 2D game.</source>
        <translation>Das Dokument auf eine Ebene in Pixeln festlegen, für Pfade in einem 2D-Spiel.</translation>
    </message>
    <message>
        <source>New &amp;2D Document</source>
        <translation>Neues &amp;2D-Dokument</translation>
    </message>
    <message>
        <source>Start a document for paths in a 2D game, in a new tab.</source>
        <translation>Ein Dokument für Pfade in einem 2D-Spiel in einem neuen Tab beginnen.</translation>
    </message>
    <message>
        <source>Drop an image here to trace it, then press P to draw. Positions are its pixels.</source>
        <translation>Legen Sie hier ein Bild zum Nachzeichnen ab und drücken Sie P zum Zeichnen. Positionen sind dessen Pixel.</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>gerade</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>has corners</source>
        <translation>hat Ecken</translation>
    </message>
    <message>
        <source>least %1</source>
        <translation>min. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Querneigung</translation>
    </message>
    <message>
        <source>G, seat</source>
        <translation>G, Sitz</translation>
    </message>
    <message>
        <source>G, side</source>
        <translation>G, seitlich</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Grap&amp;h</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>Plot height, slope, radius, bank and g-force along the active spline.</source>
        <translation>Höhe, Steigung, Radius, Querneigung und g-Kraft entlang des aktiven Splines darstellen.</translation>
    </message>
    <message>
        <source>Graph along the spline</source>
        <translation>Diagramm entlang des Splines</translation>
    </message>
    <message>
        <source>Click: select the nearest point   ·   Double-click: frame the place   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>Klick: nächstgelegenen Punkt auswählen   ·   Doppelklick: Stelle einpassen   ·   Mausrad: zoomen   ·   Ziehen: schwenken</translation>
    </message>
    <message>
        <source>Draw or select a spline to see its height, slope, radius, bank and g-force.</source>
        <translation>Zeichnen oder wählen Sie einen Spline, um Höhe, Steigung, Radius, Querneigung und g-Kraft zu sehen.</translation>
    </message>
    <message>
        <source>This folder has %1 already. Replace what is there?</source>
        <translation>Dieser Ordner enthält bereits %1. Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>Choose a Folder for the %1</source>
        <translation>Ordner wählen: %1</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>%1 in %2 gespeichert</translation>
    </message>
    <message>
        <source>Save a Rea&amp;der or Add-on</source>
        <translation>&amp;Leser oder Add-on speichern</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Of all the splines together.</source>
        <translation>Von allen Splines zusammen.</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>Entlang X, Y und Z.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>%1 geschlossen</translation>
    </message>
    <message>
        <source>%1 open, %2 closed</source>
        <translation>%1 offen, %2 geschlossen</translation>
    </message>
    <message>
        <source>The curves are %1 from the origin, where engines lose precision. Set Origin to their middle.</source>
        <translation>Die Kurven liegen %1 vom Ursprung entfernt, wo Engines ungenau werden. Setzen Sie „Ursprung“ auf ihre Mitte.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>&amp;Close into loops</source>
        <translation>Zu Schleifen &amp;schließen</translation>
    </message>
    <message>
        <source>Join the end of each curve to its start.</source>
        <translation>Das Ende jeder Kurve mit ihrem Anfang verbinden.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The column that holds the file&apos;s %1 coordinate.</source>
        <translation>Die Spalte mit der %1-Koordinate der Datei.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>Kilometer</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>What the file&apos;s numbers measure.</source>
        <translation>Was die Zahlen der Datei messen.</translation>
    </message>
    <message>
        <source>Metres in one of the file&apos;s units.</source>
        <translation>Meter je Einheit der Datei.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Oben-Achse</translation>
    </message>
    <message>
        <source>Y, as in glTF and Godot</source>
        <translation>Y, wie in glTF und Godot</translation>
    </message>
    <message>
        <source>Z, as in Blender and maps</source>
        <translation>Z, wie in Blender und Karten</translation>
    </message>
    <message>
        <source>The axis that points up in the file. It becomes Batten&apos;s Y.</source>
        <translation>Die Achse, die in der Datei nach oben zeigt. Sie wird in Batten zu Y.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Middle of the curves</source>
        <translation>Mitte der Kurven</translation>
    </message>
    <message>
        <source>A given place</source>
        <translation>Bestimmte Stelle</translation>
    </message>
    <message>
        <source>The place that becomes (0, 0, 0).</source>
        <translation>Die Stelle, die zu (0, 0, 0) wird.</translation>
    </message>
    <message>
        <source>In Batten&apos;s axes and metres.</source>
        <translation>In den Achsen von Batten und in Metern.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Add the curves of another file to this document.</source>
        <translation>Die Kurven einer anderen Datei zu diesem Dokument hinzufügen.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Choose the columns to read: %1.</source>
        <translation>Wählen Sie die zu lesenden Spalten: %1.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import Settings for %1</source>
        <translation>Importeinstellungen für %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Erneut importieren</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>Only the splines of %1 were imported, not its references.</source>
        <translation>Aus %1 wurden nur die Splines importiert, nicht die Referenzen.</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>The points to add to each segment</source>
        <translation>Die Punkte, die jedem Segment hinzugefügt werden</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>&amp;Teilen</translation>
    </message>
    <message>
        <source>Cut at the selected points, or with none selected, where you click.</source>
        <translation>An den ausgewählten Punkten schneiden, ohne Auswahl dort, wo Sie klicken.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Verbinden</translation>
    </message>
    <message>
        <source>Merge the selected splines into one, at the selected or the nearest ends.</source>
        <translation>Die ausgewählten Splines an den ausgewählten oder nächstgelegenen Enden zu einem vereinen.</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>&amp;Umkehren</translation>
    </message>
    <message>
        <source>Switch direction, keeping the shape and the bank.</source>
        <translation>Die Richtung wechseln, Form und Querneigung bleiben erhalten.</translation>
    </message>
    <message>
        <source>Set &amp;First Point</source>
        <translation>&amp;Ersten Punkt festlegen</translation>
    </message>
    <message>
        <source>Start a closed loop at the selected point.</source>
        <translation>Eine geschlossene Schleife am ausgewählten Punkt beginnen lassen.</translation>
    </message>
    <message>
        <source>Sub&amp;divide…</source>
        <translation>U&amp;nterteilen…</translation>
    </message>
    <message>
        <source>Add points without changing the shape.</source>
        <translation>Punkte hinzufügen, ohne die Form zu ändern.</translation>
    </message>
    <message>
        <source>Apply &amp;Transform</source>
        <translation>Transformation an&amp;wenden</translation>
    </message>
    <message>
        <source>Move the spline&apos;s position, rotation and scale into its points.</source>
        <translation>Position, Drehung und Skalierung des Splines in seine Punkte übertragen.</translation>
    </message>
    <message>
        <source>Selected points only</source>
        <translation>Nur ausgewählte Punkte</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Y (height)</source>
        <translation>Y (Höhe)</translation>
    </message>
    <message>
        <source>The farthest that the curve may move</source>
        <translation>Wie weit sich die Kurve höchstens verschieben darf</translation>
    </message>
    <message>
        <source>The most that points may be apart, along the curve</source>
        <translation>Der größte Abstand der Punkte entlang der Kurve</translation>
    </message>
    <message>
        <source>Keep corners</source>
        <translation>Ecken behalten</translation>
    </message>
    <message>
        <source>A corner of over 30° keeps its point</source>
        <translation>Eine Ecke von über 30° behält ihren Punkt</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>More passes even out longer wobbles</source>
        <translation>Mehr Durchgänge gleichen längere Wellen aus</translation>
    </message>
    <message>
        <source>Mirror at</source>
        <translation>Spiegeln bei</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>Original behalten</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>As seen along the curve. A negative distance goes to the left.</source>
        <translation>In Kurvenrichtung gesehen. Eine negative Distanz geht nach links.</translation>
    </message>
    <message>
        <source>A new spline</source>
        <translation>Neuer Spline</translation>
    </message>
    <message>
        <source>One on each side</source>
        <translation>Einer je Seite</translation>
    </message>
    <message>
        <source>Move this spline</source>
        <translation>Diesen Spline verschieben</translation>
    </message>
    <message>
        <source>Copy what is built</source>
        <translation>Aufbau kopieren</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>versetzt</translation>
    </message>
    <message>
        <source>Design speed</source>
        <translation>Entwurfstempo</translation>
    </message>
    <message>
        <source>At this speed a rider feels no sideways force</source>
        <translation>Bei diesem Tempo spürt ein Fahrgast keine Seitenkraft</translation>
    </message>
    <message>
        <source>In km/h</source>
        <translation>In km/h</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Steepest bank</source>
        <translation>Max. Neigung</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>Vereinfa&amp;chen…</translation>
    </message>
    <message>
        <source>Use fewer points, within a tolerance.</source>
        <translation>Innerhalb einer Toleranz weniger Punkte verwenden.</translation>
    </message>
    <message>
        <source>R&amp;esample…</source>
        <translation>Neu a&amp;btasten…</translation>
    </message>
    <message>
        <source>Put points at even distances along the curve.</source>
        <translation>Punkte in gleichen Abständen entlang der Kurve setzen.</translation>
    </message>
    <message>
        <source>Sm&amp;ooth…</source>
        <translation>G&amp;lätten…</translation>
    </message>
    <message>
        <source>Relax the points, to even out wobbles.</source>
        <translation>Die Punkte entspannen, um Wellen auszugleichen.</translation>
    </message>
    <message>
        <source>F&amp;latten…</source>
        <translation>Abflac&amp;hen…</translation>
    </message>
    <message>
        <source>Move points onto one height, or one X or Z.</source>
        <translation>Punkte auf eine Höhe oder auf ein X oder Z bringen.</translation>
    </message>
    <message>
        <source>M&amp;irror…</source>
        <translation>&amp;Spiegeln…</translation>
    </message>
    <message>
        <source>Flip the spline, or a copy, across a plane.</source>
        <translation>Den Spline oder eine Kopie an einer Ebene spiegeln.</translation>
    </message>
    <message>
        <source>Ro&amp;und Corners…</source>
        <translation>Ecken ab&amp;runden…</translation>
    </message>
    <message>
        <source>Fillet sharp corners with arcs.</source>
        <translation>Scharfe Ecken mit Bögen verrunden.</translation>
    </message>
    <message>
        <source>P&amp;arallel Offset…</source>
        <translation>&amp;Parallelversatz…</translation>
    </message>
    <message>
        <source>Make a curve beside or above this one.</source>
        <translation>Eine Kurve neben oder über dieser erzeugen.</translation>
    </message>
    <message>
        <source>Auto-&amp;Bank…</source>
        <translation>&amp;Auto-Querneigung…</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Ground (XZ)</source>
        <translation>Boden (XZ)</translation>
    </message>
    <message>
        <source>Front (XY)</source>
        <translation>Vorne (XY)</translation>
    </message>
    <message>
        <source>Side (YZ)</source>
        <translation>Seite (YZ)</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Turns the shape about the vertical</source>
        <translation>Dreht die Form um die Senkrechte</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>A negative angle turns right</source>
        <translation>Ein negativer Winkel biegt nach rechts</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckradius</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Of all the turns together</source>
        <translation>Aller Windungen zusammen</translation>
    </message>
    <message>
        <source>Negative turns go right</source>
        <translation>Negative Windungen gehen nach rechts</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Helix</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>Measured level. Select two points first to hang the cable between them.</source>
        <translation>Waagerecht gemessen. Wählen Sie zuerst zwei Punkte, um das Kabel dazwischen aufzuhängen.</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>Durchhang</translation>
    </message>
    <message>
        <source>How far the middle hangs below the line between the ends</source>
        <translation>Wie tief die Mitte unter der Linie zwischen den Enden hängt</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>How much higher the far end is</source>
        <translation>Um wie viel das ferne Ende höher liegt</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Kabel</translation>
    </message>
    <message>
        <source>Add a straight spline.</source>
        <translation>Einen geraden Spline hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Circle…</source>
        <translation>&amp;Kreis…</translation>
    </message>
    <message>
        <source>Add a closed ring.</source>
        <translation>Einen geschlossenen Ring hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Arc…</source>
        <translation>&amp;Bogen…</translation>
    </message>
    <message>
        <source>Add part of a circle.</source>
        <translation>Einen Teil eines Kreises hinzufügen.</translation>
    </message>
    <message>
        <source>Rounded Rec&amp;tangle…</source>
        <translation>Abgerundetes &amp;Rechteck…</translation>
    </message>
    <message>
        <source>Add a rectangle with round or sharp corners.</source>
        <translation>Ein Rechteck mit runden oder scharfen Ecken hinzufügen.</translation>
    </message>
    <message>
        <source>&amp;Helix…</source>
        <translation>&amp;Helix…</translation>
    </message>
    <message>
        <source>Add a climbing spiral.</source>
        <translation>Eine ansteigende Spirale hinzufügen.</translation>
    </message>
    <message>
        <source>Hanging Ca&amp;ble…</source>
        <translation>Hängendes K&amp;abel…</translation>
    </message>
    <message>
        <source>Add a catenary, which hangs between two points if two are selected.</source>
        <translation>Eine Kettenlinie hinzufügen. Sind zwei Punkte ausgewählt, hängt sie dazwischen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Keep the result (Enter). So does going on to anything else.</source>
        <translation>Das Ergebnis behalten (Eingabe). Das geschieht auch, wenn Sie mit etwas anderem weitermachen.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1: There was nothing to change.</source>
        <translation>%1: Es gab nichts zu ändern.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Von vorne</translation>
    </message>
    <message>
        <source>A square is %1</source>
        <translation>Ein Feld misst %1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode, before the spline&apos;s transform.</source>
        <translation>In Metern, im 2D-Modus in Pixeln, vor der Transformation des Splines.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit preview shows up to %L1 triangles. Hide some splines, or space rings by tolerance.</source>
        <translation>Die Lichtvorschau zeigt bis zu %L1 Dreiecke. Blenden Sie Splines aus oder verteilen Sie die Ringe nach Toleranz.</translation>
    </message>
    <message>
        <source>Delete the spline</source>
        <translation>Spline löschen</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Find File</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>Alle Probleme beheben</translation>
    </message>
    <message>
        <source>What is still in the Problems panel needs editing by hand.</source>
        <translation>Was noch im Panel „Probleme“ steht, muss von Hand bearbeitet werden.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be checked: %2.</source>
        <translation>„%1“ konnte nicht geprüft werden: %2.</translation>
    </message>
    <message>
        <source>Fix the chosen problem, as one undo step</source>
        <translation>Das gewählte Problem beheben, als ein Rückgängig-Schritt</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Say where the missing file is now</source>
        <translation>Angeben, wo die fehlende Datei jetzt liegt</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Alle beheben</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing, as one undo step</source>
        <translation>Jede Korrektur anwenden, die nichts löscht, als ein Rückgängig-Schritt</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Mindestradius</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Max. Steigung</translation>
    </message>
    <message>
        <source>Also list the places that pass this limit</source>
        <translation>Auch die Stellen auflisten, die diese Grenze verletzen</translation>
    </message>
    <message>
        <source>Next Proble&amp;m</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>Open the Problems panel and frame the next problem.</source>
        <translation>Das Panel „Probleme“ öffnen und das nächste Problem einpassen.</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem</source>
        <translation>Problem &amp;beheben</translation>
    </message>
    <message>
        <source>Fix the problem that is chosen in the Problems panel.</source>
        <translation>Das im Panel „Probleme“ gewählte Problem beheben.</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing.</source>
        <translation>Jede Korrektur anwenden, die nichts löscht.</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>Panel „Probleme“ ein- oder ausblenden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problems</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not all checked</source>
        <translation>Nicht alles geprüft</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Problems (first %1 of %L2)</source>
        <translation>Probleme (erste %1 von %L2)</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Beheben: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Resize Profile</source>
        <translation>Profilgröße ändern</translation>
    </message>
    <message>
        <source>Fl&amp;at Profile</source>
        <translation>&amp;Flaches Profil</translation>
    </message>
    <message>
        <source>S&amp;quare Profile</source>
        <translation>&amp;Quadratisches Profil</translation>
    </message>
    <message>
        <source>&amp;Octagonal Profile</source>
        <translation>&amp;Achteckiges Profil</translation>
    </message>
    <message>
        <source>Rou&amp;nd Profile</source>
        <translation>&amp;Rundes Profil</translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half to the Left</source>
        <translation>&amp;Rechte Hälfte nach links spiegeln</translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half to the Right</source>
        <translation>&amp;Linke Hälfte nach rechts spiegeln</translation>
    </message>
    <message>
        <source>&amp;Flip Profile</source>
        <translation>Profil &amp;wenden</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeicherte Arbeit &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Bring back what was open when Batten did not close properly.</source>
        <translation>Zurückholen, was geöffnet war, als Batten nicht ordnungsgemäß beendet wurde.</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>Es gibt nichts wiederherzustellen.</translation>
    </message>
    <message>
        <source>•  %1, as of %2</source>
        <translation>•  %1, Stand %2</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Batten did not close properly, and kept this unsaved work:</source>
        <translation>Batten wurde nicht ordnungsgemäß beendet und hat diese ungespeicherte Arbeit aufbewahrt:</translation>
    </message>
    <message>
        <source>Your files stay as they are until you save.</source>
        <translation>Ihre Dateien bleiben unverändert, bis Sie speichern.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 wird wiederhergestellt</translation>
    </message>
    <message>
        <source>Reference &amp;Mesh…</source>
        <translation>Referenz-&amp;Mesh…</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>Mesh…</translation>
    </message>
    <message>
        <source>Reference &amp;Image…</source>
        <translation>Referenzb&amp;ild…</translation>
    </message>
    <message>
        <source>Add a map or a plan to trace.</source>
        <translation>Eine Karte oder einen Plan zum Nachzeichnen hinzufügen.</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Drape on the Ground</source>
        <translation>Auf den Boden auflegen</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>Auflegen</translation>
    </message>
    <message>
        <source>Drop Points to the Ground</source>
        <translation>Punkte auf den Boden absetzen</translation>
    </message>
    <message>
        <source>Drop Points</source>
        <translation>Punkte absetzen</translation>
    </message>
    <message>
        <source>No curve could be read from %1, so its surfaces were added as a reference to draw on.</source>
        <translation>Aus %1 ließ sich keine Kurve lesen, daher wurden die Flächen als Referenz zum Daraufzeichnen hinzugefügt.</translation>
    </message>
    <message>
        <source>Draping</source>
        <translation>Wird aufgelegt</translation>
    </message>
    <message>
        <source>For fewer, undo, and raise “Drape within” in the References panel.</source>
        <translation>Für weniger machen Sie dies rückgängig und erhöhen Sie „Auflegetoleranz“ im Panel „Referenzen“.</translation>
    </message>
    <message>
        <source>It lies on the ground already.</source>
        <translation>Die Auswahl liegt bereits auf dem Boden.</translation>
    </message>
    <message>
        <source>Add Reference Image</source>
        <translation>Referenzbild hinzufügen</translation>
    </message>
    <message>
        <source>Add Reference Mesh</source>
        <translation>Referenz-Mesh hinzufügen</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>Referenz entfernen</translation>
    </message>
    <message>
        <source>Turn 2D Mode On</source>
        <translation>2D-Modus einschalten</translation>
    </message>
    <message>
        <source>Turn 2D Mode Off</source>
        <translation>2D-Modus ausschalten</translation>
    </message>
    <message>
        <source>Of a mesh&apos;s origin, or an image&apos;s top left corner.</source>
        <translation>Des Ursprungs eines Meshes oder der linken oberen Ecke eines Bildes.</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y. X = −90 stands a Z-up mesh upright.</source>
        <translation>In Grad: um Z, dann X, dann Y. X = −90 richtet ein Mesh mit Z nach oben auf.</translation>
    </message>
    <message>
        <source>0.01 suits a mesh that was made in centimetres.</source>
        <translation>0,01 passt zu einem Mesh, das in Zentimetern erstellt wurde.</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>How much ground one pixel of the image covers.</source>
        <translation>Wie viel Boden ein Pixel des Bildes abdeckt.</translation>
    </message>
    <message>
        <source>From side to side. Setting it scales the reference evenly.</source>
        <translation>Von Seite zu Seite. Eine Änderung skaliert die Referenz gleichmäßig.</translation>
    </message>
    <message>
        <source>Move Reference</source>
        <translation>Referenz verschieben</translation>
    </message>
    <message>
        <source>Rotate Reference</source>
        <translation>Referenz drehen</translation>
    </message>
    <message>
        <source>Scale Reference</source>
        <translation>Referenz skalieren</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Nicht angezeigt: %1.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 Pixel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln Dreieck</numerusform>
            <numerusform>%Ln Dreiecke</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>Re&amp;ferenz</translation>
    </message>
    <message>
        <source>&amp;Frame Reference</source>
        <translation>Referenz ein&amp;passen</translation>
    </message>
    <message>
        <source>Fill the view with it.</source>
        <translation>Die Ansicht damit füllen.</translation>
    </message>
    <message>
        <source>&amp;Move Reference</source>
        <translation>Referenz &amp;verschieben</translation>
    </message>
    <message>
        <source>Drag it into place in the view.</source>
        <translation>In der Ansicht an ihren Platz ziehen.</translation>
    </message>
    <message>
        <source>&amp;Scale Reference by Measuring</source>
        <translation>Referenz durch Messen &amp;skalieren</translation>
    </message>
    <message>
        <source>Drag along something of a known length, and type that length.</source>
        <translation>An etwas bekannter Länge entlangziehen und diese Länge eingeben.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Reference</source>
        <translation>Referenz ein- oder &amp;ausblenden</translation>
    </message>
    <message>
        <source>Points do not land on a hidden reference.</source>
        <translation>Auf einer ausgeblendeten Referenz landen keine Punkte.</translation>
    </message>
    <message>
        <source>Hide Reference</source>
        <translation>Referenz ausblenden</translation>
    </message>
    <message>
        <source>Show Reference</source>
        <translation>Referenz einblenden</translation>
    </message>
    <message>
        <source>&amp;Choose Reference File…</source>
        <translation>Referenzdatei &amp;wählen…</translation>
    </message>
    <message>
        <source>Use another file in the same place, or find one that has moved.</source>
        <translation>Eine andere Datei an derselben Stelle verwenden oder eine verschobene suchen.</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>Referenz &amp;entfernen</translation>
    </message>
    <message>
        <source>Its file stays on the disk.</source>
        <translation>Ihre Datei bleibt auf dem Datenträger.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Rename Reference</source>
        <translation>Referenz umbenennen</translation>
    </message>
    <message>
        <source>Drawing over them</source>
        <translation>Darüber zeichnen</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Dimmer references make the curves stand out.</source>
        <translation>Dunklere Referenzen lassen die Kurven hervortreten.</translation>
    </message>
    <message>
        <source>How far above a surface points land when they are drawn, dragged or draped.</source>
        <translation>Wie hoch über einer Fläche Punkte landen, wenn sie gezeichnet, gezogen oder aufgelegt werden.</translation>
    </message>
    <message>
        <source>Drape within</source>
        <translation>Auflegetoleranz</translation>
    </message>
    <message>
        <source>How far a draped curve may stray from that height between its points. Less takes more points.</source>
        <translation>Wie weit eine aufgelegte Kurve zwischen ihren Punkten von dieser Höhe abweichen darf. Weniger braucht mehr Punkte.</translation>
    </message>
    <message>
        <source>The tick shows it. Double-click to rename it.</source>
        <translation>Das Häkchen blendet sie ein. Doppelklick benennt sie um.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>A reference cannot be shown. %1. Its path is kept, and the References panel can change it.</source>
        <translation>Eine Referenz kann nicht angezeigt werden. %1. Ihr Pfad bleibt erhalten und lässt sich im Panel „Referenzen“ ändern.</translation>
    </message>
    <message>
        <source>Drag in the view to move the reference.</source>
        <translation>Ziehen Sie in der Ansicht, um die Referenz zu verschieben.</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a map&apos;s scale bar.</source>
        <translation>Ziehen Sie an etwas entlang, dessen Länge Sie kennen, etwa der Maßstabsleiste einer Karte.</translation>
    </message>
    <message>
        <source>Drag: move the reference   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Ziehen: Referenz verschieben   ·   Strg: einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: measure a known length   ·   Esc: cancel</source>
        <translation>Ziehen: bekannte Länge messen   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Scale by Measuring</source>
        <translation>Durch Messen skalieren</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in pixels:</source>
        <translation>Wahre Länge der Linie in Pixeln:</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in metres:</source>
        <translation>Wahre Länge der Linie in Metern:</translation>
    </message>
    <message>
        <source>Meshes and images</source>
        <translation>Meshes und Bilder</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Add Reference</source>
        <translation>Referenz hinzufügen</translation>
    </message>
    <message>
        <source>Choose the Reference&apos;s File</source>
        <translation>Datei der Referenz wählen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Set Reference File</source>
        <translation>Referenzdatei festlegen</translation>
    </message>
    <message>
        <source>Drag: select points   ·   Middle drag: pan   ·   Wheel: zoom   ·   F: frame</source>
        <translation>Ziehen: Punkte auswählen   ·   Mitteltaste: schwenken   ·   Mausrad: zoomen   ·   F: einpassen</translation>
    </message>
    <message>
        <source>Click a curve where it should be split.</source>
        <translation>Klicken Sie dort auf eine Kurve, wo sie geteilt werden soll.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode.</source>
        <translation>In Metern, im 2D-Modus in Pixeln.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, %1</source>
        <translation>
            <numerusform>%Ln Eintrag, %1</numerusform>
            <numerusform>%Ln Einträge, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy points or splines first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst Punkte oder Splines.</translation>
    </message>
    <message>
        <source>Nothing was pasted. In the clipboard&apos;s text, {0}</source>
        <translation>Nichts eingefügt. Im Text der Zwischenablage: {0}</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds other text, not points or splines copied from Batten.</source>
        <translation>Nichts eingefügt: Die Zwischenablage enthält anderen Text, keine aus Batten kopierten Punkte oder Splines.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the document on the clipboard has no splines.</source>
        <translation>Nichts eingefügt: Das Dokument in der Zwischenablage hat keine Splines.</translation>
    </message>
    <message>
        <source>That could not be fixed: {0}.</source>
        <translation>Das ließ sich nicht beheben: {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; went from {1} points to {2}.</source>
        <translation>Die Punktzahl von „{0}“ hat sich von {1} auf {2} geändert.</translation>
    </message>
    <message>
        <source>cannot write in this folder</source>
        <translation>in diesen Ordner kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Positions are now in the pixels of {0}.</source>
        <translation>Positionen sind jetzt in den Pixeln von {0} angegeben.</translation>
    </message>
    <message>
        <source>The curves were laid flat. Undo brings their heights back.</source>
        <translation>Die Kurven wurden flach gelegt. Rückgängig stellt ihre Höhen wieder her.</translation>
    </message>
    <message>
        <source>the image is damaged, or too large for the memory</source>
        <translation>das Bild ist beschädigt oder zu groß für den Speicher</translation>
    </message>
    <message>
        <source>a reference must be a .{0} file</source>
        <translation>eine Referenz muss eine Datei vom Typ .{0} sein</translation>
    </message>
    <message>
        <source>select a point that is not an end, or select none and then click the curve</source>
        <translation>wählen Sie einen Punkt, der kein Ende ist, oder wählen Sie keinen und klicken Sie dann auf die Kurve</translation>
    </message>
    <message>
        <source>select two or more splines, or an end point of each, with Shift+click</source>
        <translation>wählen Sie mit Umschalt+Klick mindestens zwei Splines oder je einen Endpunkt</translation>
    </message>
    <message>
        <source>two of the splines must have ends; split a closed one first</source>
        <translation>zwei der Splines müssen Enden haben; teilen Sie zuerst einen geschlossenen</translation>
    </message>
    <message>
        <source>Splines with no free end to join were left alone.</source>
        <translation>Splines ohne freies Ende zum Verbinden blieben unverändert.</translation>
    </message>
    <message>
        <source>select the one point where the loop should start</source>
        <translation>wählen Sie den einen Punkt, an dem die Schleife beginnen soll</translation>
    </message>
    <message>
        <source>The loop is now open, with both its ends at the cut.</source>
        <translation>Die Schleife ist jetzt offen, beide Enden liegen am Schnitt.</translation>
    </message>
    <message>
        <source>an arc needs an angle other than 0</source>
        <translation>ein Bogen braucht einen Winkel ungleich 0</translation>
    </message>
    <message>
        <source>There is room only for a radius of {0:g} m.</source>
        <translation>Der Platz reicht nur für einen Radius von {0:g} m.</translation>
    </message>
    <message>
        <source>a helix needs some part of a turn</source>
        <translation>eine Helix braucht wenigstens einen Teil einer Windung</translation>
    </message>
    <message>
        <source>objects without lines</source>
        <translation>Objekte ohne Linien</translation>
    </message>
    <message>
        <source>a count of {0} is stated, which the file is too small to hold</source>
        <translation>es ist eine Anzahl von {0} angegeben, für die die Datei zu klein ist</translation>
    </message>
    <message>
        <source>its animation curves between keys, but keys are joined by straight lines; export it with the animation sampled</source>
        <translation>ihre Animation verläuft zwischen den Keys gekrümmt, doch Keys werden durch Geraden verbunden; exportieren Sie mit abgetasteter Animation</translation>
    </message>
    <message>
        <source>there is not enough memory for the sizes that the file states, so it may be damaged</source>
        <translation>der Speicher reicht nicht für die in der Datei angegebenen Größen, sie ist also möglicherweise beschädigt</translation>
    </message>
    <message>
        <source>this FBX file is too old; export it as FBX 2011 or later</source>
        <translation>diese FBX-Datei ist zu alt; exportieren Sie sie als FBX 2011 oder neuer</translation>
    </message>
    <message>
        <source>cannot start this part of Batten: {0}</source>
        <translation>dieser Teil von Batten lässt sich nicht starten: {0}</translation>
    </message>
    <message>
        <source>use {0} to choose otherwise</source>
        <translation>mit {0} können Sie anders wählen</translation>
    </message>
    <message>
        <source>columns {0} could each be the same coordinate</source>
        <translation>die Spalten {0} könnten jeweils dieselbe Koordinate sein</translation>
    </message>
    <message>
        <source>column {0} is taken as up</source>
        <translation>Spalte {0} gilt als oben</translation>
    </message>
    <message>
        <source>use {0} and --import-up to choose otherwise</source>
        <translation>mit {0} und --import-up können Sie anders wählen</translation>
    </message>
    <message>
        <source>the coordinates are columns {0}, leaving out {1}</source>
        <translation>die Koordinaten sind die Spalten {0}, ohne {1}</translation>
    </message>
    <message>
        <source>the header says {0}, but numbers are metres unless a scale is given</source>
        <translation>die Kopfzeile nennt {0}, doch Zahlen gelten als Meter, solange keine Skalierung angegeben ist</translation>
    </message>
    <message>
        <source>give one with --import-scale</source>
        <translation>geben Sie eine mit --import-scale an</translation>
    </message>
    <message>
        <source>the coordinates are taken to be columns {0}, because column {1} is the distance along them</source>
        <translation>als Koordinaten gelten die Spalten {0}, weil Spalte {1} die Distanz entlang der Punkte ist</translation>
    </message>
    <message>
        <source>two or three columns of coordinates are needed</source>
        <translation>es werden zwei oder drei Spalten mit Koordinaten benötigt</translation>
    </message>
    <message>
        <source>columns {0} all hold numbers, and no header says which are x, y and z</source>
        <translation>die Spalten {0} enthalten alle Zahlen, und keine Kopfzeile sagt, welche x, y und z sind</translation>
    </message>
    <message>
        <source>no header names the coordinates, so columns {0} are taken as {1}</source>
        <translation>keine Kopfzeile benennt die Koordinaten, daher gelten die Spalten {0} als {1}</translation>
    </message>
    <message>
        <source>line {0}: there are {1} values under {2} headings. If commas are both decimal marks and separators, save the file with semicolons</source>
        <translation>Zeile {0}: unter {2} Überschriften stehen {1} Werte. Wenn Kommas zugleich Dezimal- und Trennzeichen sind, speichern Sie die Datei mit Semikolons</translation>
    </message>
    <message>
        <source>otherwise choose columns with {0}</source>
        <translation>wählen Sie andernfalls Spalten mit {0}</translation>
    </message>
    <message>
        <source>a row has more than {0} cells, where each point needs a row of its own</source>
        <translation>eine Zeile hat mehr als {0} Zellen, doch jeder Punkt braucht eine eigene Zeile</translation>
    </message>
    <message>
        <source>instances of scenes that were not found</source>
        <translation>Instanzen nicht gefundener Szenen</translation>
    </message>
    <message>
        <source>the document is 2D, so spline {0} loses its heights</source>
        <translation>das Dokument ist 2D, daher verliert Spline {0} seine Höhen</translation>
    </message>
    <message>
        <source>other things</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Export its curves with Batten&apos;s Blender add-on, or as OBJ</source>
        <translation>Exportieren Sie die Kurven mit dem Blender-Add-on von Batten oder als OBJ</translation>
    </message>
    <message>
        <source>Save it from Godot as .tres or .tscn</source>
        <translation>Speichern Sie die Datei in Godot als .tres oder .tscn</translation>
    </message>
    <message>
        <source>Save the drawing as plain SVG</source>
        <translation>Speichern Sie die Zeichnung als normales SVG</translation>
    </message>
    <message>
        <source>Save the sheet as CSV</source>
        <translation>Speichern Sie das Tabellenblatt als CSV</translation>
    </message>
    <message>
        <source>Export its curves as OBJ, or a camera&apos;s path as glTF or FBX</source>
        <translation>Exportieren Sie die Kurven als OBJ oder einen Kamerapfad als glTF oder FBX</translation>
    </message>
    <message>
        <source>this is not valid XML: {0}</source>
        <translation>dies ist kein gültiges XML: {0}</translation>
    </message>
    <message>
        <source>recentred on ({0}, {1}, {2})</source>
        <translation>neu zentriert auf ({0}, {1}, {2})</translation>
    </message>
    <message>
        <source>use --origin={0},{1},{2} to do the same to other files</source>
        <translation>mit --origin={0},{1},{2} tun Sie dasselbe für andere Dateien</translation>
    </message>
    <message>
        <source>spline {0}: a roll, a scale or its position is beyond the limit of 1e9</source>
        <translation>Spline {0}: ein Rollwinkel, eine Skalierung oder seine Position überschreitet die Grenze von 1e9</translation>
    </message>
    <message>
        <source>this is only a Git LFS pointer to the file; fetch the file with git lfs pull</source>
        <translation>dies ist nur ein Git-LFS-Zeiger auf die Datei; holen Sie die Datei mit git lfs pull</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files. {1}</source>
        <translation>Batten liest keine .{0}-Dateien. {1}</translation>
    </message>
    <message>
        <source>line {0}: there is no vertex {1}; the file has {2}</source>
        <translation>Zeile {0}: es gibt keinen Vertex {1}; die Datei hat {2}</translation>
    </message>
    <message>
        <source>shapes that are only definitions, such as clip paths, markers and unused symbols</source>
        <translation>Formen, die nur Definitionen sind, etwa Ausschneidepfade, Marker und ungenutzte Symbole</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a length, so it is taken as absent</source>
        <translation>Zeile {0}: {1} ist {2}; das ist keine Länge und gilt daher als nicht angegeben</translation>
    </message>
    <message>
        <source>an image cannot be the page: {0}</source>
        <translation>ein Bild kann nicht als Seite dienen: {0}</translation>
    </message>
    <message>
        <source>the splines claim more points or samples than the table has</source>
        <translation>die Splines beanspruchen mehr Punkte oder Samples, als die Tabelle hat</translation>
    </message>
    <message>
        <source>One point has no surface above or below it, and stayed.</source>
        <translation>Ein Punkt hat keine Fläche über oder unter sich und blieb an seiner Stelle.</translation>
    </message>
    <message>
        <source>{0} points have no surface above or below them, and stayed.</source>
        <translation>{0} Punkte haben keine Fläche über oder unter sich und blieben an ihrer Stelle.</translation>
    </message>
    <message>
        <source>Handles were set to follow the ground.</source>
        <translation>Griffe wurden gesetzt, um dem Boden zu folgen.</translation>
    </message>
    <message>
        <source>One point was added, and handles set, to follow the ground.</source>
        <translation>Ein Punkt wurde hinzugefügt und Griffe wurden gesetzt, um dem Boden zu folgen.</translation>
    </message>
    <message>
        <source>{0} points were added, and handles set, to follow the ground.</source>
        <translation>{0} Punkte wurden hinzugefügt und Griffe gesetzt, um dem Boden zu folgen.</translation>
    </message>
    <message>
        <source>The curve crosses a step in the ground, which it cannot follow closely.</source>
        <translation>Die Kurve kreuzt eine Stufe im Boden, der sie nicht genau folgen kann.</translation>
    </message>
    <message>
        <source>Embree, which casts rays at meshes, does not run on this computer</source>
        <translation>Embree, das Strahlen auf Meshes wirft, läuft auf diesem Computer nicht</translation>
    </message>
    <message>
        <source>Embree cannot sort the mesh for ray casts (error {0})</source>
        <translation>Embree kann das Mesh nicht für Raycasts sortieren (Fehler {0})</translation>
    </message>
    <message>
        <source>Ease the slopes</source>
        <translation>Steigungen entschärfen</translation>
    </message>
    <message>
        <source>Reset the scale</source>
        <translation>Skalierung zurücksetzen</translation>
    </message>
    <message>
        <source>there is no room to ease this slope enough; move its points apart</source>
        <translation>der Platz reicht nicht, um diese Steigung genug zu entschärfen; rücken Sie ihre Punkte auseinander</translation>
    </message>
    <message>
        <source>The new points are User where the shape needs handles.</source>
        <translation>Die neuen Punkte stehen auf Manuell, wo die Form Griffe braucht.</translation>
    </message>
    <message>
        <source>no two of the selected points are neighbours</source>
        <translation>keine zwei der ausgewählten Punkte sind benachbart</translation>
    </message>
    <message>
        <source>To start, press + for a point or P to draw.</source>
        <translation>+ setzt einen Punkt, P zeichnet.</translation>
    </message>
    <message>
        <source>Press + for another point, or P to draw.</source>
        <translation>+ setzt noch einen Punkt, P zeichnet.</translation>
    </message>
    <message>
        <source>Hidden: click its eye in the outliner.</source>
        <translation>Verborgen: Auge im Outliner anklicken.</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>&amp;GPU Preview</source>
        <translation>GP&amp;U-Vorschau</translation>
    </message>
    <message>
        <source>&amp;Fit Table to Tolerance</source>
        <translation>&amp;Tabelle an Toleranz anpassen</translation>
    </message>
    <message>
        <source>Give the active spline the fewest entries that stay within the tolerance.</source>
        <translation>Dem aktiven Spline so wenige Einträge geben, wie die Toleranz erlaubt.</translation>
    </message>
    <message>
        <source>Fit &amp;All Tables to Tolerance</source>
        <translation>&amp;Alle Tabellen an Toleranz anpassen</translation>
    </message>
    <message>
        <source>Give every uploaded spline the fewest entries that stay within the tolerance.</source>
        <translation>Jedem hochgeladenen Spline so wenige Einträge geben, wie die Toleranz erlaubt.</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Probe</source>
        <translation>&amp;Sonde ein- oder ausblenden</translation>
    </message>
    <message>
        <source>A point to drag, whose nearest point on the splines is found by a shader.</source>
        <translation>Ein ziehbarer Punkt, zu dem ein Shader den nächstgelegenen Punkt auf den Splines findet.</translation>
    </message>
    <message>
        <source>2D, grid %1 px</source>
        <translation>2D, Raster %1 px</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>a factor</comment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Click a curve to split it there   ·   Esc: cancel</source>
        <translation>Auf eine Kurve klicken, um sie dort zu teilen   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Put everything back (Esc)</source>
        <translation>Alles zurücknehmen (Esc)</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>presets</comment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Drag to move the probe. Esc puts it back.</source>
        <translation>Ziehen Sie, um die Sonde zu verschieben. Esc setzt sie zurück.</translation>
    </message>
    <message>
        <source>Snap to the grid. Holding Ctrl does the opposite.</source>
        <translation>Am Raster einrasten. Gedrückte Strg-Taste kehrt das um.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a direction</comment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Click near where the ride should start. Esc cancels.</source>
        <translation>Klicken Sie nahe der Stelle, an der die Fahrt beginnen soll. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Left barrier</source>
        <translation>Linke Leitplanke</translation>
    </message>
    <message>
        <source>Right barrier</source>
        <translation>Rechte Leitplanke</translation>
    </message>
    <message>
        <source>Left posts</source>
        <translation>Linke Pfosten</translation>
    </message>
    <message>
        <source>Right posts</source>
        <translation>Rechte Pfosten</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Planken</translation>
    </message>
    <message>
        <source>Import Settin&amp;gs…</source>
        <translation>Importeinstellun&amp;gen…</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>The distance over which the bank eases into a sudden bend</source>
        <translation>Die Strecke, über die sich die Querneigung vor einer plötzlichen Kurve aufbaut</translation>
    </message>
    <message>
        <source>Add points as needed</source>
        <translation>Bei Bedarf Punkte hinzufügen</translation>
    </message>
    <message>
        <source>Roll is set only on points. More of them let it follow the bends, and keep the curve&apos;s shape.</source>
        <translation>Der Rollwinkel wird nur an Punkten gesetzt. Mit mehr Punkten folgt er den Kurven, und die Form bleibt erhalten.</translation>
    </message>
    <message>
        <source>Li&amp;ne…</source>
        <translation>Li&amp;nie…</translation>
    </message>
    <message>
        <source>%1 points  ·  %2</source>
        <translation>Punkte: %1  ·  %2</translation>
    </message>
    <message>
        <source>Tilt with the ground</source>
        <translation>Mit dem Boden neigen</translation>
    </message>
    <message>
        <source>Draping sets roll too, so that one side of a road is not buried in a hillside.</source>
        <translation>Setzt auch den Rollwinkel, damit keine Straßenseite im Hang verschwindet.</translation>
    </message>
    <message>
        <source>Points were added where the bank changes.</source>
        <translation>Wo sich die Querneigung ändert, wurden Punkte hinzugefügt.</translation>
    </message>
    <message>
        <source>Some bends change between points, so the bank would fit better with points added.</source>
        <translation>Einige Kurven ändern sich zwischen den Punkten; mit zusätzlichen Punkten würde die Querneigung besser passen.</translation>
    </message>
    <message>
        <source>line {0} is taken as a header, not a point: {1}</source>
        <translation>Zeile {0} gilt als Kopfzeile, nicht als Punkt: {1}</translation>
    </message>
    <message>
        <source>spline {0} is {1:.2f} m long, but its table says {2:.2f} m: the entries are too sparse to give the curve back</source>
        <translation>Spline {0} ist {1:.2f} m lang, laut Tabelle aber {2:.2f} m: Die Einträge sind zu spärlich, um die Kurve wiederzugeben</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Minecart</source>
        <translation>Lorenbahn</translation>
    </message>
    <message>
        <source>This document is 2D, so the curves were laid flat.</source>
        <translation>Dieses Dokument ist zweidimensional, daher wurden die Kurven flach gelegt.</translation>
    </message>
    <message>
        <source>“%1” has that id already.</source>
        <translation>„%1“ hat diese ID bereits.</translation>
    </message>
    <message>
        <source>bounds are written only beside a .btable</source>
        <translation>Hüllkörper werden nur neben einer .btable geschrieben</translation>
    </message>
    <message>
        <source>this format holds no table, so the table&apos;s density has no effect</source>
        <translation>dieses Format enthält keine Tabelle, daher hat deren Dichte keine Wirkung</translation>
    </message>
    <message>
        <source>The table would have more entries than the limit of {0}. Use fewer samples, or a larger interval.</source>
        <translation>Die Tabelle hätte mehr Einträge als die Grenze von {0}. Verwenden Sie weniger Abtastwerte oder ein größeres Intervall.</translation>
    </message>
    <message>
        <source>Nothing can be built: {0}.</source>
        <translation>Es kann nichts erzeugt werden: {0}.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>the spline is too long to follow so closely; raise the tolerance, or split it</source>
        <translation>der Spline ist zu lang, um ihm so genau zu folgen; erhöhen Sie die Toleranz oder teilen Sie ihn</translation>
    </message>
    <message>
        <source>Wheel: falloff, now %1</source>
        <translation>Mausrad: Abfall, jetzt %1</translation>
    </message>
    <message>
        <source>the document is now version 2, which has its own use for these keys, so yours were moved under &quot;user&quot;: {0}</source>
        <translation>das Dokument hat jetzt Version 2, die diese Schlüssel selbst verwendet; Ihre wurden deshalb unter &quot;user&quot; abgelegt: {0}</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>%1 wurde von einem anderen Programm geändert und ist neu geladen worden.</translation>
    </message>
    <message>
        <source>Select some points, or a whole spline, first.</source>
        <translation>Wählen Sie zuerst Punkte oder einen ganzen Spline aus.</translation>
    </message>
    <message>
        <source>The spline is so far from the origin that the GPU&apos;s numbers are up to {0:.2f} m out. Move it nearer.</source>
        <translation>Der Spline liegt so weit vom Ursprung, dass die Zahlen der GPU um bis zu {0:.2f} m abweichen. Rücken Sie ihn näher heran.</translation>
    </message>
    <message>
        <source>The table sent to the GPU has too few samples, and cuts the curve by {0:.3f} m here.</source>
        <translation>Die an die GPU gesendete Tabelle hat zu wenige Samples und schneidet die Kurve hier um {0:.3f} m.</translation>
    </message>
    <message>
        <source>Bake to within {0} m</source>
        <translation>Auf {0} m genau backen</translation>
    </message>
    <message>
        <source>Some points were held back, since a bend would have become tighter.</source>
        <translation>Einige Punkte wurden zurückgehalten, weil eine Kurve sonst enger geworden wäre.</translation>
    </message>
    <message>
        <source>over %1 m</source>
        <translation>über %1 m</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Dieses Panel schließen</translation>
    </message>
    <message>
        <source>Include each spline&apos;s &amp;table</source>
        <translation>&amp;Tabelle jedes Splines aufnehmen</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for your own code to read. Blender 4.3 to 5.0 cannot import them unless the engine is Blender.</source>
        <translation>Frames in gleichen Abständen, für Ihren eigenen Code. Blender 4.3 bis 5.0 kann sie nur importieren, wenn Blender als Engine gewählt ist.</translation>
    </message>
    <message>
        <source>Any: +Y up, in pixels</source>
        <translation>Beliebig: +Y oben, in Pixeln</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>How the rows are sorted into separate splines.</source>
        <translation>Wie die Zeilen auf einzelne Splines verteilt werden.</translation>
    </message>
    <message>
        <source>All rows are one spline</source>
        <translation>Alle Zeilen sind ein Spline</translation>
    </message>
    <message>
        <source>At blank lines</source>
        <translation>An Leerzeilen</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>UTF-8, or as the file says</source>
        <translation>UTF-8 oder laut Datei</translation>
    </message>
    <message>
        <source>Choose another if letters in names are lost.</source>
        <translation>Wählen Sie eine andere, wenn in Namen Buchstaben verloren gehen.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Read the last imported file again, with other columns, splitting, scale, up axis, origin or encoding.</source>
        <translation>Die zuletzt importierte Datei erneut lesen und dabei Spalten, Aufteilung, Skalierung, Oben-Achse, Ursprung oder Kodierung ändern.</translation>
    </message>
    <message>
        <source>To choose the columns, splitting, scale, up axis, origin or encoding: File &gt; Import Settings (%1)</source>
        <translation>Spalten, Aufteilung, Skalierung, Oben-Achse, Ursprung oder Kodierung wählen: Datei &gt; Importeinstellungen (%1)</translation>
    </message>
    <message>
        <source>choose the coordinates, as in {0}={1}</source>
        <translation>wählen Sie die Koordinaten, etwa mit {0}={1}</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>Zeile {0}</translation>
    </message>
    <message>
        <source>there is no column {0} to split by; give a heading, a number from 1 to {1}, or the word blank</source>
        <translation>es gibt keine Spalte {0} zum Aufteilen; geben Sie eine Überschrift, eine Zahl von 1 bis {1} oder das Wort blank an</translation>
    </message>
    <message>
        <source>use --split-by={0} to keep them apart</source>
        <translation>mit --split-by={0} bleiben sie getrennt</translation>
    </message>
    <message>
        <source>column {0} seems to tell {1} curves apart, but they are joined into one</source>
        <translation>Spalte {0} scheint {1} Kurven zu unterscheiden, sie werden aber zu einer verbunden</translation>
    </message>
    <message>
        <source>blank lines, as before line {0}, seem to part several curves, but they are joined into one</source>
        <translation>Leerzeilen wie vor Zeile {0} scheinen mehrere Kurven zu trennen, sie werden aber zu einer verbunden</translation>
    </message>
    <message>
        <source>name the file&apos;s encoding, as in --encoding={0}</source>
        <translation>geben Sie die Kodierung der Datei an, etwa mit --encoding={0}</translation>
    </message>
    <message>
        <source>the encoding {0} is unknown</source>
        <translation>die Kodierung {0} ist unbekannt</translation>
    </message>
    <message>
        <source>the text is not {0}, though it says so</source>
        <translation>der Text ist nicht {0}, obwohl er das angibt</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16 or UTF-32 without a byte order mark. In that case, {0}</source>
        <translation>dies ist keine Textdatei, außer sie ist UTF-16 oder UTF-32 ohne Byte-Order-Mark. In diesem Fall {0}</translation>
    </message>
    <message>
        <source>a letter is lost here and wherever else the text is not valid {0}</source>
        <translation>hier und überall, wo der Text kein gültiges {0} ist, geht ein Buchstabe verloren</translation>
    </message>
    <message>
        <source>its byte order mark outranks --encoding, so type the letter again</source>
        <translation>die Byte-Order-Mark hat Vorrang vor --encoding, geben Sie den Buchstaben also neu ein</translation>
    </message>
    <message>
        <source>mesh: {0} triangles</source>
        <translation>Mesh: {0} Dreiecke</translation>
    </message>
    <message>
        <source>{0} splines</source>
        <translation>{0} Splines</translation>
    </message>
    <message>
        <source>curve: 1 point</source>
        <translation>Kurve: 1 Punkt</translation>
    </message>
    <message>
        <source>curve: {0} points</source>
        <translation>Kurve: {0} Punkte</translation>
    </message>
    <message>
        <source>table: 1 entry</source>
        <translation>Tabelle: 1 Eintrag</translation>
    </message>
    <message>
        <source>table: {0} entries</source>
        <translation>Tabelle: {0} Einträge</translation>
    </message>
    <message>
        <source>ride: {0} keys</source>
        <translation>Fahrt: {0} Keyframes</translation>
    </message>
    <message>
        <source>{0} px</source>
        <translation>{0} px</translation>
    </message>
    <message>
        <source>Meshes, copies and the editable document, in one file.</source>
        <translation>Meshes, Kopien und das bearbeitbare Dokument in einer Datei.</translation>
    </message>
    <message>
        <source>Point list as JSON</source>
        <translation>Punktliste als JSON</translation>
    </message>
    <message>
        <source>the times of an animation are out of order</source>
        <translation>die Zeiten einer Animation sind nicht aufsteigend</translation>
    </message>
    <message>
        <source>moving nodes are nested deeper than the limit of {0}</source>
        <translation>bewegte Knoten sind tiefer als die erlaubten {0} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a camera has a path only if keys move it or its parents, so bake its animation first</source>
        <translation>eine Kamera hat nur einen Pfad, wenn Keys sie oder ihre Eltern bewegen; backen Sie also zuerst ihre Animation</translation>
    </message>
    <message>
        <source>the followers of {0} bank in different ways, so it takes the first one&apos;s bank</source>
        <translation>{0}: die Mitläufer neigen sich verschieden, daher gilt die Querneigung des ersten</translation>
    </message>
    <message>
        <source>{0} turns straight back or runs straight up, where Godot&apos;s bank is a matter of chance, so check its rolls</source>
        <translation>{0} kehrt auf der Stelle um oder verläuft senkrecht; dort ist die Querneigung in Godot Zufall. Prüfen Sie die Rollwinkel</translation>
    </message>
    <message>
        <source>it names no importer</source>
        <translation>sie nennt keinen Importer</translation>
    </message>
    <message>
        <source>{0} is left as it is, so Godot may show more error than is reported here; delete it and export again. It cannot be read: {1}</source>
        <translation>Die Datei {0} bleibt unverändert, daher kann der Fehler in Godot größer sein als hier gemeldet; löschen Sie sie und exportieren Sie erneut. Sie ist nicht lesbar: {1}</translation>
    </message>
    <message>
        <source>{0} keeps your own {1}={2}, where Batten would set {3}</source>
        <translation>{0} behält Ihre Einstellung {1}={2}; Batten würde {3} setzen</translation>
    </message>
    <message>
        <source>rows that repeat the point before them are merged into it ({0})</source>
        <translation>Zeilen, die den vorigen Punkt wiederholen, werden mit ihm zusammengeführt ({0})</translation>
    </message>
    <message>
        <source>{0} has no coordinates, so it is left out</source>
        <translation>{0} hat keine Koordinaten und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>{0} and later rows have no coordinates, so they are left out ({1})</source>
        <translation>{0} und spätere Zeilen haben keine Koordinaten und werden daher ausgelassen ({1})</translation>
    </message>
    <message>
        <source>the numbers look like eastings, northings and heights, but y is taken as up, so the curves lie on their side</source>
        <translation>die Zahlen sehen nach Rechtswerten, Hochwerten und Höhen aus, doch y gilt als oben, daher liegen die Kurven auf der Seite</translation>
    </message>
    <message>
        <source>use {0}</source>
        <translation>verwenden Sie {0}</translation>
    </message>
    <message>
        <source>the curves are {0} km from the origin, where engines lose precision</source>
        <translation>die Kurven liegen {0} km vom Ursprung entfernt, wo Engines ungenau werden</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--origin=auto</comment>
        <translation>verwenden Sie {0}</translation>
    </message>
    <message>
        <source>other arrays</source>
        <translation>andere Arrays</translation>
    </message>
    <message>
        <source>entries before an array&apos;s first point</source>
        <translation>Einträge vor dem ersten Punkt eines Arrays</translation>
    </message>
    <message>
        <source>only the positions of the points are read</source>
        <translation>nur die Positionen der Punkte werden gelesen</translation>
    </message>
    <message>
        <source>As JSON, Batten reads its own documents and tables, and arrays of points with two or three coordinates each, such as [[0, 0, 0], [10, 0, 5]]</source>
        <translation>Als JSON liest Batten eigene Dokumente und Tabellen sowie Arrays aus Punkten mit je zwei oder drei Koordinaten, etwa [[0, 0, 0], [10, 0, 5]]</translation>
    </message>
    <message>
        <source>each point of this array needs the same two or three numbers</source>
        <translation>jeder Punkt dieses Arrays braucht gleich viele Zahlen, zwei oder drei</translation>
    </message>
    <message>
        <source>{0}. The cause may be at {1}</source>
        <translation>{0}. Mögliche Ursache: {1}</translation>
    </message>
    <message>
        <source>Godot cannot hold so long a ride at {0} frames a second; set its animation&apos;s FPS to {1} or less</source>
        <translation>Godot kann eine so lange Fahrt nicht mit {0} Bildern pro Sekunde speichern; setzen Sie die FPS der Animation auf höchstens {1}</translation>
    </message>
    <message>
        <source>Godot takes {0} keys a second, which leaves the ride of spline {1} up to {2} off; round its corners or lower the speed</source>
        <translation>Godot nimmt {0} Keyframes pro Sekunde, wodurch die Fahrt auf Spline {1} um bis zu {2} abweicht; runden Sie die Ecken ab oder senken Sie die Geschwindigkeit</translation>
    </message>
    <message>
        <source>nothing is built along spline {0} and its table is left out, so other programs will find only an empty node</source>
        <translation>an Spline {0} ist nichts gebaut und seine Tabelle wird weggelassen, daher finden andere Programme nur einen leeren Node</translation>
    </message>
    <message>
        <source>there are {0} materials, and Godot reads only the first {1} of an OBJ; export a .glb instead</source>
        <translation>es gibt {0} Materialien, und Godot liest aus einer OBJ-Datei nur die ersten {1}; exportieren Sie stattdessen eine .glb</translation>
    </message>
    <message>
        <source>{0} (one of {1} such warnings)</source>
        <translation>{0} (eine von {1} solchen Warnungen)</translation>
    </message>
    <message>
        <source>the table is left out, so its density has no effect</source>
        <translation>die Tabelle wird weggelassen, daher hat ihre Dichte keine Wirkung</translation>
    </message>
    <message>
        <source>a style sheet in another file is not applied</source>
        <translation>ein Stylesheet in einer anderen Datei wird nicht angewendet</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken at a font size of 16, whatever the styles say</source>
        <translation>Zeile {0}: für {1} gilt die Schriftgröße 16, unabhängig von den Stilen</translation>
    </message>
    <message>
        <source>foreign objects</source>
        <translation>Fremdobjekte</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken as fill-box, so the shape may be misplaced by the width of its stroke</source>
        <translation>Zeile {0}: {1} gilt als fill-box, daher kann die Form um ihre Strichbreite versetzt sein</translation>
    </message>
    <message>
        <source>line {0}: the style {1} is not understood, so it is not applied</source>
        <translation>Zeile {0}: der Stil {1} wird nicht verstanden und daher nicht angewendet</translation>
    </message>
    <message>
        <source>Unity resizes and compresses a texture by default, which spoils a table; add the Unity Table Importer (batten kit unity), which turns that off</source>
        <translation>Unity skaliert und komprimiert Texturen standardmäßig, was eine Tabelle verfälscht; fügen Sie den Tabellen-Importer für Unity hinzu (batten kit unity), der das abschaltet</translation>
    </message>
    <message>
        <source>spline {0} is up to {1:.3f} m from its table, and its bank may differ too: some segments have too few entries to be found again. A .btable or .json table keeps the points themselves</source>
        <translation>Spline {0} weicht um bis zu {1:.3f} m von seiner Tabelle ab, und auch die Querneigung kann abweichen: Manche Segmente haben zu wenige Einträge, um wiedergefunden zu werden. Eine .btable- oder .json-Tabelle enthält die Punkte selbst</translation>
    </message>
    <message>
        <source>spline {0} is so far from the origin that 32-bit floats round it by up to {1}; recentre it, as --origin=auto does</source>
        <translation>Spline {0} liegt so weit vom Ursprung, dass 32-Bit-Gleitkommazahlen ihn um bis zu {1} runden; zentrieren Sie ihn neu, etwa mit --origin=auto</translation>
    </message>
    <message>
        <source>Whole turns of roll are kept.</source>
        <translation>Ganze Umdrehungen des Rollwinkels bleiben erhalten.</translation>
    </message>
    <message>
        <source>this far from the origin, a program that works in 32-bit floats shows it about {0} off; recentre it, as --origin=auto does</source>
        <translation>so weit vom Ursprung zeigt ihn ein Programm mit 32-Bit-Gleitkommazahlen um etwa {0} versetzt; zentrieren Sie ihn neu, etwa mit --origin=auto</translation>
    </message>
    <message>
        <source>set Splitting to keep them apart</source>
        <translation>mit „Aufteilung“ bleiben sie getrennt</translation>
    </message>
    <message>
        <source>The parts of “%1” have been edited, so they stay. Delete them in the list if you mean to.</source>
        <translation>Die Teile von „%1“ wurden bearbeitet und bleiben deshalb. Löschen Sie sie bei Bedarf in der Liste.</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 channel keys and markers.</source>
        <translation>Nichts wurde geändert: Ein Dokument fasst höchstens %1 Kanal-Keys und Marker.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Nichts wurde geändert: %1.</translation>
    </message>
    <message>
        <source>Delete the selected points, splines, marker, key or range.</source>
        <translation>Die ausgewählten Punkte oder Splines, den Marker, den Key oder den Bereich löschen.</translation>
    </message>
    <message>
        <source>Shift: change only the distance or only the value   ·   Esc: cancel</source>
        <translation>Umschalt: nur die Distanz oder nur den Wert ändern   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move it   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>Ziehen: verschieben   ·   Doppelklick: bearbeiten   ·   Klick, dann Entf: löschen</translation>
    </message>
    <message>
        <source>Click the line, or double-click: add a key   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>Klick auf die Linie oder Doppelklick: Key hinzufügen   ·   Mausrad: zoomen   ·   Ziehen: schwenken</translation>
    </message>
    <message>
        <source>Double-click: add a marker</source>
        <translation>Doppelklick: Marker hinzufügen</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Other columns to read, as numbers along the spline or as its roll.</source>
        <translation>Weitere Spalten, die als Werte entlang des Splines oder als sein Rollwinkel gelesen werden.</translation>
    </message>
    <message>
        <source>Columns read: %1</source>
        <translation>Gelesene Spalten: %1</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>As “%1”</source>
        <translation>Als „%1“</translation>
    </message>
    <message>
        <source>As the Left Width</source>
        <translation>Als linke Breite</translation>
    </message>
    <message>
        <source>As the Right Width</source>
        <translation>Als rechte Breite</translation>
    </message>
    <message>
        <source>As the Points&apos; Roll</source>
        <translation>Als Rollwinkel der Punkte</translation>
    </message>
    <message>
        <source>Make Strai&amp;ght</source>
        <translation>Be&amp;gradigen</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points a straight line.</source>
        <translation>Macht die Strecke zwischen den ausgewählten Punkten zu einer Geraden.</translation>
    </message>
    <message>
        <source>Make Ar&amp;c…</source>
        <translation>&amp;Kreisbogen formen…</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points an arc of a circle.</source>
        <translation>Macht die Strecke zwischen den ausgewählten Punkten zu einem Kreisbogen.</translation>
    </message>
    <message>
        <source>Start and stop by distance</source>
        <translation>Beginn und Ende nach Distanz</translation>
    </message>
    <message>
        <source>Add a named spot, such as a checkpoint, where the cursor is on a curve.</source>
        <translation>Eine benannte Stelle, etwa einen Checkpoint, unter dem Mauszeiger auf einer Kurve hinzufügen.</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>Marker hier hinzufügen</translation>
    </message>
    <message>
        <source>Channel &amp;Key</source>
        <translation>Kanal-Ke&amp;y</translation>
    </message>
    <message>
        <source>Give the chosen channel a value where the cursor is on the curve.</source>
        <translation>Dem gewählten Kanal unter dem Mauszeiger auf der Kurve einen Wert geben.</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>Key hier hinzufügen</translation>
    </message>
    <message>
        <source>Delete Channel</source>
        <translation>Kanal löschen</translation>
    </message>
    <message>
        <source>Delete the channel chosen in the Places panel.</source>
        <translation>Den unter „Stellen“ gewählten Kanal löschen.</translation>
    </message>
    <message>
        <source>Markers and Keys</source>
        <translation>Marker und Keys</translation>
    </message>
    <message>
        <source>Show markers and the chosen channel&apos;s keys on the curve.</source>
        <translation>Marker und die Keys des gewählten Kanals auf der Kurve zeigen.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Stellen</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>Kana&amp;l</translation>
    </message>
    <message>
        <source>&amp;New Channel</source>
        <translation>&amp;Neuer Kanal</translation>
    </message>
    <message>
        <source>Add a number that changes along the spline, under a name of your own.</source>
        <translation>Eine Zahl mit eigenem Namen hinzufügen, die sich entlang des Splines ändert.</translation>
    </message>
    <message>
        <source>how fast to travel</source>
        <translation>die Fahrgeschwindigkeit</translation>
    </message>
    <message>
        <source>from the curve to the left edge</source>
        <translation>von der Kurve zum linken Rand</translation>
    </message>
    <message>
        <source>from the curve to the right edge</source>
        <translation>von der Kurve zum rechten Rand</translation>
    </message>
    <message>
        <source>a camera&apos;s field of view</source>
        <translation>das Sichtfeld einer Kamera</translation>
    </message>
    <message>
        <source>Click the curve where it should go.</source>
        <translation>Die Kurve an der gewünschten Stelle anklicken.</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Key hinzufügen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Kanal hinzufügen</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Marker umbenennen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Set Marker Value</source>
        <translation>Markerwert festlegen</translation>
    </message>
    <message>
        <source>text or JSON</source>
        <translation>Text oder JSON</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>Key-Wert festlegen</translation>
    </message>
    <message>
        <source>Range of “%1”</source>
        <translation>Bereich von „%1“</translation>
    </message>
    <message>
        <source>Key of “%1”</source>
        <translation>Key von „%1“</translation>
    </message>
    <message>
        <source>Marker “%1”</source>
        <translation>Marker „%1“</translation>
    </message>
    <message>
        <source>%1 was not changed: “%2” is not a finite number.</source>
        <translation>%1 wurde nicht geändert: „%2“ ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>Along the curve, from its start.</source>
        <translation>Entlang der Kurve, von ihrem Anfang aus.</translation>
    </message>
    <message>
        <source>Move Range</source>
        <translation>Bereich verschieben</translation>
    </message>
    <message>
        <source>Set Distance</source>
        <translation>Distanz festlegen</translation>
    </message>
    <message>
        <source>%1 stops at the end of the curve, which is %2 m long.</source>
        <translation>%1 bleibt am Ende der Kurve, die %2 m lang ist.</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 wurde nicht geändert. %2</translation>
    </message>
    <message>
        <source>Delete Range</source>
        <translation>Bereich löschen</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Key löschen</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Key verschieben</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Entlang der Kurve ziehen   ·   Strg: einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Erase Range</source>
        <translation>Bereich radieren</translation>
    </message>
    <message>
        <source>Paint Range</source>
        <translation>Bereich malen</translation>
    </message>
    <message>
        <source>Click the curve: add it there   ·   Enter: add it at the dot   ·   Esc: cancel</source>
        <translation>Klick auf die Kurve: dort hinzufügen   ·   Eingabe: am Punkt hinzufügen   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Click, then Delete: remove the range</source>
        <translation>Ziehen: entlang der Kurve verschieben   ·   Klick, dann Entf: Bereich löschen</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>Ziehen: entlang der Kurve verschieben   ·   Doppelklick: bearbeiten   ·   Klick, dann Entf: löschen</translation>
    </message>
    <message>
        <source>Drag along the curve: build the part there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: das Teil dort bauen   ·   Umschalt+Ziehen: radieren   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>Drag along the curve: erase the part there   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: das Teil dort radieren   ·   Umschalt+Ziehen: malen   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>+ Channel</source>
        <translation>+ Kanal</translation>
    </message>
    <message>
        <source>A number that changes along the spline, such as a speed limit.</source>
        <translation>Eine Zahl, die sich entlang des Splines ändert, etwa ein Tempolimit.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Your game reads the channel by this name.</source>
        <translation>Das Spiel liest den Kanal unter diesem Namen.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>How the value gets from one key to the next. Step holds it, as a speed limit does.</source>
        <translation>Wie der Wert von einem Key zum nächsten kommt. „Stufe“ hält ihn, wie ein Tempolimit.</translation>
    </message>
    <message>
        <source>Colour the curve</source>
        <translation>Kurve einfärben</translation>
    </message>
    <message>
        <source>From blue at the channel&apos;s lowest value to red at its highest.</source>
        <translation>Von Blau beim kleinsten Wert des Kanals bis Rot beim größten.</translation>
    </message>
    <message>
        <source>+ Key</source>
        <translation>+ Key</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>+ Marker</source>
        <translation>+ Marker</translation>
    </message>
    <message>
        <source>A named spot on the spline, such as a checkpoint.</source>
        <translation>Eine benannte Stelle auf dem Spline, etwa ein Checkpoint.</translation>
    </message>
    <message>
        <source>The channel was not renamed: this spline already has one named “%1”.</source>
        <translation>Der Kanal wurde nicht umbenannt: Dieser Spline hat schon einen namens „%1“.</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>Kanal umbenennen</translation>
    </message>
    <message>
        <source>Drag along the curve to build the part only there.</source>
        <translation>Entlang der Kurve ziehen, um das Teil nur dort zu bauen.</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the part out there.</source>
        <translation>Entlang der Kurve ziehen, um das Teil dort wegzulassen.</translation>
    </message>
    <message>
        <source>Build Along the Whole Spline</source>
        <translation>Entlang des ganzen Splines bauen</translation>
    </message>
    <message>
        <source>Build the part along the whole spline again.</source>
        <translation>Das Teil wieder entlang des ganzen Splines bauen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Whole Spline</source>
        <translation>Ganzer Spline</translation>
    </message>
    <message>
        <source>Drag along the curve. Esc ends.</source>
        <translation>Entlang der Kurve ziehen. Esc beendet.</translation>
    </message>
    <message>
        <source>Built along the whole spline.</source>
        <translation>Entlang des ganzen Splines gebaut.</translation>
    </message>
    <message>
        <source>Built nowhere. Paint a range.</source>
        <translation>Nirgends gebaut. Einen Bereich malen.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Strakend</translation>
    </message>
    <message>
        <source>Fair spreads each bend evenly, as a strip of wood does. Uniform is how engines do it, and Bounded is Uniform without doubling back.</source>
        <translation>Strakend verteilt jede Biegung gleichmäßig, wie eine Holzlatte. Gleichförmig rechnet wie die Engines, und Begrenzt ebenso, aber ohne umzukehren.</translation>
    </message>
    <message>
        <source>there is no column {0} to read as a channel; the columns of numbers are {1}</source>
        <translation>es gibt keine Spalte {0}, die als Kanal gelesen werden kann; die Zahlenspalten sind {1}</translation>
    </message>
    <message>
        <source>two channels are named &quot;{0}&quot;</source>
        <translation>zwei Kanäle heißen &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>channel {0}: {1}</source>
        <translation>Kanal {0}: {1}</translation>
    </message>
    <message>
        <source>this format holds no channels or markers; bake a table for them</source>
        <translation>dieses Format enthält keine Kanäle oder Marker; backen Sie dafür eine Tabelle</translation>
    </message>
    <message>
        <source>marker {0} is {1} from its path, so it goes to the nearest spot</source>
        <translation>Marker {0} liegt {1} neben seinem Pfad und kommt daher an die nächstgelegene Stelle</translation>
    </message>
    <message>
        <source>a value is nested deeper than the limit of {0}</source>
        <translation>ein Wert ist tiefer verschachtelt als die Grenze von {0}</translation>
    </message>
    <message>
        <source>the column for the channel {0} has no values</source>
        <translation>die Spalte für den Kanal {0} hat keine Werte</translation>
    </message>
    <message>
        <source>there are {0} channel keys and markers, over the limit of {1}</source>
        <translation>es gibt {0} Kanal-Keys und Marker, mehr als die Grenze von {1}</translation>
    </message>
    <message>
        <source>this file has no columns, so none is read as a channel</source>
        <translation>diese Datei hat keine Spalten, also wird keine als Kanal gelesen</translation>
    </message>
    <message>
        <source>FBX holds no channels and no values of markers; export a .glb for them</source>
        <translation>FBX enthält keine Kanäle und keine Werte von Markern; exportieren Sie dafür eine .glb</translation>
    </message>
    <message>
        <source>{0} is at {1}, off a curve whose distances run from 0 to {2}</source>
        <translation>{0} liegt bei {1}, außerhalb einer Kurve, deren Distanzen von 0 bis {2} reichen</translation>
    </message>
    <message>
        <source>{0}: the place {1} is off the curve, whose places run from 0 to {2}</source>
        <translation>{0}: Die Stelle {1} liegt außerhalb der Kurve, deren Stellen von 0 bis {2} reichen</translation>
    </message>
    <message>
        <source>channel &quot;{0}&quot;</source>
        <translation>Kanal &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>a channel needs a name</source>
        <translation>ein Kanal braucht einen Namen</translation>
    </message>
    <message>
        <source>{0} needs at least one key</source>
        <translation>{0} braucht mindestens einen Key</translation>
    </message>
    <message>
        <source>{0}: a value is not finite, or is beyond the limit of 1e9</source>
        <translation>{0}: Ein Wert ist nicht endlich oder liegt jenseits der Grenze von 1e9</translation>
    </message>
    <message>
        <source>marker &quot;{0}&quot;</source>
        <translation>Marker &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>part &quot;{0}&quot;</source>
        <translation>Teil &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>{0}: the range from {1} to {2} runs backwards, which only a closed spline allows</source>
        <translation>{0}: Der Bereich von {1} bis {2} läuft rückwärts, was nur ein geschlossener Spline erlaubt</translation>
    </message>
    <message>
        <source>Points that had your own keys are gone, and the keys with them: {0}.</source>
        <translation>Punkte mit Ihren eigenen Schlüsseln sind entfallen, und die Schlüssel mit ihnen: {0}.</translation>
    </message>
    <message>
        <source>select two or more neighbouring points first</source>
        <translation>wählen Sie zuerst mindestens zwei benachbarte Punkte aus</translation>
    </message>
    <message>
        <source>the stretch ends where it starts; select fewer points</source>
        <translation>die Strecke endet, wo sie beginnt; wählen Sie weniger Punkte aus</translation>
    </message>
    <message>
        <source>Ranges: %1    Length: %2 m</source>
        <translation>Bereiche: %1    Länge: %2 m</translation>
    </message>
    <message>
        <source>a point of a channel is incomplete</source>
        <translation>ein Punkt eines Kanals ist unvollständig</translation>
    </message>
    <message>
        <source>Ma&amp;rker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>For your game: text, a number or any JSON.</source>
        <translation>Für das Spiel: Text, eine Zahl oder beliebiges JSON.</translation>
    </message>
    <message>
        <source>This replaces the points of the splines that came from %1, with any changes made to them since. Their parts, channels and markers are kept.</source>
        <translation>Dies ersetzt die Punkte der Splines aus %1 samt allen seitherigen Änderungen daran. Ihre Teile, Kanäle und Marker bleiben erhalten.</translation>
    </message>
    <message>
        <source>x looks like a northing and y like an easting, which would mirror the curves</source>
        <translation>x sieht wie ein Hochwert aus und y wie ein Rechtswert, was die Kurven spiegeln würde</translation>
    </message>
    <message>
        <source>swap the columns X and Y</source>
        <translation>vertauschen Sie die Spalten X und Y</translation>
    </message>
    <message>
        <source>choose the file&apos;s Text encoding in the import settings</source>
        <translation>wählen Sie in den Importeinstellungen die Textkodierung der Datei</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no longer in the file, and is gone with all that lay along it. Undo brings it back.</source>
        <translation>&quot;{0}&quot; ist nicht mehr in der Datei und mit allem entfallen, was daran lag. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of a channel</comment>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Drag along the curve: build it there   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: dort bauen   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>Show the gallery of roads, rails, bridges and more</source>
        <translation>Die Galerie mit Straßen, Gleisen, Brücken und mehr zeigen</translation>
    </message>
    <message>
        <source>Where a preset goes</source>
        <translation>Wohin eine Vorlage kommt</translation>
    </message>
    <message>
        <source>On the whole spline</source>
        <translation>Auf den ganzen Spline</translation>
    </message>
    <message>
        <source>Between selected points</source>
        <translation>Zwischen gewählte Punkte</translation>
    </message>
    <message>
        <source>Where I paint it</source>
        <translation>Wohin ich sie male</translation>
    </message>
    <message>
        <source>Select the points at both ends of the stretch first.</source>
        <translation>Zuerst die Punkte an beiden Enden des Abschnitts auswählen.</translation>
    </message>
    <message>
        <source>“%1” stands only outside bends that are tighter than %2 m, and there is none yet.</source>
        <translation>„%1“ steht nur außen an Kurven, die enger als %2 m sind, und noch gibt es keine.</translation>
    </message>
    <message>
        <source>Profile from an SVG</source>
        <translation>Profil aus einer SVG-Datei</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>Zeichnungen (*.svg)</translation>
    </message>
    <message>
        <source>Width in metres:</source>
        <translation>Breite in Metern:</translation>
    </message>
    <message>
        <source>Draw the outline as another closed spline first.</source>
        <translation>Zuerst den Umriss als weiteren geschlossenen Spline zeichnen.</translation>
    </message>
    <message>
        <source>Profile from a Spline</source>
        <translation>Profil aus einem Spline</translation>
    </message>
    <message>
        <source>Outline:</source>
        <translation>Umriss:</translation>
    </message>
    <message>
        <source>Profile from an S&amp;VG…</source>
        <translation>Profil aus einer SV&amp;G-Datei…</translation>
    </message>
    <message>
        <source>Use the largest outline of a drawing. Those inside it become holes.</source>
        <translation>Den größten Umriss einer Zeichnung verwenden. Umrisse darin werden zu Löchern.</translation>
    </message>
    <message>
        <source>Profile from a &amp;Closed Spline…</source>
        <translation>Profil aus ges&amp;chlossenem Spline…</translation>
    </message>
    <message>
        <source>Use another spline as the outline. Those inside it become holes.</source>
        <translation>Einen anderen Spline als Umriss verwenden. Splines darin werden zu Löchern.</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Asphalt</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Naturstein</translation>
    </message>
    <message>
        <source>Galvanised steel</source>
        <translation>Verzinkter Stahl</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>der Umriss umschließt nichts</translation>
    </message>
    <message>
        <source>the outline needs over {0} points; simplify it first</source>
        <translation>der Umriss braucht mehr als {0} Punkte; bitte zuerst vereinfachen</translation>
    </message>
    <message>
        <source>the file has no outline</source>
        <translation>die Datei enthält keinen Umriss</translation>
    </message>
    <message>
        <source>curves left out, as they are not holes in the largest outline: {0}</source>
        <translation>ausgelassene Kurven, die keine Löcher im größten Umriss sind: {0}</translation>
    </message>
    <message>
        <source>a name or null for each edge of the profile, and no more</source>
        <translation>ein Name oder null für jede Kante des Profils, und nicht mehr</translation>
    </message>
    <message>
        <source>the metres on and off, such as [3, 9]</source>
        <translation>die Meter für Strich und Lücke, etwa [3, 9]</translation>
    </message>
    <message>
        <source>a name that no other material has</source>
        <translation>ein Name, den kein anderes Material hat</translation>
    </message>
    <message>
        <source>it hangs between &quot;{0}&quot;, but no copies of that name are placed</source>
        <translation>es hängt zwischen &quot;{0}&quot;, aber es sind keine Kopien dieses Namens platziert</translation>
    </message>
    <message>
        <source>copies with no reference mesh below or above them: {0}</source>
        <translation>Kopien ohne Referenz-Mesh darunter oder darüber: {0}</translation>
    </message>
    <message>
        <source>nothing is built between the edges, because the spline has no width</source>
        <translation>zwischen den Rändern wird nichts gebaut, weil der Spline keine Breite hat</translation>
    </message>
    <message>
        <source>the document has no material named &quot;{0}&quot;</source>
        <translation>das Dokument hat kein Material namens „{0}“</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; takes the place of &quot;{1}&quot;.</source>
        <translation>„{0}“ tritt an die Stelle von „{1}“.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has been edited, so its parts stay. Delete them if they are in the way.</source>
        <translation>„{0}“ wurde bearbeitet, daher bleiben die Teile. Falls sie stören, bitte löschen.</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>Landstraße</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>Randlinien</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mittellinie</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>Bankette</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>Bordsteine</translation>
    </message>
    <message>
        <source>Pavements</source>
        <translation>Gehwege</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Stadtstraße</translation>
    </message>
    <message>
        <source>Dual carriageway</source>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>Left lane line</source>
        <translation>Linke Leitlinie</translation>
    </message>
    <message>
        <source>Right lane line</source>
        <translation>Rechte Leitlinie</translation>
    </message>
    <message>
        <source>Left inner line</source>
        <translation>Linke Innenlinie</translation>
    </message>
    <message>
        <source>Right inner line</source>
        <translation>Rechte Innenlinie</translation>
    </message>
    <message>
        <source>Central barrier</source>
        <translation>Mittelschutzwand</translation>
    </message>
    <message>
        <source>Dirt track</source>
        <translation>Feldweg</translation>
    </message>
    <message>
        <source>Grass strip</source>
        <translation>Grasstreifen</translation>
    </message>
    <message>
        <source>Verges</source>
        <translation>Seitenstreifen</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>Rennstrecke</translation>
    </message>
    <message>
        <source>Inner kerbs</source>
        <translation>Innere Randsteine</translation>
    </message>
    <message>
        <source>Outer kerbs</source>
        <translation>Äußere Randsteine</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Schotter</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Querstreben</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Stützen</translation>
    </message>
    <message>
        <source>Coaster track</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Tragrohr</translation>
    </message>
    <message>
        <source>Shingle</source>
        <translation>Uferkies</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>Railing posts</source>
        <translation>Geländerpfosten</translation>
    </message>
    <message>
        <source>Piers</source>
        <translation>Pfeiler</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>Brückenplatte</translation>
    </message>
    <message>
        <source>Parapets</source>
        <translation>Brüstungen</translation>
    </message>
    <message>
        <source>Handrails</source>
        <translation>Handläufe</translation>
    </message>
    <message>
        <source>Tunnel walls</source>
        <translation>Tunnelwände</translation>
    </message>
    <message>
        <source>Tunnel roof</source>
        <translation>Tunneldecke</translation>
    </message>
    <message>
        <source>Tunnel lights</source>
        <translation>Tunnelleuchten</translation>
    </message>
    <message>
        <source>Guardrail beam</source>
        <translation>Leitplankenholm</translation>
    </message>
    <message>
        <source>Guardrail posts</source>
        <translation>Leitplankenpfosten</translation>
    </message>
    <message>
        <source>Guardrail ends</source>
        <translation>Leitplankenenden</translation>
    </message>
    <message>
        <source>Fence posts</source>
        <translation>Zaunpfosten</translation>
    </message>
    <message>
        <source>Middle rail</source>
        <translation>Mittlerer Riegel</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Coping</source>
        <translation>Mauerkrone</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Laternen</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Masten</translation>
    </message>
    <message>
        <source>Left wire</source>
        <translation>Linker Draht</translation>
    </message>
    <message>
        <source>Top wire</source>
        <translation>Oberer Draht</translation>
    </message>
    <message>
        <source>Right wire</source>
        <translation>Rechter Draht</translation>
    </message>
    <message>
        <source>Power line</source>
        <translation>Freileitung</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>Flansche</translation>
    </message>
    <message>
        <source>Guardrail</source>
        <translation>Leitplanke</translation>
    </message>
    <message>
        <source>A part names the material &quot;{0}&quot;, which the document does not have.</source>
        <translation>Ein Teil nennt das Material „{0}“, das es im Dokument nicht gibt.</translation>
    </message>
    <message>
        <source>Use the part&apos;s own look</source>
        <translation>Das eigene Aussehen des Teils verwenden</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>Material fehlt</translation>
    </message>
    <message>
        <source>Duplicate the parts chosen in the Build panel.</source>
        <translation>Die im Panel „Aufbau“ gewählten Teile duplizieren.</translation>
    </message>
    <message>
        <source>Delete the parts chosen in the Build panel.</source>
        <translation>Die im Panel „Aufbau“ gewählten Teile löschen.</translation>
    </message>
    <message>
        <source>&amp;Copy Parts</source>
        <translation>Teile &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the parts chosen in the Build panel, to paste on another spline.</source>
        <translation>Die im Panel „Aufbau“ gewählten Teile kopieren, um sie auf einem anderen Spline einzufügen.</translation>
    </message>
    <message>
        <source>&amp;Group Parts</source>
        <translation>Teile &amp;gruppieren</translation>
    </message>
    <message>
        <source>List the parts chosen in the Build panel as one row.</source>
        <translation>Die im Panel „Aufbau“ gewählten Teile zu einer Zeile zusammenfassen.</translation>
    </message>
    <message>
        <source>Ungroup Par&amp;ts</source>
        <translation>Gruppierung auf&amp;heben</translation>
    </message>
    <message>
        <source>Take the parts chosen in the Build panel out of their groups.</source>
        <translation>Die im Panel „Aufbau“ gewählten Teile aus ihren Gruppen nehmen.</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Change them all at once</source>
        <translation>Alle zugleich ändern</translation>
    </message>
    <message>
        <source>Duplicate the chosen parts</source>
        <translation>Die gewählten Teile duplizieren</translation>
    </message>
    <message>
        <source>Delete the chosen parts</source>
        <translation>Die gewählten Teile löschen</translation>
    </message>
    <message>
        <source>Group Parts</source>
        <translation>Teile gruppieren</translation>
    </message>
    <message>
        <source>Ungroup Parts</source>
        <translation>Gruppierung aufheben</translation>
    </message>
    <message>
        <source>The parts were copied. Select a spline and paste them.</source>
        <translation>Die Teile wurden kopiert. Wählen Sie einen Spline aus und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>These are the settings of “%1”. A change goes to each chosen part that has the setting.</source>
        <translation>Dies sind die Einstellungen von „%1“. Eine Änderung gilt für jedes gewählte Teil, das diese Einstellung hat.</translation>
    </message>
    <message>
        <source>Parts chosen: %1. Choose one, in the list or in the view, to see its settings.</source>
        <translation>Gewählte Teile: %1. Wählen Sie eines in der Liste oder der Ansicht, um seine Einstellungen zu sehen.</translation>
    </message>
    <message>
        <source>The parts were pasted.</source>
        <translation>Die Teile wurden eingefügt.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds parts. Select a spline to put them on.</source>
        <translation>Nichts wurde eingefügt: Die Zwischenablage enthält Teile. Wählen Sie einen Spline dafür aus.</translation>
    </message>
    <message>
        <source>Paste Parts</source>
        <translation>Teile einfügen</translation>
    </message>
    <message>
        <source>Move Edge</source>
        <translation>Rand verschieben</translation>
    </message>
    <message>
        <source>Drag: move the edge here, as for a lay-by   ·   Select more points for a longer one</source>
        <translation>Ziehen: den Rand hier verschieben, etwa für eine Haltebucht   ·   Mehr Punkte auswählen für eine längere</translation>
    </message>
    <message>
        <source>Drag: move this edge along the whole spline</source>
        <translation>Ziehen: diesen Rand am ganzen Spline verschieben</translation>
    </message>
    <message>
        <source>Mix in…</source>
        <translation>Beimischen…</translation>
    </message>
    <message>
        <source>Add other models. The seed chooses among them, by their weights.</source>
        <translation>Weitere Modelle hinzufügen. Der Seed wählt nach ihren Gewichten unter ihnen.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How often it is chosen, against the others</source>
        <translation>Wie oft es im Vergleich zu den anderen gewählt wird</translation>
    </message>
    <message>
        <source>Take this model out</source>
        <translation>Dieses Modell entfernen</translation>
    </message>
    <message>
        <source>Mix in Models</source>
        <translation>Modelle beimischen</translation>
    </message>
    <message>
        <source>Tiles and shading</source>
        <translation>Kacheln und Schattierung</translation>
    </message>
    <message>
        <source>Mesh detail</source>
        <translation>Feinheit des Meshs</translation>
    </message>
    <message>
        <source>Size and turn</source>
        <translation>Größe und Drehung</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Höher um</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>On the curve</source>
        <translation>Auf der Kurve</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Rechter Rand</translation>
    </message>
    <message>
        <source>Both edges</source>
        <translation>Beide Ränder</translation>
    </message>
    <message>
        <source>Edges in turn</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Outside of bends</source>
        <translation>Kurvenaußenseite</translation>
    </message>
    <message>
        <source>Inside of bends</source>
        <translation>Kurveninnenseite</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>Von Rand zu Rand</translation>
    </message>
    <message>
        <source>What it follows. On an edge it moves with the spline&apos;s width, and keeps its size.</source>
        <translation>Wem es folgt. An einem Rand wandert es mit der Breite des Splines und behält seine Größe.</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>Kurvenradius</translation>
    </message>
    <message>
        <source>Only the bends that are tighter than this get it</source>
        <translation>Nur engere Kurven erhalten es</translation>
    </message>
    <message>
        <source>Fill Them</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>They are hatched in the profile</source>
        <translation>Sie sind im Profil schraffiert</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Length of a dash</source>
        <translation>Länge eines Strichs</translation>
    </message>
    <message>
        <source>Gap between dashes</source>
        <translation>Lücke zwischen Strichen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Hang from</source>
        <translation>Hängt an</translation>
    </message>
    <message>
        <source>Makes it a cable from copy to copy of a placement. The offset is where it meets each copy.</source>
        <translation>Macht daraus ein Kabel von Kopie zu Kopie einer Platzierung. Der Versatz ist die Stelle, an der es jede Kopie trifft.</translation>
    </message>
    <message>
        <source>How far it droops, as a share of the span</source>
        <translation>Wie weit es durchhängt, als Anteil der Spannweite</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Nicht beachten</translation>
    </message>
    <message>
        <source>Stand on it</source>
        <translation>Darauf stehen</translation>
    </message>
    <message>
        <source>Reach down to it</source>
        <translation>Bis zu ihm reichen</translation>
    </message>
    <message>
        <source>Reach down to a height</source>
        <translation>Bis zu einer Höhe</translation>
    </message>
    <message>
        <source>The ground is the reference meshes. Copies that reach down are stretched, as supports.</source>
        <translation>Der Boden sind die Referenz-Meshes. Kopien, die hinabreichen, werden als Stützen gestreckt.</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>Hinab bis</translation>
    </message>
    <message>
        <source>To the right of the curve, or outward from an edge</source>
        <translation>Rechts von der Kurve, oder von einem Rand nach außen</translation>
    </message>
    <message>
        <source>On each point</source>
        <translation>Auf jedem Punkt</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>Auf Markern</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>An den Enden</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Teilung</translation>
    </message>
    <message>
        <source>The length that each copy takes up, where it should overlap the next</source>
        <translation>Die Länge, die jede Kopie einnimmt, wenn sie die nächste überlappen soll</translation>
    </message>
    <message>
        <source>Multiplies what is built here: X across, and Y upward.</source>
        <translation>Multipliziert, was hier gebaut ist: X quer und Y nach oben.</translation>
    </message>
    <message>
        <source>Start again from a plain shape of the same size</source>
        <translation>Mit einer einfachen Form gleicher Größe neu beginnen</translation>
    </message>
    <message>
        <source>Drag: scale what is built here, from side to side</source>
        <translation>Ziehen: quer skalieren, was hier gebaut ist</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>A shared material looks the same on every part that has it, and is exported once</source>
        <translation>Ein gemeinsames Material sieht auf jedem Teil gleich aus und wird einmal exportiert</translation>
    </message>
    <message>
        <source>Rename the material</source>
        <translation>Das Material umbenennen</translation>
    </message>
    <message>
        <source>Delete the material; its parts keep its look</source>
        <translation>Das Material löschen; seine Teile behalten sein Aussehen</translation>
    </message>
    <message>
        <source>Own look</source>
        <translation>Eigenes Aussehen</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Das des Modells</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>Teilen als…</translation>
    </message>
    <message>
        <source>Share as</source>
        <translation>Teilen als</translation>
    </message>
    <message>
        <source>Rename Material</source>
        <translation>Material umbenennen</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>Material löschen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Maps</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Normal-Map</translation>
    </message>
    <message>
        <source>Green is up, as in OpenGL and glTF</source>
        <translation>Grün ist oben, wie in OpenGL und glTF</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>Rauheits-Map</translation>
    </message>
    <message>
        <source>A grey image: black is smooth</source>
        <translation>Ein Graustufenbild: Schwarz ist glatt</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Okklusions-Map</translation>
    </message>
    <message>
        <source>A grey image: black is in shade</source>
        <translation>Ein Graustufenbild: Schwarz liegt im Schatten</translation>
    </message>
    <message>
        <source>Colour by channel</source>
        <translation>Farbe nach Kanal</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Sets the vertex colours along the spline. Add channels in the Places panel.</source>
        <translation>Setzt die Vertexfarben entlang des Splines. Kanäle legen Sie unter „Stellen“ an.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>At the low value</source>
        <translation>Am unteren Wert</translation>
    </message>
    <message>
        <source>At the high value</source>
        <translation>Am oberen Wert</translation>
    </message>
    <message>
        <source>Edge material</source>
        <translation>Kantenmaterial</translation>
    </message>
    <message>
        <source>Edit this material</source>
        <translation>Dieses Material bearbeiten</translation>
    </message>
    <message>
        <source>Select both ends</source>
        <translation>Beide Enden wählen</translation>
    </message>
    <message>
        <source>The part&apos;s</source>
        <translation>Das des Teils</translation>
    </message>
    <message>
        <source>New material…</source>
        <translation>Neues Material…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>Another material has that name. Choose another:</source>
        <translation>Ein anderes Material heißt schon so. Wählen Sie einen anderen Namen:</translation>
    </message>
    <message>
        <source>Edit Material</source>
        <translation>Material bearbeiten</translation>
    </message>
    <message>
        <source>the inner edge is gathered from {0:.2f} m to {1:.2f} m, where the turn is too tight for its width</source>
        <translation>die Innenkante ist von {0:.2f} m bis {1:.2f} m gerafft, wo die Biegung für diese Breite zu eng ist</translation>
    </message>
    <message>
        <source>it has no vertex colours, because the spline has no channel named &quot;{0}&quot;</source>
        <translation>es hat keine Vertexfarben, weil der Spline keinen Kanal namens „{0}“ hat</translation>
    </message>
    <message>
        <source>the caps of &quot;{0}&quot; cannot be filled: each hole must lie inside the profile, and no lines may cross</source>
        <translation>die Endkappen von „{0}“ lassen sich nicht füllen: jedes Loch muss im Profil liegen, und keine Linien dürfen sich kreuzen</translation>
    </message>
    <message>
        <source>Mesh is gathered</source>
        <translation>Mesh ist gerafft</translation>
    </message>
    <message>
        <source>Mesh is pinched</source>
        <translation>Mesh ist eingeschnürt</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>Innen ist außen</translation>
    </message>
    <message>
        <source>Up twists by {0:.0f}° at this corner, which squeezes &quot;{1}&quot; on both sides of it.</source>
        <translation>Der Oben-Vektor verdreht sich an dieser Ecke um {0:.0f}°, was „{1}“ davor und dahinter einschnürt.</translation>
    </message>
    <message>
        <source>The profile of &quot;{0}&quot; runs anticlockwise, so all its faces point inward.</source>
        <translation>Das Profil von „{0}“ läuft gegen den Uhrzeigersinn, daher zeigen alle Flächen nach innen.</translation>
    </message>
    <message>
        <source>Flip the profile</source>
        <translation>Profil wenden</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is wider than this bend, so its inner edge is gathered to a point.</source>
        <translation>„{0}“ ist breiter als diese Biegung, daher ist die Innenkante zu einem Punkt gerafft.</translation>
    </message>
    <message>
        <source>From edge to edge. Parts on an edge move with it. For a lay-by, select a point and drag the teal grip beside it.</source>
        <translation>Von Rand zu Rand. Teile an einem Rand wandern mit. Für eine Haltebucht einen Punkt auswählen und den türkisen Griff daneben ziehen.</translation>
    </message>
    <message>
        <source>From the curve to the left edge</source>
        <translation>Von der Kurve zum linken Rand</translation>
    </message>
    <message>
        <source>From the curve to the right edge</source>
        <translation>Von der Kurve zum rechten Rand</translation>
    </message>
    <message>
        <source>Left, right</source>
        <translation>Links, rechts</translation>
    </message>
    <message>
        <source>Distances now count from the cut, so a game meets the markers in another order. Once it is a loop again, Set First Point moves the start back.</source>
        <translation>Entfernungen zählen jetzt ab dem Schnitt, ein Spiel trifft die Marker also in anderer Reihenfolge. Ist es wieder eine Schleife, setzt „Ersten Punkt festlegen“ den Start zurück.</translation>
    </message>
    <message>
        <source>An end had handles, so the curve beside it has changed too. Make straights first, and arcs after.</source>
        <translation>Ein Ende hatte Griffe, daher hat sich auch die Kurve daneben geändert. Legen Sie erst Geraden an, dann Bögen.</translation>
    </message>
    <message>
        <source>The ends are so far apart that the radius is {0:.4g} m. For less, insert points nearer the bend, and select those.</source>
        <translation>Die Enden liegen so weit auseinander, dass der Radius {0:.4g} m beträgt. Für weniger fügen Sie Punkte näher an der Kurve ein und wählen diese aus.</translation>
    </message>
    <message>
        <source>An arc of this radius cannot leave the straight beside it, so that now bends.</source>
        <translation>Ein Bogen mit diesem Radius kann nicht aus der angrenzenden Geraden hervorgehen, sie ist daher jetzt gebogen.</translation>
    </message>
    <message>
        <source>Click for the view: %1   ·   Drag: orbit</source>
        <translation>Klick für die Ansicht: %1   ·   Ziehen: umkreisen</translation>
    </message>
    <message>
        <source>Click a disc: look from that side   ·   Drag: orbit</source>
        <translation>Klick auf eine Scheibe: von dieser Seite blicken   ·   Ziehen: umkreisen</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllung</translation>
    </message>
    <message>
        <source>Cover the inside of the active spline, if it is closed.</source>
        <translation>Das Innere des aktiven Splines bedecken, wenn er geschlossen ist.</translation>
    </message>
    <message>
        <source>Add Fill</source>
        <translation>Füllung hinzufügen</translation>
    </message>
    <message>
        <source>Esc: put the view back</source>
        <translation>Esc: Ansicht zurücksetzen</translation>
    </message>
    <message>
        <source>W, A, S, D: pan   ·   Q, E: zoom   ·   Shift: faster</source>
        <translation>W, A, S, D: schwenken   ·   Q, E: zoomen   ·   Umschalt: schneller</translation>
    </message>
    <message>
        <source>W, A, S, D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed, now %1 m/s</source>
        <translation>W, A, S, D: fliegen   ·   Q, E: ab, auf   ·   Umschalt: schneller   ·   Mausrad: Tempo, jetzt %1 m/s</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Gelbgrün</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>Set Spline Colour</source>
        <translation>Splinefarbe setzen</translation>
    </message>
    <message>
        <source>Shape the ground to it</source>
        <translation>Gelände daran anpassen</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain, so that the deck lies on it and no ground shows through.</source>
        <translation>Trägt Gelände ab und auf, damit die Fahrbahn aufliegt und kein Boden durchscheint.</translation>
    </message>
    <message>
        <source>Level the inside too</source>
        <translation>Auch innen einebnen</translation>
    </message>
    <message>
        <source>For a building&apos;s plot, a square or a lake. Leave it off for a circuit.</source>
        <translation>Für einen Bauplatz, einen Platz oder einen See. Bei einem Rundkurs ausgeschaltet lassen.</translation>
    </message>
    <message>
        <source>Water depth</source>
        <translation>Wassertiefe</translation>
    </message>
    <message>
        <source>Digs a river&apos;s bed or a lake&apos;s basin this deep. 0 for a road.</source>
        <translation>Gräbt ein Flussbett oder Seebecken so tief. 0 für eine Straße.</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>Aussparen</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the ground alone there.</source>
        <translation>Entlang der Kurve ziehen, um das Gelände dort unverändert zu lassen.</translation>
    </message>
    <message>
        <source>Shape Again</source>
        <translation>Wieder formen</translation>
    </message>
    <message>
        <source>Drag along the curve to shape the ground there again.</source>
        <translation>Entlang der Kurve ziehen, um das Gelände dort wieder zu formen.</translation>
    </message>
    <message>
        <source>Slopes and verge</source>
        <translation>Böschungen und Bankett</translation>
    </message>
    <message>
        <source>Cut slope</source>
        <translation>Einschnitt</translation>
    </message>
    <message>
        <source>How steeply the ground rises beside a cutting.</source>
        <translation>Wie steil das Gelände neben einem Einschnitt ansteigt.</translation>
    </message>
    <message>
        <source>Fill slope</source>
        <translation>Damm</translation>
    </message>
    <message>
        <source>How steeply an embankment falls.</source>
        <translation>Wie steil ein Damm abfällt.</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>Bankett</translation>
    </message>
    <message>
        <source>Level ground beside the deck. It is never less than the diagonal of a cell.</source>
        <translation>Ebener Boden neben der Fahrbahn. Nie schmaler als die Diagonale einer Zelle.</translation>
    </message>
    <message>
        <source>From the deck down to the ground. More keeps an engine&apos;s coarser levels of detail from showing through.</source>
        <translation>Von der Fahrbahn hinab zum Boden. Mehr verhindert, dass gröbere Detailstufen einer Engine durchscheinen.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Lichte Höhe</translation>
    </message>
    <message>
        <source>Where the ground is left alone, whatever is less than this above the deck becomes a tunnel&apos;s mouth.</source>
        <translation>Wo das Gelände ausgespart ist, wird alles bis zu dieser Höhe über der Fahrbahn zum Tunnelportal.</translation>
    </message>
    <message>
        <source>Switch Earthworks On</source>
        <translation>Erdarbeiten einschalten</translation>
    </message>
    <message>
        <source>Switch Earthworks Off</source>
        <translation>Erdarbeiten ausschalten</translation>
    </message>
    <message>
        <source>For a bridge or a tunnel, leave the ground alone.</source>
        <translation>Für eine Brücke oder einen Tunnel das Gelände aussparen.</translation>
    </message>
    <message>
        <source>Ranges left alone: %1, of %2 m in all</source>
        <translation>Ausgesparte Bereiche: %1, zusammen %2 m</translation>
    </message>
    <message>
        <source>Earthworks of “%1”</source>
        <translation>Erdarbeiten von „%1“</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Copy them all</source>
        <translation>Alle kopieren</translation>
    </message>
    <message>
        <source>To type in on import</source>
        <translation>Beim Import eingeben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>On the longer side. The earthworks are carved on that grid, so no ground shows through.</source>
        <translation>An der längeren Seite. Die Erdarbeiten werden auf diesem Raster berechnet, damit kein Boden durchscheint.</translation>
    </message>
    <message>
        <source>Write &amp;masks too</source>
        <translation>Auch &amp;Masken schreiben</translation>
    </message>
    <message>
        <source>Four pictures, of the decks, cuts, fills and holes, for painting the terrain.</source>
        <translation>Vier Bilder der Fahrbahnen, Abträge, Aufträge und Löcher, zum Bemalen des Geländes.</translation>
    </message>
    <message>
        <source>As many as it has</source>
        <translation>So viele wie im Original</translation>
    </message>
    <message>
        <source>Export Terrai&amp;n…</source>
        <translation>Gelä&amp;nde exportieren…</translation>
    </message>
    <message>
        <source>Write the carved terrain as a heightmap for an engine, or as a mesh.</source>
        <translation>Das geformte Gelände als Höhenkarte für eine Engine oder als Mesh schreiben.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>Höhenkarten</translation>
    </message>
    <message>
        <source>Curves and heightmaps</source>
        <translation>Kurven und Höhenkarten</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>Neu aus &amp;Startdokument</translation>
    </message>
    <message>
        <source>%1, %2 m below the ground</source>
        <translation>%1, %2 m unter dem Boden</translation>
    </message>
    <message>
        <source>%1, %2 m above the ground</source>
        <translation>%1, %2 m über dem Boden</translation>
    </message>
    <message>
        <source>Ctrl: snap to the ground or the grid   ·   Esc: cancel</source>
        <translation>Strg: am Boden oder Raster einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: raise or lower the point   ·   Shift+click: add it to the selection</source>
        <translation>Ziehen: Punkt heben oder senken   ·   Umschalt+Klick: zur Auswahl hinzufügen</translation>
    </message>
    <message>
        <source>Show only height and slope, with room to drag points</source>
        <translation>Nur Höhe und Steigung zeigen, mit Platz zum Ziehen der Punkte</translation>
    </message>
    <message>
        <source>Terrain from %1</source>
        <translation>Gelände aus %1</translation>
    </message>
    <message>
        <source>Replace Terrain</source>
        <translation>Gelände ersetzen</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Use as a Picture</source>
        <translation>Als Bild verwenden</translation>
    </message>
    <message>
        <source>From the left edge of the picture to the right.</source>
        <translation>Vom linken zum rechten Rand des Bildes.</translation>
    </message>
    <message>
        <source>Height factor</source>
        <translation>Höhenfaktor</translation>
    </message>
    <message>
        <source>1 if the file&apos;s heights are metres.</source>
        <translation>1, wenn die Höhen der Datei Meter sind.</translation>
    </message>
    <message>
        <source>From black to white.</source>
        <translation>Von Schwarz bis Weiß.</translation>
    </message>
    <message>
        <source>Keep its position</source>
        <translation>Position beibehalten</translation>
    </message>
    <message>
        <source>It stays where the file puts it, in line with other data from the same survey. Otherwise its middle goes to the origin.</source>
        <translation>Es bleibt, wo die Datei es angibt, passend zu anderen Daten derselben Vermessung. Sonst kommt seine Mitte in den Ursprung.</translation>
    </message>
    <message>
        <source>Columns by rows. The wrong choice shows as stripes.</source>
        <translation>Spalten mal Zeilen. Eine falsche Wahl zeigt sich als Streifen.</translation>
    </message>
    <message>
        <source>%1, of %2 bits</source>
        <translation>%1, mit %2 Bit</translation>
    </message>
    <message>
        <source>8 bits give only 256 heights, so the ground will have steps of %1 m. Use a 16-bit file if you have one.</source>
        <translation>8 Bit ergeben nur 256 Höhen, daher bekommt das Gelände Stufen von %1 m. Besser ist eine 16-Bit-Datei.</translation>
    </message>
    <message>
        <source>The terrain cannot be shown. %1. Its settings are kept, and the Terrain panel can choose another file.</source>
        <translation>Das Gelände kann nicht angezeigt werden. %1. Seine Einstellungen bleiben erhalten, und unter „Gelände“ lässt sich eine andere Datei wählen.</translation>
    </message>
    <message>
        <source>The terrain is shown without its earthworks: %1.</source>
        <translation>Das Gelände wird ohne Erdarbeiten angezeigt: %1.</translation>
    </message>
    <message>
        <source>The terrain&apos;s colour image cannot be shown. %1.</source>
        <translation>Das Farbbild des Geländes kann nicht angezeigt werden. %1.</translation>
    </message>
    <message>
        <source>Reading the terrain</source>
        <translation>Gelände wird gelesen</translation>
    </message>
    <message>
        <source>Hide &amp;Meshes</source>
        <translation>&amp;Meshes ausblenden</translation>
    </message>
    <message>
        <source>A main road keeps under 4°, a mountain road under 7°, and a railway under 2°</source>
        <translation>Eine Hauptstraße bleibt unter 4°, eine Bergstraße unter 7° und eine Bahn unter 2°</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>Ausrundung</translation>
    </message>
    <message>
        <source>The tightest crest or sag. A larger one gives a smoother ride, and moves more earth.</source>
        <translation>Der Radius der engsten Kuppe oder Wanne. Ein größerer fährt sich sanfter und bewegt mehr Erde.</translation>
    </message>
    <message>
        <source>Keep the ends</source>
        <translation>Enden beibehalten</translation>
    </message>
    <message>
        <source>Bridge over</source>
        <translation>Brücke ab</translation>
    </message>
    <message>
        <source>A fill that is higher than this becomes a bridge</source>
        <translation>Ein höherer Damm wird zur Brücke</translation>
    </message>
    <message>
        <source>Tunnel under</source>
        <translation>Tunnel ab</translation>
    </message>
    <message>
        <source>A cut that is deeper than this becomes a tunnel</source>
        <translation>Ein tieferer Einschnitt wird zum Tunnel</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Fit to the Ground…</source>
        <translation>An das Gelände anpassen…</translation>
    </message>
    <message>
        <source>Set a road&apos;s heights to follow the land, within a steepest slope.</source>
        <translation>Die Höhen einer Straße dem Gelände folgen lassen, bis zu einer maximalen Steigung.</translation>
    </message>
    <message>
        <source>Find Bridges and Tunnels…</source>
        <translation>Brücken und Tunnel finden…</translation>
    </message>
    <message>
        <source>Turn a road&apos;s high fills into bridges, and its deep cuts into tunnels.</source>
        <translation>Hohe Dämme einer Straße zu Brücken machen und tiefe Einschnitte zu Tunneln.</translation>
    </message>
    <message>
        <source>Run Downhill</source>
        <translation>Bergab führen</translation>
    </message>
    <message>
        <source>Make a river fall all the way from its higher end.</source>
        <translation>Einen Fluss von seinem höheren Ende an durchweg fallen lassen.</translation>
    </message>
    <message>
        <source>La&amp;ke…</source>
        <translation>S&amp;ee…</translation>
    </message>
    <message>
        <source>Add a lake, and dig its basin.</source>
        <translation>Einen See hinzufügen und sein Becken ausheben.</translation>
    </message>
    <message>
        <source>Float this panel, or put it back</source>
        <translation>Dieses Panel lösen oder wieder andocken</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Füllung %1</translation>
    </message>
    <message>
        <source>Skin on the curve</source>
        <translation>Haut auf der Kurve</translation>
    </message>
    <message>
        <source>Flat, at its lowest point</source>
        <translation>Flach, am tiefsten Punkt</translation>
    </message>
    <message>
        <source>Flat, at a level</source>
        <translation>Flach, auf einer Höhe</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>An island builds nothing, and is left out of the fills around it</source>
        <translation>Eine Insel baut nichts und wird aus den Füllungen um sie herum ausgespart</translation>
    </message>
    <message>
        <source>Tiles and detail</source>
        <translation>Kacheln und Detail</translation>
    </message>
    <message>
        <source>Distance between a skin&apos;s vertices</source>
        <translation>Abstand zwischen den Eckpunkten einer Haut</translation>
    </message>
    <message>
        <source>Click: add a point   ·   Enter: finish   ·   Drag: add one with handles   ·   Shift: even angles   ·   Click the other end: close</source>
        <translation>Klick: Punkt hinzufügen   ·   Eingabe: beenden   ·   Ziehen: Punkt mit Griffen   ·   Umschalt: feste Winkel   ·   Klick aufs andere Ende: schließen</translation>
    </message>
    <message>
        <source>Range without earthworks</source>
        <translation>Bereich ohne Erdarbeiten</translation>
    </message>
    <message>
        <source>Drag along the curve: leave the ground alone there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: das Gelände dort aussparen   ·   Umschalt+Ziehen: radieren   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>Drag along the curve: shape the ground there again   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: das Gelände dort wieder formen   ·   Umschalt+Ziehen: malen   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>of two handles</comment>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>“%1” fills a closed spline. Draw a new one round the area first.</source>
        <translation>„%1“ füllt einen geschlossenen Spline. Zeichnen Sie zuerst einen neuen um die Fläche.</translation>
    </message>
    <message>
        <source>Show the Presets</source>
        <translation>Vorlagen zeigen</translation>
    </message>
    <message>
        <source>Make it a road, a railway or a fence.</source>
        <translation>Daraus kann eine Straße, ein Gleis oder ein Zaun werden.</translation>
    </message>
    <message>
        <source>Do without the file</source>
        <translation>Auf die Datei verzichten</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Lichte Höhe</translation>
    </message>
    <message>
        <source>Lay the selection on the ground, adding points where the curve between needs them.</source>
        <translation>Die Auswahl auf den Boden legen und Punkte einfügen, wo die Kurve dazwischen sie braucht.</translation>
    </message>
    <message>
        <source>Move the points straight up or down to the ground, and add none.</source>
        <translation>Die Punkte senkrecht auf den Boden setzen, ohne neue einzufügen.</translation>
    </message>
    <message>
        <source>Add a level or a map to draw over, or drop one on the window. References are never exported.</source>
        <translation>Ein Level oder eine Karte zum Überzeichnen hinzufügen oder auf das Fenster ziehen. Referenzen werden nie exportiert.</translation>
    </message>
    <message>
        <source>Turn into &amp;Terrain…</source>
        <translation>In &amp;Gelände umwandeln…</translation>
    </message>
    <message>
        <source>Put a terrain of the same shape in this mesh&apos;s place, so that roads can cut into it.</source>
        <translation>Dieses Mesh durch ein Gelände gleicher Form ersetzen, in das sich Straßen einschneiden können.</translation>
    </message>
    <message>
        <source>There is no ground on show. The Add menu has a terrain and reference meshes.</source>
        <translation>Es ist kein Boden zu sehen. Das Menü „Hinzufügen“ bietet ein Gelände und Referenz-Meshes.</translation>
    </message>
    <message>
        <source>A winding country road</source>
        <translation>Eine kurvige Landstraße</translation>
    </message>
    <message>
        <source>2D path</source>
        <translation>2D-Pfad</translation>
    </message>
    <message>
        <source>In pixels, for a 2D game</source>
        <translation>In Pixeln, für 2D-Spiele</translation>
    </message>
    <message>
        <source>A track with a grandstand</source>
        <translation>Strecke mit Tribüne</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Überführung</translation>
    </message>
    <message>
        <source>Road, railway and river</source>
        <translation>Straße, Gleis und Fluss</translation>
    </message>
    <message>
        <source>Posts, rails and corners</source>
        <translation>Pfosten, Latten, Ecken</translation>
    </message>
    <message>
        <source>Rails and sleepers</source>
        <translation>Schienen und Schwellen</translation>
    </message>
    <message>
        <source>Raceway</source>
        <translation>Achterkurs</translation>
    </message>
    <message>
        <source>Kerbs, bank and a flyover</source>
        <translation>Steilkurven und Brücke</translation>
    </message>
    <message>
        <source>Right or Alt drag: orbit   ·   Middle drag: pan   ·   Right button and W, A, S, D: fly</source>
        <translation>Rechte Taste oder Alt: umkreisen   ·   Mitteltaste: schwenken   ·   Rechte Taste und W, A, S, D: fliegen</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>&amp;Massiv</translation>
    </message>
    <message>
        <source>Show shapes clearly, under a light that follows the view.</source>
        <translation>Zeigt Formen deutlich, in einem Licht, das der Ansicht folgt.</translation>
    </message>
    <message>
        <source>&amp;Daylight</source>
        <translation>&amp;Tageslicht</translation>
    </message>
    <message>
        <source>Show sun, sky, shadows and the materials&apos; maps.</source>
        <translation>Zeigt Sonne, Himmel, Schatten und die Texturen der Materialien.</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>Sc&amp;hattierung</translation>
    </message>
    <message>
        <source>&amp;Next Shading</source>
        <translation>&amp;Nächste Schattierung</translation>
    </message>
    <message>
        <source>Go from solid to daylight to wireframe.</source>
        <translation>Wechselt von Massiv zu Tageslicht zu Drahtgitter.</translation>
    </message>
    <message>
        <source>Of its curve in the view.</source>
        <translation>Die Farbe der Kurve in der Ansicht.</translation>
    </message>
    <message>
        <source>Roll and up</source>
        <translation>Rollen und Oben</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>Startsei&amp;te</translation>
    </message>
    <message>
        <source>Recent files, templates and examples.</source>
        <translation>Zuletzt geöffnete Dateien, Startdokumente und Beispiele.</translation>
    </message>
    <message>
        <source>Close the start page (Esc)</source>
        <translation>Startseite schließen (Esc)</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Empty document</source>
        <translation>Leeres Dokument</translation>
    </message>
    <message>
        <source>Draw your own curve</source>
        <translation>Eigene Kurve zeichnen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Or drop a file here.</source>
        <translation>Oder eine Datei hier ablegen.</translation>
    </message>
    <message>
        <source>F1 opens the manual.</source>
        <translation>F1 öffnet das Handbuch.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Other Hills</source>
        <translation>Andere Hügel</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>Höhenkarte wählen</translation>
    </message>
    <message>
        <source>Save the Mesh&apos;s Heights</source>
        <translation>Höhen des Meshes speichern</translation>
    </message>
    <message>
        <source>Making the terrain</source>
        <translation>Gelände wird erzeugt</translation>
    </message>
    <message>
        <source>Turn into Terrain</source>
        <translation>In Gelände umwandeln</translation>
    </message>
    <message>
        <source>The ground now meets the roads. Curve ▸ Fit to the Ground makes a road follow the land.</source>
        <translation>Das Gelände schließt jetzt an die Straßen an. Mit Kurve ▸ An das Gelände anpassen folgt eine Straße dem Land.</translation>
    </message>
    <message>
        <source>Choose a Colour Image</source>
        <translation>Farbbild wählen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Gelände entfernen</translation>
    </message>
    <message>
        <source>Terrai&amp;n</source>
        <translation>Gelä&amp;nde</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>&amp;Gelände</translation>
    </message>
    <message>
        <source>Add hills to draw on.</source>
        <translation>Hügel zum Zeichnen hinzufügen.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>&amp;Other Hills</source>
        <translation>&amp;Andere Hügel</translation>
    </message>
    <message>
        <source>Make the hills again from the next seed.</source>
        <translation>Die Hügel mit dem nächsten Seed neu erzeugen.</translation>
    </message>
    <message>
        <source>Terrain from a Hei&amp;ghtmap…</source>
        <translation>Gelände aus H&amp;öhenkarte…</translation>
    </message>
    <message>
        <source>Use a PNG, raw, EXR or ASCII grid file as the terrain.</source>
        <translation>Eine PNG-, Raw-, EXR- oder ASCII-Grid-Datei als Gelände verwenden.</translation>
    </message>
    <message>
        <source>Heightmap…</source>
        <translation>Höhenkarte…</translation>
    </message>
    <message>
        <source>Choose a &amp;Colour Image…</source>
        <translation>&amp;Farbbild wählen…</translation>
    </message>
    <message>
        <source>Lay a picture over the whole terrain.</source>
        <translation>Ein Bild über das ganze Gelände legen.</translation>
    </message>
    <message>
        <source>&amp;Drop the Colour Image</source>
        <translation>Farb&amp;bild entfernen</translation>
    </message>
    <message>
        <source>Colour the terrain by its slope.</source>
        <translation>Das Gelände nach seiner Neigung färben.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Terrain</source>
        <translation>Gelände aus- oder e&amp;inblenden</translation>
    </message>
    <message>
        <source>Points do not land on a hidden terrain. It is still exported.</source>
        <translation>Auf einem ausgeblendeten Gelände landen keine Punkte. Exportiert wird es trotzdem.</translation>
    </message>
    <message>
        <source>Hide Terrain</source>
        <translation>Gelände ausblenden</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>Gelände einblenden</translation>
    </message>
    <message>
        <source>&amp;Frame Terrain</source>
        <translation>Gelände ein&amp;passen</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>a button that fills the view</comment>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>&amp;Remove Terrain</source>
        <translation>Gelände &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Earthworks On or Off</source>
        <translation>Erdarbeiten ein oder aus</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one, or drop a heightmap on the window.</source>
        <translation>Es gibt noch kein Gelände. Eines hinzufügen oder eine Höhenkarte auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>A 2D document has no terrain. Start a new document first.</source>
        <translation>Ein 2D-Dokument hat kein Gelände. Bitte zuerst ein neues Dokument beginnen.</translation>
    </message>
    <message>
        <source>%1 now colours the terrain. For a flat picture instead, undo, and use Add ▸ Reference Image.</source>
        <translation>%1 färbt jetzt das Gelände. Für ein flaches Bild rückgängig machen und Hinzufügen ▸ Referenzbild wählen.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Höhenkarte</translation>
    </message>
    <message>
        <source>Batten reads it, and never changes it.</source>
        <translation>Batten liest sie und ändert sie nie.</translation>
    </message>
    <message>
        <source>Each number gives other hills.</source>
        <translation>Jede Zahl ergibt andere Hügel.</translation>
    </message>
    <message>
        <source>Along X. Its middle stays where it is.</source>
        <translation>Entlang X. Die Mitte bleibt, wo sie ist.</translation>
    </message>
    <message>
        <source>Of its top left corner, at a height of zero.</source>
        <translation>Der linken oberen Ecke, bei Höhe null.</translation>
    </message>
    <message>
        <source>Move Terrain</source>
        <translation>Gelände verschieben</translation>
    </message>
    <message>
        <source>A picture that is laid over the whole of it.</source>
        <translation>Ein Bild, das über das ganze Gelände gelegt wird.</translation>
    </message>
    <message>
        <source>by slope</source>
        <translation>nach Neigung</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>%1 × %2 m, in cells of %3 m. Heights from %4 to %5 m.</source>
        <translation>%1 × %2 m, in Zellen von %3 m. Höhen von %4 bis %5 m.</translation>
    </message>
    <message>
        <source>The carved heights, in the size, depth and row order that it takes.</source>
        <translation>Die geformten Höhen, in passender Größe, Bittiefe und Zeilenfolge.</translation>
    </message>
    <message>
        <source>Terrain for Unity</source>
        <translation>Gelände für Unity</translation>
    </message>
    <message>
        <source>Terrain for Unreal</source>
        <translation>Gelände für Unreal</translation>
    </message>
    <message>
        <source>Terrain for Godot&apos;s Terrain3D</source>
        <translation>Gelände für Godots Terrain3D</translation>
    </message>
    <message>
        <source>Terrain as a heightmap</source>
        <translation>Gelände als Höhenkarte</translation>
    </message>
    <message>
        <source>The carved heights. Type .r16 or .exr for those formats.</source>
        <translation>Die geformten Höhen. Für andere Formate .r16 oder .exr eingeben.</translation>
    </message>
    <message>
        <source>Terrain as a mesh</source>
        <translation>Gelände als Mesh</translation>
    </message>
    <message>
        <source>The carved ground in square chunks, with holes at tunnels&apos; mouths.</source>
        <translation>Der geformte Boden in Quadraten, mit Löchern an Tunnelportalen.</translation>
    </message>
    <message>
        <source>There is no ground above or below these points.</source>
        <translation>Über oder unter diesen Punkten ist kein Boden.</translation>
    </message>
    <message>
        <source>a height, or &quot;lowest&quot;</source>
        <translation>eine Höhe oder &quot;lowest&quot;</translation>
    </message>
    <message>
        <source>a terrain has a path or hills, not both</source>
        <translation>ein Gelände hat entweder path oder hills, nicht beides</translation>
    </message>
    <message>
        <source>its cell and its height must be at least 0.000001</source>
        <translation>cell und height müssen mindestens 0.000001 sein</translation>
    </message>
    <message>
        <source>degrees above 0 and up to 90</source>
        <translation>Grad über 0 und bis 90</translation>
    </message>
    <message>
        <source>metres, 0 or more</source>
        <translation>Meter, 0 oder mehr</translation>
    </message>
    <message>
        <source>the image&apos;s compression cannot be read; save it with ZIP, PIZ or none</source>
        <translation>die Kompression des Bildes ist nicht lesbar; speichern Sie es mit ZIP, PIZ oder ohne</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not an ASCII grid: it does not start with ncols and nrows</source>
        <translation>dies ist kein ASCII-Raster: Es beginnt nicht mit ncols und nrows</translation>
    </message>
    <message>
        <source>{0} must be a whole number</source>
        <translation>{0} muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>cellsize must be above zero</source>
        <translation>cellsize muss größer als null sein</translation>
    </message>
    <message>
        <source>this grid&apos;s cells are in degrees, or are not square, so it is stretched; project it to square cells in metres</source>
        <translation>die Zellen dieses Rasters sind in Grad oder nicht quadratisch, daher ist es verzerrt; projizieren Sie es auf quadratische Zellen in Metern</translation>
    </message>
    <message>
        <source>the file is cut short: it ends in row {0} of {1}</source>
        <translation>die Datei ist abgeschnitten: Sie endet in Zeile {0} von {1}</translation>
    </message>
    <message>
        <source>there is more than the {0} × {1} heights that ncols and nrows give</source>
        <translation>es folgt mehr als die {0} × {1} Höhen, die ncols und nrows angeben</translation>
    </message>
    <message>
        <source>the image is deep, subsampled or has many layers; save it as one channel of floats</source>
        <translation>das Bild ist ein Deep-Bild, unterabgetastet oder hat viele Ebenen; speichern Sie es als einen Gleitkommakanal</translation>
    </message>
    <message>
        <source>the file is cut short, or is not 16-bit samples: it has an odd number of bytes</source>
        <translation>die Datei ist abgeschnitten oder enthält keine 16-Bit-Werte: Sie hat eine ungerade Zahl von Bytes</translation>
    </message>
    <message>
        <source>its {0} samples are not a square, so it is cut short, or the terrain needs its &quot;columns&quot;</source>
        <translation>ihre {0} Höhenwerte ergeben kein Quadrat; sie ist abgeschnitten, oder das Gelände braucht seine Spaltenzahl („columns“)</translation>
    </message>
    <message>
        <source>its {0} samples are not whole rows of {1}, so it is cut short, or has other &quot;columns&quot;</source>
        <translation>ihre {0} Höhenwerte ergeben keine ganzen Zeilen zu {1}; sie ist abgeschnitten oder hat eine andere Spaltenzahl („columns“)</translation>
    </message>
    <message>
        <source>this heightmap was written for Unity, so it is mirrored in X</source>
        <translation>diese Höhenkarte wurde für Unity geschrieben und ist daher in X gespiegelt</translation>
    </message>
    <message>
        <source>there is no such heightmap file</source>
        <translation>diese Höhenkarte gibt es nicht</translation>
    </message>
    <message>
        <source>a heightmap must be a .{0} file</source>
        <translation>eine Höhenkarte muss eine Datei vom Typ .{0} sein</translation>
    </message>
    <message>
        <source>this heightmap has only 8 bits, so its slopes will show steps; save it with 16 bits</source>
        <translation>diese Höhenkarte hat nur 8 Bit, daher zeigen ihre Hänge Stufen; speichern Sie sie mit 16 Bit</translation>
    </message>
    <message>
        <source>this heightmap has colours, and only its red is used</source>
        <translation>diese Höhenkarte ist farbig, und nur ihr Rot wird verwendet</translation>
    </message>
    <message>
        <source>the PNG image is damaged: {0}</source>
        <translation>das PNG-Bild ist beschädigt: {0}</translation>
    </message>
    <message>
        <source>{0} × {1} samples, {2:.4g} m apart</source>
        <translation>{0} × {1} Höhenwerte im Abstand von {2:.4g} m</translation>
    </message>
    <message>
        <source>cut {0} m³, fill {1} m³</source>
        <translation>Abtrag {0} m³, Auftrag {1} m³</translation>
    </message>
    <message>
        <source>the terrain is too large, or too far from the origin, for Terrain3D to place it</source>
        <translation>das Gelände ist zu groß oder zu weit vom Ursprung entfernt, als dass Terrain3D es platzieren könnte</translation>
    </message>
    <message>
        <source>Terrain3D starts a heightmap on the corner of a region, so the terrain was carried on to one</source>
        <translation>Terrain3D beginnt eine Höhenkarte an der Ecke einer Region, daher wurde das Gelände bis dorthin fortgesetzt</translation>
    </message>
    <message>
        <source>{0} takes a size of {1}, not {2}</source>
        <translation>{0} nimmt eine Größe von {1}, nicht {2}</translation>
    </message>
    <message>
        <source>{0} takes a square, so the terrain&apos;s shorter side was carried on</source>
        <translation>{0} nimmt ein Quadrat, daher wurde die kürzere Seite des Geländes fortgesetzt</translation>
    </message>
    <message>
        <source>the earthworks leave the source&apos;s range of heights, so this file&apos;s runs from {0:.3f} to {1:.3f} m</source>
        <translation>die Erdarbeiten verlassen den Höhenbereich der Quelle, daher reicht der dieser Datei von {0:.3f} bis {1:.3f} m</translation>
    </message>
    <message>
        <source>no spline has earthworks, so the terrain is written as it is</source>
        <translation>kein Spline hat Erdarbeiten, daher wird das Gelände unverändert geschrieben</translation>
    </message>
    <message>
        <source>spline {0} has earthworks, but is off the terrain</source>
        <translation>Spline {0} hat Erdarbeiten, liegt aber außerhalb des Geländes</translation>
    </message>
    <message>
        <source>the document has no terrain</source>
        <translation>das Dokument hat kein Gelände</translation>
    </message>
    <message>
        <source>two of the terrain&apos;s files would have this name</source>
        <translation>zwei Dateien des Geländes hätten diesen Namen</translation>
    </message>
    <message>
        <source>{0} triangles</source>
        <translation>{0} Dreiecke</translation>
    </message>
    <message>
        <source>the terrain has holes, which a heightmap cannot hold; write its masks too</source>
        <translation>das Gelände hat Löcher, die eine Höhenkarte nicht speichern kann; schreiben Sie auch seine Masken</translation>
    </message>
    <message>
        <source>Unreal may take a name with x, y, u or v before a number for one of many tiles</source>
        <translation>Unreal hält einen Namen mit x, y, u oder v vor einer Zahl womöglich für eine von vielen Kacheln</translation>
    </message>
    <message>
        <source>a terrain for {0} is written as .{1}, not &quot;.{2}&quot;</source>
        <translation>ein Gelände für {0} wird als .{1} geschrieben, nicht als „.{2}“</translation>
    </message>
    <message>
        <source>a terrain is written as .{0}, not &quot;.{1}&quot;</source>
        <translation>ein Gelände wird als .{0} geschrieben, nicht als „.{1}“</translation>
    </message>
    <message>
        <source>the terrain has no heights, only gaps</source>
        <translation>das Gelände hat keine Höhen, nur Lücken</translation>
    </message>
    <message>
        <source>the terrain would be {0} triangles, over the limit of {1}; choose a smaller size</source>
        <translation>das Gelände hätte {0} Dreiecke, über der Grenze von {1}; wählen Sie eine kleinere Größe</translation>
    </message>
    <message>
        <source>nothing is filled, because the spline is not closed</source>
        <translation>nichts wird gefüllt, weil der Spline nicht geschlossen ist</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>Portal wings</source>
        <translation>Portalflügel</translation>
    </message>
    <message>
        <source>Portal lintel</source>
        <translation>Portalsturz</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>Bordstein</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>there is no terrain or reference mesh above or below the spline</source>
        <translation>über oder unter dem Spline liegt weder Gelände noch ein Referenz-Mesh</translation>
    </message>
    <message>
        <source>only a road can have bridges; give the spline a road preset or a width first</source>
        <translation>nur eine Straße kann Brücken haben; geben Sie dem Spline zuerst eine Straßenvorlage oder eine Breite</translation>
    </message>
    <message>
        <source>No fill is high enough for a bridge, and no cut deep enough for a tunnel.</source>
        <translation>Kein Damm ist hoch genug für eine Brücke und kein Einschnitt tief genug für einen Tunnel.</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m, and the highest fill {1:.1f} m.</source>
        <translation>Der tiefste Einschnitt misst {0:.1f} m, der höchste Damm {1:.1f} m.</translation>
    </message>
    <message>
        <source>a loop cannot run downhill all the way round</source>
        <translation>eine Schleife kann nicht rundherum bergab führen</translation>
    </message>
    <message>
        <source>It runs only downhill already.</source>
        <translation>Er führt schon nur bergab.</translation>
    </message>
    <message>
        <source>It runs from its last point, which is the higher end.</source>
        <translation>Er fließt von seinem letzten Punkt aus, dem höheren Ende.</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m.</source>
        <translation>Der tiefste Einschnitt misst {0:.1f} m.</translation>
    </message>
    <message>
        <source>the mesh covers no ground when it is seen from above</source>
        <translation>das Mesh bedeckt von oben gesehen keine Fläche</translation>
    </message>
    <message>
        <source>the limits cannot be met where the spline doubles back; smooth it first</source>
        <translation>die Grenzen lassen sich nicht einhalten, wo der Spline umkehrt; glätten Sie ihn zuerst</translation>
    </message>
    <message>
        <source>the spline has no length when it is seen from above</source>
        <translation>der Spline hat von oben gesehen keine Länge</translation>
    </message>
    <message>
        <source>Cut and fill the ground</source>
        <translation>Boden ab- und auftragen</translation>
    </message>
    <message>
        <source>The ground is up to {0:.2f} m above the deck.</source>
        <translation>Der Boden liegt bis zu {0:.2f} m über der Fahrbahn.</translation>
    </message>
    <message>
        <source>Raise it by {0:.1f} m</source>
        <translation>Um {0:.1f} m anheben</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above itself, and the least allowed is {1} m.</source>
        <translation>Die Fahrbahn führt {0:.2f} m über sich selbst hinweg, erlaubt sind mindestens {1} m.</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above &quot;{1}&quot;, and the least allowed is {2} m.</source>
        <translation>Die Fahrbahn führt {0:.2f} m über „{1}“ hinweg, erlaubt sind mindestens {2} m.</translation>
    </message>
    <message>
        <source>Buried</source>
        <translation>Verschüttet</translation>
    </message>
    <message>
        <source>Too little clearance</source>
        <translation>Zu wenig lichte Höhe</translation>
    </message>
    <message>
        <source>The terrain needs the file {0}, which is not there.</source>
        <translation>Das Gelände braucht die Datei {0}, die nicht vorhanden ist.</translation>
    </message>
    <message>
        <source>earthworks</source>
        <translation>Erdarbeiten</translation>
    </message>
    <message>
        <source>a terrain of {0} × {1} samples is over the limit of {2} on a side</source>
        <translation>ein Gelände mit {0} × {1} Höhenwerten überschreitet die Grenze von {2} je Seite</translation>
    </message>
    <message>
        <source>a terrain needs at least 2 × 2 samples, not {0} × {1}</source>
        <translation>ein Gelände braucht mindestens 2 × 2 Höhenwerte, nicht {0} × {1}</translation>
    </message>
    <message>
        <source>T&amp;wo Views</source>
        <translation>&amp;Zwei Ansichten</translation>
    </message>
    <message>
        <source>Show the view from the top beside this one.</source>
        <translation>Die Ansicht von oben neben dieser zeigen.</translation>
    </message>
    <message>
        <source>Fo&amp;ur Views</source>
        <translation>Vier Ansich&amp;ten</translation>
    </message>
    <message>
        <source>Add views from the top, front and right, which pan and zoom together.</source>
        <translation>Ansichten von oben, vorne und rechts hinzufügen, die gemeinsam schwenken und zoomen.</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Overlays</translation>
    </message>
    <message>
        <source>Show curves, points, names and the grid. Turn it off to see only the result.</source>
        <translation>Zeigt Kurven, Punkte, Namen und das Raster. Ausgeschaltet bleibt nur das Ergebnis.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Namen</translation>
    </message>
    <message>
        <source>Write each spline&apos;s name beside it.</source>
        <translation>Schreibt neben jeden Spline seinen Namen.</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Re&amp;chts</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>Look straight up.</source>
        <translation>Senkrecht nach oben blicken.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>Look along +Z.</source>
        <translation>Entlang +Z blicken.</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>Look along +X.</source>
        <translation>Entlang +X blicken.</translation>
    </message>
    <message>
        <source>Grid %1 m, contours %2 m</source>
        <translation>Raster %1 m, Höhenlinien %2 m</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>Vorne</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>view</comment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>view</comment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Left edge %1 m</source>
        <translation>Linker Rand %1 m</translation>
    </message>
    <message>
        <source>Right edge %1 m</source>
        <translation>Rechter Rand %1 m</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; moved by up to {1:.2f} m.</source>
        <translation>„{0}“ hat sich um bis zu {1:.2f} m verschoben.</translation>
    </message>
    <message>
        <source>Splines that moved: {0}. &quot;{1}&quot; moved most, by up to {2:.2f} m.</source>
        <translation>Verschobene Splines: {0}. Am weitesten „{1}“, um bis zu {2:.2f} m.</translation>
    </message>
    <message>
        <source>Hole out of place</source>
        <translation>Loch an falscher Stelle</translation>
    </message>
    <message>
        <source>A hole of &quot;{0}&quot; is not wholly inside its profile, or lines of the two cross.</source>
        <translation>Ein Loch von „{0}“ liegt nicht ganz im Profil, oder Linien kreuzen sich.</translation>
    </message>
    <message>
        <source>Fill such holes</source>
        <translation>Solche Löcher füllen</translation>
    </message>
    <message>
        <source>There is not enough memory to check the decks.</source>
        <translation>Der Speicher reicht nicht, um die Fahrbahnen zu prüfen.</translation>
    </message>
    <message>
        <source>spline {0} has no width, so only a verge is levelled</source>
        <translation>Spline {0} hat keine Breite, daher wird nur ein Randstreifen geebnet</translation>
    </message>
    <message>
        <source>Junction is not built</source>
        <translation>Knoten ist nicht gebaut</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>two junctions are named {0}, so one is now {1}</source>
        <translation>zwei Knoten heißen {0}, daher heißt einer jetzt {1}</translation>
    </message>
    <message>
        <source>junction {0}: {1}</source>
        <translation>Knoten {0}: {1}</translation>
    </message>
    <message>
        <source>junction {0} joins fewer than two points, so it is left out</source>
        <translation>Knoten {0} verbindet weniger als zwei Punkte und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>no spline has the id {0}</source>
        <translation>kein Spline hat die ID {0}</translation>
    </message>
    <message>
        <source>spline {0} has no point {1}; it has {2}, which count from 0</source>
        <translation>Spline {0} hat keinen Punkt {1}; er hat {2}, gezählt ab 0</translation>
    </message>
    <message>
        <source>junctions {0} and {1} share a point, so they are now one</source>
        <translation>die Knoten {0} und {1} teilen sich einen Punkt und sind daher jetzt einer</translation>
    </message>
    <message>
        <source>The deck overlaps itself. Move the two stretches apart, or raise one by {0} m.</source>
        <translation>Die Fahrbahn überlappt sich selbst. Die beiden Abschnitte auseinanderrücken oder einen um {0} m anheben.</translation>
    </message>
    <message>
        <source>there are {0} junctions, over the limit of {1}</source>
        <translation>es gibt {0} Knoten, mehr als die Grenze von {1}</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot; has {1} arms, over the limit of {2}</source>
        <translation>Knoten „{0}“ hat {1} Arme, mehr als die Grenze von {2}</translation>
    </message>
    <message>
        <source>Places where over {0} arms meet were left unconnected: {1}.</source>
        <translation>Stellen, an denen mehr als {0} Arme zusammentreffen, blieben unverbunden: {1}.</translation>
    </message>
    <message>
        <source>the curves meet so often that they would pass the limit of {0} junctions</source>
        <translation>die Kurven treffen sich so oft, dass sie die Grenze von {0} Knoten überschreiten würden</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would be inside the ring; use a smaller radius</source>
        <translation>„{0}“ läge innerhalb des Rings; wählen Sie einen kleineren Radius</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends inside the ring; make it longer, or use a smaller radius</source>
        <translation>„{0}“ endet innerhalb des Rings; verlängern Sie den Spline oder wählen Sie einen kleineren Radius</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>two arms would meet the ring in the same place; use a larger radius</source>
        <translation>zwei Arme träfen den Ring an derselben Stelle; wählen Sie einen größeren Radius</translation>
    </message>
    <message>
        <source>only a junction of roads can become a roundabout</source>
        <translation>nur ein Knoten von Straßen kann ein Kreisverkehr werden</translation>
    </message>
    <message>
        <source>The nearest that the engine takes</source>
        <translation>Die nächste Zahl, die die Engine annimmt</translation>
    </message>
    <message>
        <source>Release: join %1</source>
        <translation>Loslassen: an %1 anschließen</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>An %1 anschließen</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Flyover, %1 above</source>
        <translation>Überführung, %1 darüber</translation>
    </message>
    <message>
        <source>Underpass, %1 below</source>
        <translation>Unterführung, %1 darunter</translation>
    </message>
    <message>
        <source>%1   ·   Ctrl: keep them apart</source>
        <translation>%1   ·   Strg: getrennt lassen</translation>
    </message>
    <message>
        <source>It names the junction&apos;s mesh in exported files.</source>
        <translation>So heißt das Mesh des Knotens in exportierten Dateien.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>of a railway</comment>
        <translation>Weiche</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>a kind of junction</comment>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Road paves the space between the arms, Switch gives them one direction and bank, and Link only holds them together.</source>
        <translation>Straße asphaltiert die Fläche zwischen den Armen, Weiche gibt ihnen eine Richtung und Querneigung, und Kopplung hält sie nur zusammen.</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>Bordradius</translation>
    </message>
    <message>
        <source>Of every corner. To change one, drag its grip.</source>
        <translation>Für jede Ecke. Um eine zu ändern, ziehen Sie ihren Griff.</translation>
    </message>
    <message>
        <source>Stop lines</source>
        <translation>Haltlinien</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Überwege</translation>
    </message>
    <message>
        <source>Stripes for people on foot.</source>
        <translation>Zebrastreifen für Fußgänger.</translation>
    </message>
    <message>
        <source>Rename Junction</source>
        <translation>Knoten umbenennen</translation>
    </message>
    <message>
        <source>Set Kind of Junction</source>
        <translation>Art des Knotens setzen</translation>
    </message>
    <message>
        <source>Set Kerb Radius</source>
        <translation>Bordradius setzen</translation>
    </message>
    <message>
        <source>Set Stop Lines</source>
        <translation>Haltlinien setzen</translation>
    </message>
    <message>
        <source>Set Crossings</source>
        <translation>Überwege setzen</translation>
    </message>
    <message>
        <source>On every arm</source>
        <translation>An jedem Arm</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>An %1</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Junctions: %L1</source>
        <translation>Knoten: %L1</translation>
    </message>
    <message>
        <source>Shift: all corners   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Umschalt: alle Ecken   ·   Strg: einrasten   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: set the radius of this corner   ·   Shift: all corners</source>
        <translation>Ziehen: Radius dieser Ecke setzen   ·   Umschalt: alle Ecken</translation>
    </message>
    <message>
        <source>Take the selected junctions apart, or free the selected splines from theirs.</source>
        <translation>Die ausgewählten Knoten auflösen oder die ausgewählten Splines aus ihren lösen.</translation>
    </message>
    <message>
        <source>An end that comes this near another curve is joined to it</source>
        <translation>Ein Ende, das einer anderen Kurve so nahe kommt, wird an sie angeschlossen</translation>
    </message>
    <message>
        <source>From the middle of the island to the middle of the ring</source>
        <translation>Von der Mitte der Insel bis zur Mitte des Rings</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Verknüpfen…</translation>
    </message>
    <message>
        <source>Make junctions where the selected splines cross or nearly touch. With none selected, do all.</source>
        <translation>Knoten bilden, wo sich die ausgewählten Splines kreuzen oder fast berühren. Ohne Auswahl gilt das für alle.</translation>
    </message>
    <message>
        <source>Roundabout…</source>
        <translation>Kreisverkehr…</translation>
    </message>
    <message>
        <source>Turn the selected junction into a ring, with a junction for each arm.</source>
        <translation>Den ausgewählten Knoten in einen Ring verwandeln, mit einem Knoten für jeden Arm.</translation>
    </message>
    <message>
        <source>Click: join %1</source>
        <translation>Klick: an %1 anschließen</translation>
    </message>
    <message>
        <source>Click: add a point, and make a crossroads</source>
        <translation>Klick: Punkt hinzufügen und Kreuzung bilden</translation>
    </message>
    <message>
        <source>Add a mesh, such as a level, for points to land on.</source>
        <translation>Ein Mesh, etwa ein Level, hinzufügen, auf dem Punkte landen.</translation>
    </message>
    <message>
        <source>no curves that are not joined yet cross, or come that near, at the same height</source>
        <translation>keine noch unverbundenen Kurven kreuzen sich auf gleicher Höhe oder kommen sich so nahe</translation>
    </message>
    <message>
        <source>Junctions made: {0}.</source>
        <translation>Gebildete Knoten: {0}.</translation>
    </message>
    <message>
        <source>its junctions and kept ends stay where they are, and no slope that is allowed joins them</source>
        <translation>seine Knoten und beibehaltenen Enden bleiben, wo sie sind, und keine erlaubte Steigung verbindet sie</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no width there</source>
        <translation>„{0}“ hat dort keine Breite</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is too steep or too banked to meet the others</source>
        <translation>„{0}“ ist zu steil oder zu stark geneigt, um an die anderen anzuschließen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not part from the road beside it</source>
        <translation>„{0}“ löst sich nicht von der Straße daneben</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends {1:.1f} m from it, and needs {2:.1f} m to get clear of the others</source>
        <translation>„{0}“ endet {1:.1f} m davon entfernt und braucht {2:.1f} m, um von den anderen freizukommen</translation>
    </message>
    <message>
        <source>no smooth surface joins its roads</source>
        <translation>keine glatte Fläche verbindet seine Straßen</translation>
    </message>
    <message>
        <source>the points of &quot;{0}&quot; are {1:.3f} m apart</source>
        <translation>die Punkte von „{0}“ liegen {1:.3f} m auseinander</translation>
    </message>
    <message>
        <source>{0} junctions are too close together to be paved apart</source>
        <translation>{0} Knoten liegen zu dicht, um einzeln befestigt zu werden</translation>
    </message>
    <message>
        <source>its roads are too short to reach beyond it</source>
        <translation>seine Straßen sind zu kurz, um über ihn hinauszureichen</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; bends too tightly there</source>
        <translation>„{0}“ ist dort zu eng gekrümmt</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot;: {1}</source>
        <translation>Knoten „{0}“: {1}</translation>
    </message>
    <message>
        <source>its kerbs would cross each other</source>
        <translation>seine Bordkanten würden sich kreuzen</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Join curves that meet</source>
        <translation>Kurven anschließen, die sich treffen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verknüpfen</translation>
    </message>
    <message>
        <source>Below deck</source>
        <translation>Unter Fahrbahn</translation>
    </message>
    <message>
        <source>Earth moved: %1</source>
        <translation>Bewegte Erde: %1</translation>
    </message>
    <message>
        <source>Make junctions</source>
        <translation>Knoten bilden</translation>
    </message>
    <message>
        <source>Connect curves where they cross, or where an end is within a metre of another.</source>
        <translation>Kurven verknüpfen, wo sie sich kreuzen oder ein Ende höchstens einen Meter von einer anderen entfernt ist.</translation>
    </message>
    <message>
        <source>junction {0} cannot be built, because {1}; its roads are built whole</source>
        <translation>Knoten {0} lässt sich nicht bauen ({1}); seine Straßen werden ungekürzt gebaut</translation>
    </message>
    <message>
        <source>The junction &quot;{0}&quot; cannot be built, because {1}. Its roads are built whole.</source>
        <translation>Der Knoten „{0}“ lässt sich nicht bauen: {1}. Seine Straßen werden ungekürzt gebaut.</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Its own shape</source>
        <translation>Eigene Form</translation>
    </message>
    <message>
        <source>What a game&apos;s cars and players hit, when an export has colliders</source>
        <translation>Woran Autos und Spieler stoßen, wenn ein Export Collider hat</translation>
    </message>
    <message>
        <source>Splines that get the width and presets: %1</source>
        <translation>Splines, die Breite und Vorlagen erhalten: %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>The rider is a camera</source>
        <translation>Der Fahrer ist eine Kamera</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>From the top of the frame to its bottom. Once it has a key, changing it sets one at this time.</source>
        <translation>Vom oberen zum unteren Bildrand. Sobald es einen Key hat, setzt jede Änderung einen zu dieser Zeit.</translation>
    </message>
    <message>
        <source>“%1”, %2 to %3 s</source>
        <translation>„%1“, %2 bis %3 s</translation>
    </message>
    <message>
        <source>The view at %1 s</source>
        <translation>Der Blick bei %1 s</translation>
    </message>
    <message>
        <source>A point, %1 to %2 s</source>
        <translation>Punkt, %1 bis %2 s</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>Eines wählen</translation>
    </message>
    <message>
        <source>Delete this target</source>
        <translation>Dieses Ziel löschen</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>at a target, from one time to another</comment>
        <translation>Schaut hin</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Turns for</source>
        <translation>Schwenkdauer</translation>
    </message>
    <message>
        <source>How long it takes to turn towards the target, and away again</source>
        <translation>Wie lange der Schwenk zum Ziel und wieder weg dauert</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Antriebe</translation>
    </message>
    <message>
        <source>Paint Lift</source>
        <translation>Lift malen</translation>
    </message>
    <message>
        <source>Paint Launch</source>
        <translation>Abschuss malen</translation>
    </message>
    <message>
        <source>Paint Brake</source>
        <translation>Bremse malen</translation>
    </message>
    <message>
        <source>Drag along the curve: add it there   ·   Esc: done</source>
        <translation>Entlang der Kurve ziehen: dort hinzufügen   ·   Esc: fertig</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Delete Drive</source>
        <translation>Antrieb löschen</translation>
    </message>
    <message>
        <source>The rider heads for this speed, whatever the slope.</source>
        <translation>Der Fahrer strebt dieses Tempo an, bei jeder Steigung.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How quickly it gets there. 9.8 is one g.</source>
        <translation>Wie schnell er es erreicht. 9.8 ist ein g.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>A share of the force on the track. Steel coasters have 0.01 to 0.03.</source>
        <translation>Ein Anteil der Kraft auf die Schiene. Stahlachterbahnen haben 0.01 bis 0.03.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Slows the rider by this times the square of its speed. A train has about 0.0003.</source>
        <translation>Bremst den Fahrer um diesen Wert mal das Quadrat seines Tempos. Ein Zug hat etwa 0.0003.</translation>
    </message>
    <message>
        <source>Heartline</source>
        <translation>Herzlinie</translation>
    </message>
    <message>
        <source>The track is built this far under the curve, so it rolls about the rider. About 1.1 m suits a seat.</source>
        <translation>Die Schiene wird so weit unter der Kurve gebaut und rollt daher um den Fahrer. Etwa 1.1 m passt zu einem Sitz.</translation>
    </message>
    <message>
        <source>Force limits</source>
        <translation>Kraftgrenzen</translation>
    </message>
    <message>
        <source> g</source>
        <translation> g</translation>
    </message>
    <message>
        <source>A force past this is listed in the Problems panel.</source>
        <translation>Eine Kraft jenseits davon erscheint unter Probleme.</translation>
    </message>
    <message>
        <source>Seat, most</source>
        <translation>Sitz, max.</translation>
    </message>
    <message>
        <source>Seat, least</source>
        <translation>Sitz, min.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Seitlich</translation>
    </message>
    <message>
        <source>Ahead or back</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Choose one, and drag along the curve.</source>
        <translation>Einen wählen und entlang der Kurve ziehen.</translation>
    </message>
    <message>
        <source>%1, %2 to %3 m</source>
        <translation>%1, %2 bis %3 m</translation>
    </message>
    <message>
        <source>Write the &amp;whole level</source>
        <translation>&amp;Ganzes Level schreiben</translation>
    </message>
    <message>
        <source>Meshes, terrain, colliders, markers and cameras, as well as the paths.</source>
        <translation>Meshes, Gelände, Collider, Marker und Kameras, zusätzlich zu den Pfaden.</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>&amp;Collider hinzufügen</translation>
    </message>
    <message>
        <source>Simple ones, named as the engine wants them. Each part has its own Collider setting in the Build panel.</source>
        <translation>Einfache, benannt, wie die Engine es erwartet. Jedes Teil hat seine eigene Einstellung „Collider“.</translation>
    </message>
    <message>
        <source>Add &amp;lightmap UVs</source>
        <translation>&amp;Lightmap-UVs hinzufügen</translation>
    </message>
    <message>
        <source>A second UV set without overlaps, for baked light.</source>
        <translation>Ein zweiter UV-Satz ohne Überlappungen, für gebackenes Licht.</translation>
    </message>
    <message>
        <source>Cut meshes into c&amp;hunks</source>
        <translation>Meshes in Teilst&amp;ücke schneiden</translation>
    </message>
    <message>
        <source>Each has its own pivot, and an engine draws only those in sight.</source>
        <translation>Jedes hat seinen eigenen Drehpunkt, und eine Engine zeichnet nur die sichtbaren.</translation>
    </message>
    <message>
        <source>Chunk length</source>
        <translation>Teilstücklänge</translation>
    </message>
    <message>
        <source>About this far along the spline.</source>
        <translation>Etwa so weit entlang des Splines.</translation>
    </message>
    <message>
        <source>Coarser levels</source>
        <translation>Gröbere Stufen</translation>
    </message>
    <message>
        <source>Levels of detail, for the engine to show further away.</source>
        <translation>Detailstufen, die die Engine in größerer Entfernung zeigt.</translation>
    </message>
    <message>
        <source>Write Frames</source>
        <translation>Bilder schreiben</translation>
    </message>
    <message>
        <source>Every frame, as PNG pictures</source>
        <translation>Alle Bilder, als PNG</translation>
    </message>
    <message>
        <source>This frame, as a PNG picture</source>
        <translation>Dieses Bild, als PNG</translation>
    </message>
    <message>
        <source>A video, as MP4</source>
        <translation>Ein Video, als MP4</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>what to write</comment>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Quick draft</source>
        <translation>Schneller Entwurf</translation>
    </message>
    <message>
        <source>Much quicker, with jagged edges</source>
        <translation>Viel schneller, mit gezackten Kanten</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Schreiben</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wohin</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>Speicherort wählen</translation>
    </message>
    <message>
        <source>The frame at %1 s, in daylight.</source>
        <translation>Das Bild bei %1 s, bei Tageslicht.</translation>
    </message>
    <message>
        <source>Frames: %1, for %2 s, in daylight.</source>
        <translation>Bilder: %1, für %2 s, bei Tageslicht.</translation>
    </message>
    <message>
        <source>What is there already will be replaced.</source>
        <translation>Was schon dort liegt, wird ersetzt.</translation>
    </message>
    <message>
        <source>With ffmpeg installed, this can write a video too.</source>
        <translation>Ist ffmpeg installiert, lässt sich auch ein Video schreiben.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Die Bilder werden gezeichnet</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>G, ahead</source>
        <translation>G, längs</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>Speed and forces</source>
        <translation>Tempo und Kräfte</translation>
    </message>
    <message>
        <source>Plot the speed and the three forces of the spline&apos;s motion, instead of its shape</source>
        <translation>Statt der Form das Tempo und die drei Kräfte aus der Fahrt des Splines zeigen</translation>
    </message>
    <message>
        <source>Keep timing and aim</source>
        <translation>Zeitverlauf und Blick behalten</translation>
    </message>
    <message>
        <source>Make each animated camera a smooth curve with few points, which plays as it did.</source>
        <translation>Macht aus jeder animierten Kamera eine glatte Kurve mit wenigen Punkten, die wie zuvor abläuft.</translation>
    </message>
    <message>
        <source>Motion of “%1”</source>
        <translation>Bewegung von „%1“</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Fährt</translation>
    </message>
    <message>
        <source>At a speed</source>
        <translation>Mit festem Tempo</translation>
    </message>
    <message>
        <source>In a set time</source>
        <translation>In fester Zeit</translation>
    </message>
    <message>
        <source>By gravity</source>
        <translation>Durch Schwerkraft</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Anfahren</translation>
    </message>
    <message>
        <source>How long it takes to get up to speed</source>
        <translation>Wie lange es dauert, auf Tempo zu kommen</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Abbremsen</translation>
    </message>
    <message>
        <source>How long it takes to come to rest</source>
        <translation>Wie lange es dauert, zum Stehen zu kommen</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Starttempo</translation>
    </message>
    <message>
        <source>It needs a second point to move.</source>
        <translation>Zum Fahren fehlt ein zweiter Punkt.</translation>
    </message>
    <message>
        <source>It takes %1 s for %2 m.</source>
        <translation>Braucht %1 s für %2 m.</translation>
    </message>
    <message>
        <source>Height apart</source>
        <translation>Höhenabstand</translation>
    </message>
    <message>
        <source>Curves that are further apart in height pass over each other</source>
        <translation>Kurven mit größerem Höhenabstand führen übereinander hinweg</translation>
    </message>
    <message>
        <source>The motion gives the speed at each place.</source>
        <translation>Die Fahrt liefert das Tempo an jeder Stelle.</translation>
    </message>
    <message>
        <source>Set roll to lean into the bends, for the speed there.</source>
        <translation>Den Rollwinkel so setzen, dass sich die Kurven passend zum dortigen Tempo neigen.</translation>
    </message>
    <message>
        <source>Force on top</source>
        <translation>Kraft oben</translation>
    </message>
    <message>
        <source>0 is weightless, and less lifts the rider out of the seat</source>
        <translation>0 ist schwerelos, und weniger hebt den Fahrer aus dem Sitz</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>A spline&apos;s motion gives this by itself, if the rider gets to the end</source>
        <translation>Die Fahrt eines Splines liefert das von selbst, wenn der Fahrer das Ende erreicht</translation>
    </message>
    <message>
        <source>&amp;Straight…</source>
        <translation>&amp;Gerade…</translation>
    </message>
    <message>
        <source>Carry the active spline on, level and straight.</source>
        <translation>Den aktiven Spline eben und gerade fortsetzen.</translation>
    </message>
    <message>
        <source>Cli&amp;mb…</source>
        <translation>&amp;Anstieg…</translation>
    </message>
    <message>
        <source>Join a slope for a lift to the end of the active spline.</source>
        <translation>Einen Anstieg für einen Lift an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>&amp;Drop…</source>
        <translation>A&amp;bfahrt…</translation>
    </message>
    <message>
        <source>Join a drop to the end of the active spline.</source>
        <translation>Eine Abfahrt an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>Banked &amp;Turn…</source>
        <translation>&amp;Steilkurve…</translation>
    </message>
    <message>
        <source>Join a banked turn with eased entries to the end of the active spline.</source>
        <translation>Eine Steilkurve mit sanften Übergängen an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>Airtime &amp;Hill…</source>
        <translation>Airtime-&amp;Hügel…</translation>
    </message>
    <message>
        <source>Join an airtime hill to the end of the active spline.</source>
        <translation>Einen Airtime-Hügel an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>Teardrop &amp;Loop…</source>
        <translation>Tropfen-&amp;Looping…</translation>
    </message>
    <message>
        <source>Join a vertical loop to the end of the active spline.</source>
        <translation>Einen Looping an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>&amp;Corkscrew…</source>
        <translation>&amp;Korkenzieher…</translation>
    </message>
    <message>
        <source>Join a corkscrew to the end of the active spline.</source>
        <translation>Einen Korkenzieher an das Ende des aktiven Splines fügen.</translation>
    </message>
    <message>
        <source>More notes: %1</source>
        <translation>Weitere Hinweise: %1</translation>
    </message>
    <message>
        <source>Delete Target</source>
        <translation>Ziel löschen</translation>
    </message>
    <message>
        <source>By distance they keep to the spline&apos;s motion. By key, they bunch on short segments.</source>
        <translation>Nach Strecke folgen sie der Bewegung des Splines. Nach Key drängen sie sich auf kurzen Segmenten.</translation>
    </message>
    <message>
        <source>No way leads from the ride to “%1”. Join them with a junction.</source>
        <translation>Von der Fahrt führt kein Weg zu „%1“. Verbinden Sie beide mit einem Knoten.</translation>
    </message>
    <message>
        <source>Click a curve: ride there by the shortest way   ·   Esc: cancel</source>
        <translation>Kurve anklicken: auf kürzestem Weg dorthin fahren   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move the active spline&apos;s rider, and every other that has a motion.</source>
        <translation>Den Fahrer des aktiven Splines bewegen, und jeden anderen, der eine Bewegung hat.</translation>
    </message>
    <message>
        <source>Repeat the Ride</source>
        <translation>Fahrt wiederholen</translation>
    </message>
    <message>
        <source>Look through the active spline&apos;s camera, or from its rider.</source>
        <translation>Durch die Kamera des aktiven Splines schauen, oder von seinem Fahrer aus.</translation>
    </message>
    <message>
        <source>Look Through It</source>
        <translation>Hindurchschauen</translation>
    </message>
    <message>
        <source>Send the Ride to a Place</source>
        <translation>Fahrt an einen Ort schicken</translation>
    </message>
    <message>
        <source>Click a curve, and the ride goes there through the junctions.</source>
        <translation>Klicken Sie auf eine Kurve, und die Fahrt führt über die Knoten dorthin.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Fahrt</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Seconds on the Curve</source>
        <translation>Sekunden auf der Kurve</translation>
    </message>
    <message>
        <source>Show where the rider is at each second.</source>
        <translation>Zeigen, wo der Fahrer in jeder Sekunde ist.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Play at</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Under 1 is slow motion, and a negative rate plays backwards</source>
        <translation>Unter 1 ist Zeitlupe, und ein negativer Wert spielt rückwärts</translation>
    </message>
    <message>
        <source>A small circuit that coasts</source>
        <translation>Ein kleiner Kurs, der rollt</translation>
    </message>
    <message>
        <source>Camera shot</source>
        <translation>Kamerafahrt</translation>
    </message>
    <message>
        <source>Half round a sculpture</source>
        <translation>Halb um eine Skulptur</translation>
    </message>
    <message>
        <source>A lift, a loop and a corkscrew</source>
        <translation>Lift, Looping und Korkenzieher</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Statue</translation>
    </message>
    <message>
        <source>Coa&amp;ster Track</source>
        <translation>Achterbahn</translation>
    </message>
    <message>
        <source>Edit Speed as a Curve</source>
        <translation>Tempo als Kurve bearbeiten</translation>
    </message>
    <message>
        <source>Show the speed in the Graph, with keys to drag up and down.</source>
        <translation>Das Tempo im Diagramm zeigen, mit Keys zum Auf- und Abziehen.</translation>
    </message>
    <message>
        <source>Keep One Speed</source>
        <translation>Ein Tempo halten</translation>
    </message>
    <message>
        <source>Delete the speed&apos;s curve.</source>
        <translation>Die Tempokurve löschen.</translation>
    </message>
    <message>
        <source>Add Point from View</source>
        <translation>Punkt aus Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Make a camera&apos;s path pass here, looking this way. The first one starts a shot.</source>
        <translation>Einen Kamerapfad hier entlangführen, mit dieser Blickrichtung. Der erste Punkt beginnt eine Kamerafahrt.</translation>
    </message>
    <message>
        <source>Move Point to View</source>
        <translation>Punkt zur Ansicht verschieben</translation>
    </message>
    <message>
        <source>Put the selected point here, looking this way.</source>
        <translation>Den ausgewählten Punkt hierher setzen, mit dieser Blickrichtung.</translation>
    </message>
    <message>
        <source>Camera Target</source>
        <translation>Kameraziel</translation>
    </message>
    <message>
        <source>Click something for the camera to look at, or another rider for it to follow.</source>
        <translation>Klicken Sie auf etwas, das die Kamera ansehen soll, oder auf einen anderen Fahrer, dem sie folgen soll.</translation>
    </message>
    <message>
        <source>Look At…</source>
        <translation>Ansehen…</translation>
    </message>
    <message>
        <source>Zoom Key</source>
        <translation>Zoom-Key</translation>
    </message>
    <message>
        <source>Hold the field of view at this time. Then change it at another time, to zoom.</source>
        <translation>Das Sichtfeld zu dieser Zeit festhalten. Ändern Sie es dann zu einer anderen Zeit, um zu zoomen.</translation>
    </message>
    <message>
        <source>Write Frames…</source>
        <translation>Bilder schreiben…</translation>
    </message>
    <message>
        <source>Draw a camera&apos;s shot as pictures or a video.</source>
        <translation>Eine Kamerafahrt als Bilder oder Video zeichnen.</translation>
    </message>
    <message>
        <source>A camera needs a view in perspective. Press 5, and fly to where it should be.</source>
        <translation>Eine Kamera braucht eine perspektivische Ansicht. Drücken Sie 5 und fliegen Sie dorthin, wo sie sein soll.</translation>
    </message>
    <message>
        <source>This is the ride&apos;s own view. Fly to where the next point should be.</source>
        <translation>Das ist die Ansicht der Fahrt selbst. Fliegen Sie dorthin, wo der nächste Punkt sein soll.</translation>
    </message>
    <message>
        <source>“%1” starts here. Fly to the next view, and add another point.</source>
        <translation>„%1“ beginnt hier. Fliegen Sie zur nächsten Ansicht und fügen Sie einen weiteren Punkt hinzu.</translation>
    </message>
    <message>
        <source>Points in “%1”: %2. Press 0 and then Space to watch it.</source>
        <translation>Punkte in „%1“: %2. Zum Ansehen 0 und dann die Leertaste drücken.</translation>
    </message>
    <message>
        <source>Click what the camera should look at.</source>
        <translation>Klicken Sie auf das, was die Kamera ansehen soll.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Kamerafahrt</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Ctrl: leave the surface   ·   Esc: cancel</source>
        <translation>Strg: von der Fläche lösen   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Ctrl: land on a surface   ·   Esc: cancel</source>
        <translation>Strg: auf eine Fläche setzen   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Add Target</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>„%1“ folgen</translation>
    </message>
    <message>
        <source>Click what the camera should look at, or a rider to follow   ·   Esc: cancel</source>
        <translation>Anklicken, was die Kamera ansehen oder welchem Fahrer sie folgen soll   ·   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: move the target   ·   Click, then Delete: remove it</source>
        <translation>Ziehen: Ziel verschieben   ·   Klick, dann Entf: entfernen</translation>
    </message>
    <message>
        <source>this is a Godot project already; choose a new folder</source>
        <translation>dies ist bereits ein Godot-Projekt; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>Godot 4 Add-on</source>
        <translation>Godot-4-Add-on</translation>
    </message>
    <message>
        <source>With this in your project&apos;s top folder, enable Batten in Project Settings, under Plugins. Each .batten file then imports as a scene.</source>
        <translation>Liegt es im obersten Ordner Ihres Projekts, aktivieren Sie Batten in den Projekteinstellungen unter Plugins. Jede .batten-Datei wird dann als Szene importiert.</translation>
    </message>
    <message>
        <source>Godot 4 Demo Project</source>
        <translation>Demoprojekt für Godot 4</translation>
    </message>
    <message>
        <source>Open the folder in Godot, and press Play. Save Stage.batten in Batten to change the road.</source>
        <translation>Öffnen Sie den Ordner in Godot und starten Sie das Projekt. Speichern Sie Stage.batten in Batten, um die Straße zu ändern.</translation>
    </message>
    <message>
        <source>Unity Package</source>
        <translation>Unity-Paket</translation>
    </message>
    <message>
        <source>In your project&apos;s Packages folder, this imports splines, tables and their data.</source>
        <translation>Im Ordner Packages des Projekts importiert es Splines, Tabellen und ihre Daten.</translation>
    </message>
    <message>
        <source>Unreal Editor Script</source>
        <translation>Skript für den Unreal-Editor</translation>
    </message>
    <message>
        <source>Export Unreal spline points into the same folder, then choose the script in Unreal&apos;s Tools &gt; Execute Python Script.</source>
        <translation>Unreal-Spline-Punkte in denselben Ordner exportieren und dann das Skript in Unreal unter Tools &gt; Execute Python Script wählen.</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m. The Problems panel can add a lift.</source>
        <translation>Der Fahrer bleibt bei {0:.1f} m stehen. Unter Probleme lässt sich ein Lift hinzufügen.</translation>
    </message>
    <message>
        <source>The rider feels {0:.1f} to {1:.1f} g, and leaves at {2:.1f} m/s.</source>
        <translation>Der Fahrer spürt {0:.1f} bis {1:.1f} g und fährt mit {2:.1f} m/s hinaus.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so this is a new spline. Split it to give it an end.</source>
        <translation>„{0}“ ist geschlossen, daher ist dies ein neuer Spline. Teilen Sie ihn, damit er ein Ende hat.</translation>
    </message>
    <message>
        <source>was {0}, now {1}</source>
        <translation>vorher {0}, jetzt {1}</translation>
    </message>
    <message>
        <source>moved by {0}</source>
        <translation>um {0} verschoben</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}</source>
        <translation>weicht um bis zu {0:.4g} ab</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed from {0}</source>
        <translation>umbenannt, vorher {0}</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>in anderer Reihenfolge</translation>
    </message>
    <message>
        <source>moved by up to {0}, at x {1:.1f}, z {2:.1f}</source>
        <translation>um bis zu {0} verschoben, bei x {1:.1f}, z {2:.1f}</translation>
    </message>
    <message>
        <source>its contents differ</source>
        <translation>der Inhalt ist anders</translation>
    </message>
    <message>
        <source>{0:.3f} m</source>
        <translation>{0:.3f} m</translation>
    </message>
    <message>
        <source>the terrains&apos; heights were not compared, since {0}</source>
        <translation>die Höhen der Gelände wurden nicht verglichen: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}, at {1:.1f} m</source>
        <translation>um bis zu {0} verschoben, bei {1:.1f} m</translation>
    </message>
    <message>
        <source>its length was {0:.3f} m, now {1:.3f} m</source>
        <translation>Länge vorher {0:.3f} m, jetzt {1:.3f} m</translation>
    </message>
    <message>
        <source>runs the other way</source>
        <translation>verläuft in Gegenrichtung</translation>
    </message>
    <message>
        <source>its start moved by {0}</source>
        <translation>Anfang um {0} verschoben</translation>
    </message>
    <message>
        <source>the curves are within {0}</source>
        <translation>die Kurven weichen höchstens {0} voneinander ab</translation>
    </message>
    <message>
        <source>changed at these points: {0}</source>
        <translation>an diesen Punkten geändert: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}</source>
        <translation>um bis zu {0} verschoben</translation>
    </message>
    <message>
        <source>differs by up to {0:.2f}°, at {1:.1f} m</source>
        <translation>weicht um bis zu {0:.2f}° ab, bei {1:.1f} m</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}, at {1:.1f} m</source>
        <translation>weicht um bis zu {0:.4g} ab, bei {1:.1f} m</translation>
    </message>
    <message>
        <source>a &quot;duration&quot; cannot go with a &quot;speed&quot; or with &quot;gravity&quot;</source>
        <translation>&quot;duration&quot; verträgt sich nicht mit &quot;speed&quot; oder &quot;gravity&quot;</translation>
    </message>
    <message>
        <source>spline {0} has friction, drag or drives, which do nothing without &quot;gravity&quot;</source>
        <translation>Spline {0} hat Reibung, Luftwiderstand oder Antriebe, die ohne &quot;gravity&quot; nichts bewirken</translation>
    </message>
    <message>
        <source>spline {0} has eases, which do nothing without a &quot;duration&quot;</source>
        <translation>Spline {0} hat An- oder Auslaufzeiten, die ohne &quot;duration&quot; nichts bewirken</translation>
    </message>
    <message>
        <source>a target needs either a &quot;position&quot; or a &quot;spline&quot;</source>
        <translation>ein Ziel braucht entweder &quot;position&quot; oder &quot;spline&quot;</translation>
    </message>
    <message>
        <source>a camera cannot follow its own spline</source>
        <translation>eine Kamera kann nicht ihrem eigenen Spline folgen</translation>
    </message>
    <message>
        <source>no spline is named {0}</source>
        <translation>kein Spline heißt {0}</translation>
    </message>
    <message>
        <source>a number of at least {0}</source>
        <translation>eine Zahl von mindestens {0}</translation>
    </message>
    <message>
        <source>this format holds no junctions; bake a table for them</source>
        <translation>dieses Format enthält keine Knoten; backen Sie dafür eine Tabelle</translation>
    </message>
    <message>
        <source>turns through junctions</source>
        <translation>Abbiegekurven in Knoten</translation>
    </message>
    <message>
        <source>the camera of spline {0} is left out: only a 3D scene of Godot 4 holds one</source>
        <translation>die Kamera von Spline {0} entfällt: nur eine 3D-Szene von Godot 4 nimmt eine auf</translation>
    </message>
    <message>
        <source>the terrain is over the limit of {0} triangles; export it as a heightmap</source>
        <translation>das Gelände überschreitet die Grenze von {0} Dreiecken; exportieren Sie es als Höhenkarte</translation>
    </message>
    <message>
        <source>a scene with meshes needs Godot 4; for Godot 3, export the meshes as a .glb</source>
        <translation>eine Szene mit Meshes braucht Godot 4; exportieren Sie die Meshes für Godot 3 als .glb</translation>
    </message>
    <message>
        <source>the camera {0} moves too abruptly to follow closely, and is up to {1} and {2:.1f}° off</source>
        <translation>die Kamera {0} bewegt sich zu ruckartig, um ihr genau zu folgen, und weicht um bis zu {1} und {2:.1f}° ab</translation>
    </message>
    <message>
        <source>junctions whose splines no longer meet are left out ({0} in all)</source>
        <translation>Knoten, deren Splines sich nicht mehr treffen, werden ausgelassen (insgesamt {0})</translation>
    </message>
    <message>
        <source>--with-meshes is for a Godot scene (.tscn), so it has no effect here</source>
        <translation>--with-meshes gilt für eine Godot-Szene (.tscn) und hat hier keine Wirkung</translation>
    </message>
    <message>
        <source>without --with-meshes a Godot scene holds only paths, so it gets no colliders, chunks, levels or lightmap UVs</source>
        <translation>ohne --with-meshes enthält eine Godot-Szene nur Pfade und erhält daher keine Collider, Teilstücke, Detailstufen oder Lightmap-UVs</translation>
    </message>
    <message>
        <source>this format holds no meshes, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>dieses Format enthält keine Meshes und erhält daher keine Collider, Teilstücke, Detailstufen oder Lightmap-UVs; exportieren Sie dafür eine .glb</translation>
    </message>
    <message>
        <source>{0} imports each level as a mesh of its own, and shows them all until you assign them</source>
        <translation>{0} importiert jede Detailstufe als eigenes Mesh und zeigt alle, bis Sie sie zuweisen</translation>
    </message>
    <message>
        <source>Godot reads an OBJ as one mesh, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>Godot liest eine OBJ als ein Mesh, daher erhält sie keine Collider, Teilstücke, Detailstufen oder Lightmap-UVs; exportieren Sie dafür eine .glb</translation>
    </message>
    <message>
        <source>an OBJ has one UV set, so it gets no lightmap UVs; export a .glb or an .fbx for them</source>
        <translation>eine OBJ hat nur einen UV-Satz und erhält daher keine Lightmap-UVs; exportieren Sie dafür eine .glb oder .fbx</translation>
    </message>
    <message>
        <source>an OBJ holds no pivots, so its chunks all have theirs at the origin</source>
        <translation>eine OBJ enthält keine Drehpunkte, daher liegen die aller Teilstücke im Ursprung</translation>
    </message>
    <message>
        <source>Unreal takes only convex colliders from a file, so roads and other surfaces have none; set their Collision Complexity to Use Complex Collision As Simple</source>
        <translation>Unreal übernimmt aus einer Datei nur konvexe Collider, daher haben Straßen und andere Flächen keine; stellen Sie deren Collision Complexity auf Use Complex Collision As Simple</translation>
    </message>
    <message>
        <source>the model of {0} keeps its own second UV set, because its material uses that</source>
        <translation>das Modell von {0} behält seinen zweiten UV-Satz, weil sein Material ihn verwendet</translation>
    </message>
    <message>
        <source>the animation would last over the limit of 1e9 seconds</source>
        <translation>die Animation würde länger als die Grenze von 1e9 Sekunden dauern</translation>
    </message>
    <message>
        <source>the train of spline {0} is left out, since the export is not animated</source>
        <translation>der Zug von Spline {0} entfällt, da der Export nicht animiert ist</translation>
    </message>
    <message>
        <source>the rider of spline {0} stalls at {1:.1f} m, so its animation ends there</source>
        <translation>der Fahrer von Spline {0} bleibt bei {1:.1f} m stehen, daher endet seine Animation dort</translation>
    </message>
    <message>
        <source>there would be more chunks than the limit of {0}; make them longer</source>
        <translation>es gäbe mehr Teilstücke als die Grenze von {0}; machen Sie sie länger</translation>
    </message>
    <message>
        <source>Bridges: {0} ({1:.0f} m in all).</source>
        <translation>Brücken: {0} (insgesamt {1:.0f} m).</translation>
    </message>
    <message>
        <source>Tunnels: {0} ({1:.0f} m in all).</source>
        <translation>Tunnel: {0} (insgesamt {1:.0f} m).</translation>
    </message>
    <message>
        <source>Fills now slope at {0:.0f}°, to keep the gorge open.</source>
        <translation>Dämme fallen jetzt mit {0:.0f}° ab, damit die Schlucht offen bleibt.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Bleibt stehen</translation>
    </message>
    <message>
        <source>Too much force</source>
        <translation>Zu große Kraft</translation>
    </message>
    <message>
        <source>the force would still pass the limit; slow the rider down before it</source>
        <translation>die Kraft läge weiter über der Grenze; bremsen Sie den Fahrer davor ab</translation>
    </message>
    <message>
        <source>the rider would then stall</source>
        <translation>der Fahrer bliebe dann stehen</translation>
    </message>
    <message>
        <source>Bank for the speed here</source>
        <translation>Für das Tempo hier neigen</translation>
    </message>
    <message>
        <source>Lower its acceleration to {0:g} m/s²</source>
        <translation>Beschleunigung auf {0:g} m/s² senken</translation>
    </message>
    <message>
        <source>The sideways force reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Die Seitenkraft erreicht hier {0:.2f} g, erlaubt sind höchstens {1} g.</translation>
    </message>
    <message>
        <source>The force along the track reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Die Längskraft erreicht hier {0:.2f} g, erlaubt sind höchstens {1} g.</translation>
    </message>
    <message>
        <source>The force from the seat reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Die Kraft vom Sitz erreicht hier {0:.2f} g, erlaubt sind höchstens {1} g.</translation>
    </message>
    <message>
        <source>The force from the seat falls to {0:.2f} g here, and the least allowed is {1} g.</source>
        <translation>Die Kraft vom Sitz fällt hier auf {0:.2f} g, erlaubt sind mindestens {1} g.</translation>
    </message>
    <message>
        <source>The rider hits a sharp corner here, at {0:.1f} m/s.</source>
        <translation>Der Fahrer trifft hier mit {0:.1f} m/s auf eine scharfe Ecke.</translation>
    </message>
    <message>
        <source>The rider runs out of speed here, {0:.1f} m below the top of the climb.</source>
        <translation>Dem Fahrer geht hier der Schwung aus, {0:.1f} m unter der Kuppe.</translation>
    </message>
    <message>
        <source>The rider comes to rest here, {0:.1f} m short of the end.</source>
        <translation>Der Fahrer kommt hier zum Stehen, {0:.1f} m vor dem Ende.</translation>
    </message>
    <message>
        <source>Add a lift</source>
        <translation>Lift hinzufügen</translation>
    </message>
    <message>
        <source>{0} must be above 0, but is {1}</source>
        <translation>{0} muss größer als 0 sein, ist aber {1}</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, but is {3}</source>
        <translation>{0} muss zwischen {1:g} und {2:g} liegen, ist aber {3}</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m, so the track is level from there on.</source>
        <translation>Der Fahrer bleibt bei {0:.1f} m stehen, daher ist die Strecke ab dort ungeneigt.</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, and it is {3:g}</source>
        <translation>{0} muss zwischen {1:g} und {2:g} liegen, ist aber {3:g}</translation>
    </message>
    <message>
        <source>the shape&apos;s speed</source>
        <translation>das Tempo der Form</translation>
    </message>
    <message>
        <source>the shape&apos;s size</source>
        <translation>die Größe der Form</translation>
    </message>
    <message>
        <source>the shape&apos;s angle</source>
        <translation>der Winkel der Form</translation>
    </message>
    <message>
        <source>the force over the crest</source>
        <translation>die Kraft auf der Kuppe</translation>
    </message>
    <message>
        <source>The track levels out first.</source>
        <translation>Die Strecke wird zuerst eben.</translation>
    </message>
    <message>
        <source>The up mode is now Level, which goes round a loop without flipping.</source>
        <translation>Der Oben-Modus ist jetzt Niveau, das einen Looping ohne Umklappen durchläuft.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag: move every rider in time   ·   Space: play or pause</source>
        <translation>Ziehen: alle Fahrer in der Zeit bewegen   ·   Leertaste: starten oder anhalten</translation>
    </message>
    <message>
        <source>Colour the Curve By</source>
        <translation>Kurve färben nach</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>of a coaster</comment>
        <translation>Lift</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Abschuss</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Stalls here</source>
        <translation>Bleibt hier stehen</translation>
    </message>
    <message>
        <source>%1 · %2 m/s</source>
        <translation>%1 · %2 m/s</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>Tempo in m/s</translation>
    </message>
    <message>
        <source>Carry a model or a train</source>
        <translation>Ein Modell oder einen Zug mitführen</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Along the curve, from one car to the next</source>
        <translation>Entlang der Kurve, von einem Wagen zum nächsten</translation>
    </message>
    <message>
        <source>Aim the Target Again</source>
        <translation>Ziel neu wählen</translation>
    </message>
    <message>
        <source>Click something else for the selected target.</source>
        <translation>Für das ausgewählte Ziel etwas anderes anklicken.</translation>
    </message>
    <message>
        <source>Frame shape</source>
        <translation>Bildformat</translation>
    </message>
    <message>
        <source>That is over the limit of %L1 frames.</source>
        <translation>Das liegt über der Grenze von %L1 Bildern.</translation>
    </message>
    <message>
        <source>Car offset</source>
        <translation>Wagenversatz</translation>
    </message>
    <message>
        <source>this format holds no camera; export a .glb or an .fbx for that</source>
        <translation>dieses Format enthält keine Kamera; exportieren Sie dafür eine .glb oder .fbx</translation>
    </message>
    <message>
        <source>Up to %1 m/s, and %2 to %3 g.</source>
        <translation>Bis %1 m/s, und %2 bis %3 g.</translation>
    </message>
    <message>
        <source>&amp;Back to the Start…</source>
        <translation>&amp;Zurück zum Start…</translation>
    </message>
    <message>
        <source>Close the active spline with banked turns, a slope and brakes.</source>
        <translation>Den aktiven Spline mit Steilkurven, einer Rampe und Bremsen schließen.</translation>
    </message>
    <message>
        <source>no way back to the start was found; try another radius</source>
        <translation>es wurde kein Weg zurück zum Start gefunden; versuchen Sie einen anderen Radius</translation>
    </message>
    <message>
        <source>A lift takes the rider up.</source>
        <translation>Ein Lift bringt den Fahrer hinauf.</translation>
    </message>
    <message>
        <source>Brakes slow the rider before the start.</source>
        <translation>Bremsen verlangsamen den Fahrer vor dem Start.</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Rewind the Ride</source>
        <translation>Fahrt zurückspulen</translation>
    </message>
    <message>
        <source>A shot with a zoom</source>
        <translation>Kamerafahrt mit Zoom</translation>
    </message>
    <message>
        <source>It stalls after %1 of %2 m.</source>
        <translation>Bleibt nach %1 von %2 m stehen.</translation>
    </message>
    <message>
        <source>%1, %2 m</source>
        <translation>%1, %2 m</translation>
    </message>
    <message>
        <source>Rally stage</source>
        <translation>Rallye-Etappe</translation>
    </message>
    <message>
        <source>Hairpins, ready to drive</source>
        <translation>Kehren, fahrbereit</translation>
    </message>
    <message>
        <source>the frames from {0} on are older, and no part of this shot</source>
        <translation>die Bilder ab {0} sind älter und gehören nicht zu dieser Aufnahme</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>ffmpeg ist fehlgeschlagen: {0}</translation>
    </message>
    <message>
        <source>no visible spline has a point, so there is nothing in the picture</source>
        <translation>kein sichtbarer Spline hat einen Punkt, daher ist das Bild leer</translation>
    </message>
    <message>
        <source>a height, or &quot;surface&quot;</source>
        <translation>eine Höhe oder &quot;surface&quot;</translation>
    </message>
    <message>
        <source>Broadleaves</source>
        <translation>Laubbäume</translation>
    </message>
    <message>
        <source>Firs</source>
        <translation>Tannen</translation>
    </message>
    <message>
        <source>Outer firs</source>
        <translation>Äußere Tannen</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>The camera spins round here, as it passes over, under or through its target. Move either one aside.</source>
        <translation>Die Kamera wirbelt hier herum, weil sie über, unter oder durch ihr Ziel fährt. Rücken Sie eines von beiden zur Seite.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Fuß- und Radwege</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Place on Earth</source>
        <translation>Ort auf der Erde</translation>
    </message>
    <message>
        <source>Imported maps line up with the origin&apos;s place, and GeoJSON and GPX are written from it. East is +X and north is -Z. Changing it moves nothing in the view.</source>
        <translation>Importierte Karten richten sich nach dem Ort des Ursprungs, und GeoJSON und GPX werden von ihm aus geschrieben. Osten ist +X, Norden -Z. Eine Änderung verschiebt nichts in der Ansicht.</translation>
    </message>
    <message>
        <source>The origin has a place</source>
        <translation>Der Ursprung hat einen Ort</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>South is negative.</source>
        <translation>Süden ist negativ.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>West is negative.</source>
        <translation>Westen ist negativ.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>What the makers of imported data ask to have shown with it, one on each line.</source>
        <translation>Was die Urheber importierter Daten dazu angezeigt haben möchten, eine Angabe je Zeile.</translation>
    </message>
    <message>
        <source>It is lined up with the map.</source>
        <translation>Es ist an der Karte ausgerichtet.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, vorher %2</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>The classes of way to take, and how many the file has of each.</source>
        <translation>Die zu übernehmenden Wegeklassen und ihre Anzahl in der Datei.</translation>
    </message>
    <message>
        <source>Line up with the document</source>
        <translation>Am Dokument ausrichten</translation>
    </message>
    <message>
        <source>It goes where it is on Earth. Otherwise its middle goes to the origin.</source>
        <translation>Sie kommt dorthin, wo sie auf der Erde liegt. Sonst kommt ihre Mitte in den Ursprung.</translation>
    </message>
    <message>
        <source>Keep times and speeds</source>
        <translation>Zeiten und Tempo behalten</translation>
    </message>
    <message>
        <source>As channels. A ride then goes at the recorded speed.</source>
        <translation>Als Kanäle. Eine Fahrt hat dann das aufgezeichnete Tempo.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Make a fair curve of few points, without jitter or stops. Laps become one loop.</source>
        <translation>Erzeugt eine strakende Kurve aus wenigen Punkten, ohne Zittern und Halte. Runden werden zu einer Schleife.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>More gives a smoother curve, which cuts corners more.</source>
        <translation>Mehr ergibt eine glattere Kurve, die Ecken stärker schneidet.</translation>
    </message>
    <message>
        <source>Place on Earth…</source>
        <translation>Ort auf der Erde…</translation>
    </message>
    <message>
        <source>The latitude and longitude of the origin, and the credits of imported maps.</source>
        <translation>Breiten- und Längengrad des Ursprungs sowie die Quellen importierter Karten.</translation>
    </message>
    <message>
        <source>To clean it up, or choose what is read: File &gt; Import Settings (%1)</source>
        <translation>Bereinigen oder wählen, was gelesen wird: Datei &gt; Importeinstellungen (%1)</translation>
    </message>
    <message>
        <source>Lay on the Ground</source>
        <translation>Auf das Gelände legen</translation>
    </message>
    <message>
        <source>Bring the selected streets to the land together, with their junctions and flyovers.</source>
        <translation>Die ausgewählten Straßen samt Kreuzungen und Überführungen gemeinsam auf das Gelände legen.</translation>
    </message>
    <message>
        <source>Turn the wheel to look closer.</source>
        <translation>Mit dem Mausrad näher herangehen.</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>Speicher für Rückgängig</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>For each document. When its steps take more, the oldest are dropped.</source>
        <translation>Je Dokument. Brauchen seine Schritte mehr, werden die ältesten verworfen.</translation>
    </message>
    <message>
        <source>Undo has used its %1 MB, so its oldest steps were dropped. Edit &gt; Preferences can give it more.</source>
        <translation>Rückgängig hat seine %1 MB aufgebraucht, daher wurden die ältesten Schritte verworfen. Unter Bearbeiten &gt; Einstellungen gibt es mehr.</translation>
    </message>
    <message>
        <source>To bring the streets to the land, select them all and choose Curve ▸ Lay on the Ground.</source>
        <translation>Um die Straßen auf das Gelände zu legen, wählen Sie alle aus und dann Kurve ▸ Auf das Gelände legen.</translation>
    </message>
    <message>
        <source>More splines with notes: {0}.</source>
        <translation>Weitere Splines mit Hinweisen: {0}.</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 50.4372 and -5.9714</source>
        <translation>Breiten- und Längengrad müssen Dezimalgrad sein, etwa 50.4372 und -5.9714</translation>
    </message>
    <message>
        <source>the columns hold latitude and longitude, but metres are needed here</source>
        <translation>die Spalten enthalten Breiten- und Längengrad, hier werden aber Meter gebraucht</translation>
    </message>
    <message>
        <source>these columns are left out: {0}</source>
        <translation>diese Spalten werden ausgelassen: {0}</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--channels</comment>
        <translation>verwenden Sie {0}</translation>
    </message>
    <message>
        <source>A curve needs two different positions</source>
        <translation>Eine Kurve braucht zwei verschiedene Positionen</translation>
    </message>
    <message>
        <source>degrees from {0} to {1}</source>
        <translation>Grad von {0} bis {1}</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>Kilometer</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>US-Vermessungsfuß</translation>
    </message>
    <message>
        <source>entities in paper space</source>
        <translation>Objekte im Papierbereich</translation>
    </message>
    <message>
        <source>invisible entities</source>
        <translation>unsichtbare Objekte</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>{0} entities</source>
        <translation>Objekte vom Typ {0}</translation>
    </message>
    <message>
        <source>curves without length</source>
        <translation>Kurven ohne Länge</translation>
    </message>
    <message>
        <source>blocks are inserted more often than the limit of {0}</source>
        <translation>Blöcke werden öfter eingefügt, als die Grenze von {0} erlaubt</translation>
    </message>
    <message>
        <source>the block {0} is inserted into itself</source>
        <translation>der Block {0} wird in sich selbst eingefügt</translation>
    </message>
    <message>
        <source>blocks are nested deeper than the limit of {0}</source>
        <translation>Blöcke sind tiefer verschachtelt, als die Grenze von {0} erlaubt</translation>
    </message>
    <message>
        <source>the block {0} is not in this file, so it is left out</source>
        <translation>der Block {0} ist nicht in dieser Datei und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>blocks that are never inserted</source>
        <translation>Blöcke, die nie eingefügt werden</translation>
    </message>
    <message>
        <source>curves on layers that are frozen or off are hidden and not enabled: {0}</source>
        <translation>Kurven auf gefrorenen oder ausgeschalteten Layern sind ausgeblendet und nicht aktiviert: {0}</translation>
    </message>
    <message>
        <source>Batten reads the lines, arcs, circles, ellipses, polylines and splines of model space. Explode anything else, such as an alignment, in the CAD program</source>
        <translation>Batten liest Linien, Bögen, Kreise, Ellipsen, Polylinien und Splines des Modellbereichs. Lösen Sie alles andere, etwa eine Achse, im CAD-Programm auf</translation>
    </message>
    <message>
        <source>the file stops before the end of the drawing, so it may have been cut short</source>
        <translation>die Datei endet vor dem Ende der Zeichnung und wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>{0} stands where a DXF group code should</source>
        <translation>{0} steht dort, wo ein DXF-Gruppencode stehen müsste</translation>
    </message>
    <message>
        <source>for millimetres, use --import-scale=0.001</source>
        <translation>für Millimeter verwenden Sie --import-scale=0.001</translation>
    </message>
    <message>
        <source>choose the drawing&apos;s units in the import settings</source>
        <translation>wählen Sie die Einheiten der Zeichnung in den Importeinstellungen</translation>
    </message>
    <message>
        <source>byte {0}: {1}</source>
        <translation>Byte {0}: {1}</translation>
    </message>
    <message>
        <source>the {0} lacks its group code {1}</source>
        <translation>dem Objekt {0} fehlt der Gruppencode {1}</translation>
    </message>
    <message>
        <source>a polyline has fewer vertices than it says, so some may be lost</source>
        <translation>eine Polylinie hat weniger Scheitelpunkte als angegeben, daher fehlen vielleicht einige</translation>
    </message>
    <message>
        <source>a spline has the wrong number of knots, so even ones are used</source>
        <translation>ein Spline hat die falsche Anzahl von Knoten, daher werden gleichmäßige verwendet</translation>
    </message>
    <message>
        <source>a spline says that it is closed, but its ends do not meet, so it stays open</source>
        <translation>ein Spline ist als geschlossen markiert, doch seine Enden treffen sich nicht, daher bleibt er offen</translation>
    </message>
    <message>
        <source>such a file holds one curve, so spline {0} is in {1}</source>
        <translation>eine solche Datei enthält nur eine Kurve, daher steht Spline {0} in {1}</translation>
    </message>
    <message>
        <source>another program has it open; close it there and try again</source>
        <translation>ein anderes Programm hat sie geöffnet; schließen Sie sie dort und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>cannot write the file: Windows does not allow this name</source>
        <translation>die Datei kann nicht geschrieben werden: Windows erlaubt diesen Namen nicht</translation>
    </message>
    <message>
        <source>Lines and markers in latitude and longitude, for a map.</source>
        <translation>Linien und Marker in Breiten- und Längengrad, für eine Karte.</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>GPX track</source>
        <translation>GPX-Track</translation>
    </message>
    <message>
        <source>KML map</source>
        <translation>KML-Karte</translation>
    </message>
    <message>
        <source>OpenStreetMap XML</source>
        <translation>OpenStreetMap-XML</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>USD-Text</translation>
    </message>
    <message>
        <source>Meshes, copies, cameras, and curves with bank and width.</source>
        <translation>Meshes, Kopien, Kameras und Kurven mit Querneigung und Breite.</translation>
    </message>
    <message>
        <source>DXF drawing</source>
        <translation>DXF-Zeichnung</translation>
    </message>
    <message>
        <source>The exact curves, with z up and a layer for each.</source>
        <translation>Die exakten Kurven, mit z nach oben und je einem Layer.</translation>
    </message>
    <message>
        <source>NoLimits 2 track spline</source>
        <translation>NoLimits-2-Streckenspline</translation>
    </message>
    <message>
        <source>Evenly spaced points with their bank, in a file for each spline.</source>
        <translation>Gleichmäßig verteilte Punkte mit Querneigung, in einer Datei je Spline.</translation>
    </message>
    <message>
        <source>Batten does not know the coordinate system {0}; save the file in WGS 84 (EPSG:4326)</source>
        <translation>Batten kennt das Koordinatensystem {0} nicht; speichern Sie die Datei in WGS 84 (EPSG:4326)</translation>
    </message>
    <message>
        <source>Save a LineString or a Polygon in it</source>
        <translation>Speichern Sie darin einen LineString oder ein Polygon</translation>
    </message>
    <message>
        <source>{0}. GeoJSON gives longitude and then latitude, in degrees</source>
        <translation>{0}. GeoJSON nennt erst den Längen- und dann den Breitengrad</translation>
    </message>
    <message>
        <source>each position needs a longitude and a latitude, as numbers</source>
        <translation>jede Position braucht Längen- und Breitengrad als Zahlen</translation>
    </message>
    <message>
        <source>features without a shape</source>
        <translation>Objekte ohne Form</translation>
    </message>
    <message>
        <source>a type of GeoJSON, such as &quot;LineString&quot;</source>
        <translation>ein GeoJSON-Typ wie &quot;LineString&quot;</translation>
    </message>
    <message>
        <source>Save a track or a route in it</source>
        <translation>Speichern Sie darin einen Track oder eine Route</translation>
    </message>
    <message>
        <source>a point has no {0}</source>
        <translation>einem Punkt fehlt {0}</translation>
    </message>
    <message>
        <source>the positions jitter, as a GPS trace&apos;s do</source>
        <translation>die Positionen zittern wie bei einer GPS-Aufzeichnung</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--clean=auto</comment>
        <translation>verwenden Sie {0}</translation>
    </message>
    <message>
        <source>choose Clean up in the import settings for a fair curve</source>
        <translation>wählen Sie in den Importeinstellungen Bereinigen für eine strakende Kurve</translation>
    </message>
    <message>
        <source>a curve&apos;s degree must be from 1 to {0}</source>
        <translation>der Grad einer Kurve muss zwischen 1 und {0} liegen</translation>
    </message>
    <message>
        <source>the curve has {0} knots where {1} are needed</source>
        <translation>die Kurve hat {0} Knoten, benötigt werden {1}</translation>
    </message>
    <message>
        <source>the curve&apos;s knots must not decrease</source>
        <translation>die Knoten der Kurve dürfen nicht abnehmen</translation>
    </message>
    <message>
        <source>the curve&apos;s weights must be above 0</source>
        <translation>die Gewichte der Kurve müssen über 0 liegen</translation>
    </message>
    <message>
        <source>the curve&apos;s range, {0} to {1}, lies outside its knots</source>
        <translation>der Bereich der Kurve, {0} bis {1}, liegt außerhalb ihrer Knoten</translation>
    </message>
    <message>
        <source>Save the drawing as DXF from the CAD program</source>
        <translation>Speichern Sie die Zeichnung im CAD-Programm als DXF</translation>
    </message>
    <message>
        <source>Export the track spline from NoLimits 2 as CSV</source>
        <translation>Exportieren Sie den Streckenspline aus NoLimits 2 als CSV</translation>
    </message>
    <message>
        <source>Unzip it and open the .kml inside, or save it from Google Earth as KML</source>
        <translation>Entpacken Sie sie und öffnen Sie die .kml darin, oder speichern Sie sie in Google Earth als KML</translation>
    </message>
    <message>
        <source>Save it from a mapping program as GeoJSON</source>
        <translation>Speichern Sie sie in einem Kartenprogramm als GeoJSON</translation>
    </message>
    <message>
        <source>Cut out the area that you need and save it as .osm, with osmium or JOSM</source>
        <translation>Schneiden Sie das benötigte Gebiet mit osmium oder JOSM aus und speichern Sie es als .osm</translation>
    </message>
    <message>
        <source>Unpack it first</source>
        <translation>Entpacken Sie die Datei zuerst</translation>
    </message>
    <message>
        <source>Convert the recording to GPX</source>
        <translation>Wandeln Sie die Aufzeichnung in GPX um</translation>
    </message>
    <message>
        <source>points that do not say which way is up keep the roll before them ({0})</source>
        <translation>Punkte ohne Angabe, wo oben ist, behalten den Rollwinkel des vorigen ({0})</translation>
    </message>
    <message>
        <source>only the positions and the bank of the points are read</source>
        <translation>nur die Positionen und die Querneigung der Punkte werden gelesen</translation>
    </message>
    <message>
        <source>Save a path or a polygon in it</source>
        <translation>Speichern Sie darin einen Pfad oder ein Polygon</translation>
    </message>
    <message>
        <source>{0} is not a longitude, a latitude and an optional altitude</source>
        <translation>{0} ist nicht Längengrad, Breitengrad und wahlweise eine Höhe</translation>
    </message>
    <message>
        <source>some altitudes count from the ground, and are taken as heights above zero</source>
        <translation>manche Höhen zählen vom Boden aus und werden als Höhen über null genommen</translation>
    </message>
    <message>
        <source>links to other files</source>
        <translation>Verweise auf andere Dateien</translation>
    </message>
    <message>
        <source>the curves reach {0} km from the origin&apos;s place on Earth, so lengths there are up to {1:.2f}% too long</source>
        <translation>die Kurven reichen {0} km weit vom Ort des Ursprungs, daher sind Längen dort bis zu {1:.2f}% zu lang</translation>
    </message>
    <message>
        <source>its own place on Earth is over {0} km away, so the curves keep their positions instead of lining up</source>
        <translation>ihr eigener Ort auf der Erde ist über {0} km entfernt, daher behalten die Kurven ihre Positionen und werden nicht ausgerichtet</translation>
    </message>
    <message>
        <source>a terrain cannot turn to the new origin&apos;s north; add it again to line it up</source>
        <translation>ein Gelände kann sich nicht zum Norden des neuen Ursprungs drehen; fügen Sie es zum Ausrichten erneut hinzu</translation>
    </message>
    <message>
        <source>the curves are scaled, turned or moved, so they no longer have a place on Earth</source>
        <translation>die Kurven sind skaliert, gedreht oder verschoben und haben daher keinen Ort auf der Erde mehr</translation>
    </message>
    <message>
        <source>its times are left out</source>
        <translation>ihre Zeiten werden ausgelassen</translation>
    </message>
    <message>
        <source>use --channels={0} to keep them</source>
        <translation>mit --channels={0} bleiben sie erhalten</translation>
    </message>
    <message>
        <source>the elevation {0} is beyond the limit of 1e9</source>
        <translation>die Höhe {0} liegt jenseits der Grenze von 1e9</translation>
    </message>
    <message>
        <source>values that are no number or time</source>
        <translation>Werte, die weder Zahl noch Zeit sind</translation>
    </message>
    <message>
        <source>empty lines</source>
        <translation>leere Linien</translation>
    </message>
    <message>
        <source>lines of one position</source>
        <translation>Linien aus einer Position</translation>
    </message>
    <message>
        <source>positions of 0°, 0°, logged without a fix</source>
        <translation>Positionen 0°, 0°, ohne Empfang aufgezeichnet</translation>
    </message>
    <message>
        <source>a line has no {0} to read as a channel</source>
        <translation>eine Linie hat kein {0}, das sich als Kanal lesen ließe</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>waypoints over {0} m from a curve</source>
        <translation>Wegpunkte, die über {0} m von einer Kurve entfernt sind</translation>
    </message>
    <message>
        <source>positions without an elevation take one from their neighbours ({0})</source>
        <translation>Positionen ohne Höhe erhalten sie von ihren Nachbarn ({0})</translation>
    </message>
    <message>
        <source>{0} needs a place on Earth, and this document has none</source>
        <translation>{0} braucht einen Ort auf der Erde, und dieses Dokument hat keinen</translation>
    </message>
    <message>
        <source>give its origin one with --geo-origin=LAT,LON</source>
        <translation>geben Sie seinem Ursprung einen mit --geo-origin=LAT,LON</translation>
    </message>
    <message>
        <source>give it one with Edit ▸ Place on Earth</source>
        <translation>geben Sie ihm einen mit Bearbeiten ▸ Ort auf der Erde</translation>
    </message>
    <message>
        <source>spline {0} reaches beyond the far side of the Earth</source>
        <translation>Spline {0} reicht über die andere Seite der Erde hinaus</translation>
    </message>
    <message>
        <source>this format holds no channels but a rising time; bake a table for them</source>
        <translation>dieses Format enthält keine Kanäle außer einer steigenden Zeit; backen Sie dafür eine Tabelle</translation>
    </message>
    <message>
        <source>a latitude must be from -90 to 90 degrees, not {0}</source>
        <translation>ein Breitengrad muss zwischen -90 und 90 Grad liegen, nicht bei {0}</translation>
    </message>
    <message>
        <source>a longitude must be from -180 to 180 degrees, not {0}</source>
        <translation>ein Längengrad muss zwischen -180 und 180 Grad liegen, nicht bei {0}</translation>
    </message>
    <message>
        <source>this is not {0}: its outermost element is {1}</source>
        <translation>dies ist kein {0}: das äußerste Element ist {1}</translation>
    </message>
    <message>
        <source>the file holds the heartline of spline {0}, and its rails lie {1} m under that, so give the track the same heartline in NoLimits 2</source>
        <translation>die Datei enthält die Herzlinie von Spline {0}, und die Schienen liegen {1} m darunter; geben Sie der Strecke in NoLimits 2 dieselbe Herzlinie</translation>
    </message>
    <message>
        <source>this is a list of changes to a map, and not the map itself</source>
        <translation>dies ist eine Liste von Änderungen an einer Karte und nicht die Karte selbst</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap XML, since it starts with {0} and not &quot;osm&quot;</source>
        <translation>dies ist kein OpenStreetMap-XML, da es mit {0} statt mit &quot;osm&quot; beginnt</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a whole number, and is {1}</source>
        <translation>&quot;{0}&quot; sollte eine ganze Zahl sein, ist aber {1}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a number of degrees, and is {1}</source>
        <translation>&quot;{0}&quot; sollte eine Gradzahl sein, ist aber {1}</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>ways that are no highway or railway</source>
        <translation>Wege, die weder Straße noch Bahn sind</translation>
    </message>
    <message>
        <source>ways of the class {0}</source>
        <translation>Wege der Klasse {0}</translation>
    </message>
    <message>
        <source>ways without nodes</source>
        <translation>Wege ohne Knoten</translation>
    </message>
    <message>
        <source>ways stop where the file lacks their nodes ({0} in all)</source>
        <translation>Wege enden dort, wo ihre Knoten in der Datei fehlen (insgesamt {0})</translation>
    </message>
    <message>
        <source>ways whose width makes no sense get the usual one ({0} in all)</source>
        <translation>Wege mit unsinniger Breite erhalten die übliche (insgesamt {0})</translation>
    </message>
    <message>
        <source>ways without length</source>
        <translation>Wege ohne Länge</translation>
    </message>
    <message>
        <source>the map may be incomplete, since the server that sent it says {0}</source>
        <translation>die Karte ist vielleicht unvollständig, denn der Server meldet {0}</translation>
    </message>
    <message>
        <source>relations</source>
        <translation>Relationen</translation>
    </message>
    <message>
        <source>Export highways or railways with their nodes; in Overpass, end the query with &quot;out geom;&quot;</source>
        <translation>Exportieren Sie Straßen oder Bahnen mit ihren Knoten; beenden Sie in Overpass die Abfrage mit &quot;out geom;&quot;</translation>
    </message>
    <message>
        <source>Choose other classes</source>
        <translation>Wählen Sie andere Klassen</translation>
    </message>
    <message>
        <source>Lane line</source>
        <translation>Spurlinie</translation>
    </message>
    <message>
        <source>Low kerbs</source>
        <translation>Niedrige Bordsteine</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>Radweg</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Tramway</source>
        <translation>Straßenbahn</translation>
    </message>
    <message>
        <source>node {0} has {1} arms, over the limit of {2}</source>
        <translation>Knoten {0} hat {1} Arme, mehr als die Grenze von {2}</translation>
    </message>
    <message>
        <source>there is no class {0}; choose from {1}</source>
        <translation>es gibt keine Klasse {0}; zur Wahl stehen {1}</translation>
    </message>
    <message>
        <source>there is no .prj file beside this grid, so it is taken to be in zone {0} of UTM</source>
        <translation>neben diesem Raster liegt keine .prj-Datei, daher wird die UTM-Zone {0} angenommen</translation>
    </message>
    <message>
        <source>this grid&apos;s datum is not WGS 84, so it may lie a hundred metres out or more</source>
        <translation>das Datum dieses Rasters ist nicht WGS 84, daher kann es hundert Meter oder mehr daneben liegen</translation>
    </message>
    <message>
        <source>the terrain is lined up with a map, but neither this file nor a .prj beside it says where on Earth it is</source>
        <translation>das Gelände ist an einer Karte ausgerichtet, aber weder diese Datei noch eine .prj daneben sagt, wo es auf der Erde liegt</translation>
    </message>
    <message>
        <source>this grid is not lined up with the document&apos;s place on Earth; for that it must be nearby, in degrees or in UTM, and added after the map</source>
        <translation>dieses Raster ist nicht am Ort des Dokuments ausgerichtet; dazu muss es in der Nähe liegen, in Grad oder UTM vorliegen und nach der Karte hinzugefügt werden</translation>
    </message>
    <message>
        <source>curves with too few points</source>
        <translation>Kurven mit zu wenigen Punkten</translation>
    </message>
    <message>
        <source>it has no points</source>
        <translation>es hat keine Punkte</translation>
    </message>
    <message>
        <source>its curveVertexCounts add up to {0}, but it has {1} points</source>
        <translation>seine curveVertexCounts ergeben {0}, es hat aber {1} Punkte</translation>
    </message>
    <message>
        <source>points that make no whole segment are left out</source>
        <translation>Punkte, die kein ganzes Segment bilden, werden ausgelassen</translation>
    </message>
    <message>
        <source>USD has no curves of the kind {0}</source>
        <translation>USD kennt keine Kurven der Art {0}</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves</source>
        <comment>tangents</comment>
        <translation>seine {0} passen nicht zu seinen Kurven</translation>
    </message>
    <message>
        <source>its order is {0}, and not from 2 to {1}</source>
        <translation>seine Ordnung ist {0} und liegt nicht zwischen 2 und {1}</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <comment>pointWeights</comment>
        <translation>seine {0} passen nicht zu seinen Kurven und werden ausgelassen</translation>
    </message>
    <message>
        <source>its knots do not fit its curves, so even ones are used</source>
        <translation>seine Knoten passen nicht zu seinen Kurven, daher werden gleichmäßige verwendet</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <translation>seine {0} passen nicht zu seinen Kurven und werden ausgelassen</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}; daher wird es ausgelassen</translation>
    </message>
    <message>
        <source>two prims in one place are named {0}</source>
        <translation>zwei Prims an derselben Stelle heißen {0}</translation>
    </message>
    <message>
        <source>line {0}, {1}</source>
        <translation>Zeile {0}, {1}</translation>
    </message>
    <message>
        <source>this is not USD text, whose first line is &quot;#usda 1.0&quot;</source>
        <translation>dies ist kein USD-Text, dessen erste Zeile &quot;#usda 1.0&quot; lautet</translation>
    </message>
    <message>
        <source>with its references, the stage is larger than the limit of {0} prims</source>
        <translation>mit ihren Referenzen überschreitet die Stage die Grenze von {0} Prims</translation>
    </message>
    <message>
        <source>USD cannot tint the image of material {0} with vertex colours, so they are only in displayColor</source>
        <translation>USD kann das Bild des Materials {0} nicht mit Vertexfarben tönen, daher stehen sie nur in displayColor</translation>
    </message>
    <message>
        <source>metersPerUnit must be above zero, and within the limit of 1e9</source>
        <translation>metersPerUnit muss größer als null sein und innerhalb der Grenze von 1e9 liegen</translation>
    </message>
    <message>
        <source>classes and overrides of prims in other files</source>
        <translation>Klassen und Überschreibungen von Prims in anderen Dateien</translation>
    </message>
    <message>
        <source>the file states no unit, which in USD means centimetres</source>
        <translation>die Datei nennt keine Einheit, was in USD Zentimeter bedeutet</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--import-scale=1</comment>
        <translation>verwenden Sie {0}</translation>
    </message>
    <message>
        <source>Export curves as BasisCurves or NurbsCurves, and a camera&apos;s path as glTF or FBX</source>
        <translation>Exportieren Sie Kurven als BasisCurves oder NurbsCurves und den Pfad einer Kamera als glTF oder FBX</translation>
    </message>
    <message>
        <source>things are nested deeper than the limit of {0}</source>
        <translation>die Verschachtelung ist tiefer als die erlaubten {0} Ebenen</translation>
    </message>
    <message>
        <source>inactive prims</source>
        <translation>inaktive Prims</translation>
    </message>
    <message>
        <source>{0} prims</source>
        <translation>{0}-Prims</translation>
    </message>
    <message>
        <source>Export it again as .usda, or convert it with OpenUSD: usdcat --flatten FILE -o NEW.usda</source>
        <translation>Exportieren Sie die Datei erneut als .usda, oder wandeln Sie sie mit OpenUSD um: usdcat --flatten DATEI -o NEU.usda</translation>
    </message>
    <message>
        <source>this is binary USD, and Batten reads only the text form. {0}</source>
        <translation>dies ist binäres USD, und Batten liest nur die Textform. {0}</translation>
    </message>
    <message>
        <source>together the files are over the limit of {0} MiB</source>
        <translation>zusammen überschreiten die Dateien die Grenze von {0} MiB</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>relocates</comment>
        <translation>{0} werden nicht verfolgt; führen Sie die Stage zuerst mit usdcat --flatten zusammen</translation>
    </message>
    <message>
        <source>there is no such file on this computer</source>
        <translation>auf diesem Computer gibt es keine solche Datei</translation>
    </message>
    <message>
        <source>the file {0} is left out: {1}</source>
        <translation>die Datei {0} wird ausgelassen: {1}</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>clips</comment>
        <translation>{0} werden nicht verfolgt; führen Sie die Stage zuerst mit usdcat --flatten zusammen</translation>
    </message>
    <message>
        <source>variants that are not chosen</source>
        <translation>nicht gewählte Varianten</translation>
    </message>
    <message>
        <source>the file {0} names no default prim, so it is left out</source>
        <translation>die Datei {0} nennt kein Standard-Prim und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>it refers to {0}, which is not there</source>
        <translation>es verweist auf {0}, das nicht vorhanden ist</translation>
    </message>
    <message>
        <source>the widths need more channel keys than the limit of {0}, so some curves keep the width that they start with</source>
        <translation>die Breiten brauchen mehr Kanal-Keys als die Grenze von {0}, daher behalten einige Kurven ihre Anfangsbreite</translation>
    </message>
    <message>
        <source>{0} is never closed</source>
        <translation>{0} wird nie geschlossen</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>{0} is missing, so the file may have been cut short</source>
        <translation>{0} fehlt, die Datei ist also vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>this value should have {0} numbers, but has {1}</source>
        <translation>dieser Wert sollte {0} Zahlen haben, hat aber {1}</translation>
    </message>
    <message>
        <source>the unknown transform {0} is ignored</source>
        <translation>die unbekannte Transformation {0} wird ignoriert</translation>
    </message>
    <message>
        <source>the stage is animated, and its curves are taken as they are at the start</source>
        <translation>die Stage ist animiert, und ihre Kurven werden so übernommen, wie sie am Anfang sind</translation>
    </message>
    <message>
        <source>USD gets no channels but the widths; export a .glb for the others</source>
        <translation>USD erhält außer den Breiten keine Kanäle; exportieren Sie für die übrigen eine .glb</translation>
    </message>
    <message>
        <source>Unity may mirror a USD file along Z and not X; if it does not meet the curves and tables written for Unity, turn it by 180° about Y</source>
        <translation>Unity spiegelt eine USD-Datei möglicherweise entlang Z statt X; passt sie nicht zu den für Unity geschriebenen Kurven und Tabellen, drehen Sie sie um 180° um Y</translation>
    </message>
    <message>
        <source>splines without elevations were laid on the terrain ({0})</source>
        <translation>Splines ohne Höhen wurden auf das Gelände gelegt ({0})</translation>
    </message>
    <message>
        <source>It is too small to clean within {0:.3g} m.</source>
        <translation>Er ist zu klein, um ihn auf {0:.3g} m genau zu bereinigen.</translation>
    </message>
    <message>
        <source>It ends where it starts, so it is now a loop.</source>
        <translation>Er endet, wo er beginnt, und ist daher jetzt eine Schleife.</translation>
    </message>
    <message>
        <source>Its {0} laps are averaged into one loop.</source>
        <translation>Seine {0} Runden sind zu einer Schleife gemittelt.</translation>
    </message>
    <message>
        <source>{0} m of it are off the circuit, and are left out.</source>
        <translation>{0} m davon liegen abseits des Rundkurses und werden ausgelassen.</translation>
    </message>
    <message>
        <source>Gaps that new segments cross: {0}. The widest is {1:.4g} m.</source>
        <translation>Lücken, die neue Segmente überbrücken: {0}. Die breiteste misst {1:.4g} m.</translation>
    </message>
    <message>
        <source>there is no OpenGL context: no graphics driver was found that works without a window</source>
        <translation>es gibt keinen OpenGL-Kontext: Es wurde kein Grafiktreiber gefunden, der ohne Fenster arbeitet</translation>
    </message>
    <message>
        <source>No page has this</source>
        <translation>Keine Seite enthält das</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>keine Datei passt zu diesem Muster</translation>
    </message>
</context>
</TS>
