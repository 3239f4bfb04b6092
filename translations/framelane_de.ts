<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows where the time of an OpenGL program or trace goes.</source>
        <translation>Zeigt, wofür ein OpenGL-Programm oder ein Trace seine Zeit braucht.</translation>
    </message>
    <message>
        <source>A trace to profile, or a saved run.</source>
        <translation>Ein zu messender Trace oder ein gespeicherter Lauf.</translation>
    </message>
    <message>
        <source>Go to this frame.</source>
        <translation>Zu diesem Frame gehen.</translation>
    </message>
    <message>
        <source>Select this call.</source>
        <translation>Diesen Aufruf auswählen.</translation>
    </message>
    <message>
        <source>Write the timeline as PNG, SVG or PDF, and exit.</source>
        <translation>Die Zeitleiste als PNG, SVG oder PDF schreiben und beenden.</translation>
    </message>
    <message>
        <source>Of the screenshot, or else of the window.</source>
        <translation>Des Bildschirmfotos, sonst des Fensters.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light oder dark.</translation>
    </message>
</context>
<context>
    <name>CountTables</name>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>State changes</source>
        <translation>Zustandswechsel</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>Hochgeladen</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Renderbuffers</source>
        <translation>Renderbuffer</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>renderbuffer %1</source>
        <translation>Renderbuffer %1</translation>
    </message>
    <message>
        <source>texture %1</source>
        <translation>Textur %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>Erster Aufruf</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Bemerkungen</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>nie verwendet</translation>
    </message>
    <message>
        <source>never deleted</source>
        <translation>nie gelöscht</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>State changes</source>
        <translation>Zustandswechsel</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>Hochgeladen</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Renderbuffers</source>
        <translation>Renderbuffer</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>(calls left out)</source>
        <translation>(Aufrufe ausgelassen)</translation>
    </message>
    <message>
        <source>; the program goes on, but its trace is lost</source>
        <translation>; das Programm läuft weiter, aber sein Trace geht verloren</translation>
    </message>
    <message>
        <source>; the system may be out of memory</source>
        <translation>; dem System fehlt vielleicht Speicher</translation>
    </message>
    <message>
        <source>Chosen by the user, though this driver&apos;s timers are not fit for it.</source>
        <translation>Vom Benutzer gewählt, obwohl die Timer dieses Treibers dafür nicht taugen.</translation>
    </message>
    <message>
        <source>Chosen by the user.</source>
        <translation>Vom Benutzer gewählt.</translation>
    </message>
    <message>
        <source>Each of the driver&apos;s timer queries ends the render pass, so that every draw would pay for loading and storing its target.</source>
        <translation>Jede Timer-Abfrage des Treibers beendet den Render-Pass, sodass jeder Draw das Laden und Speichern seines Ziels bezahlen würde.</translation>
    </message>
    <message>
        <source>FRAMELANE_CACHE_MIB must be a number of mebibytes</source>
        <translation>FRAMELANE_CACHE_MIB muss eine Zahl von Mebibytes sein</translation>
    </message>
    <message>
        <source>Framelane does not know this function</source>
        <translation>Framelane kennt diese Funktion nicht</translation>
    </message>
    <message>
        <source>GL errors are not counted from here on, to keep timings true</source>
        <translation>GL-Fehler werden ab hier nicht mehr gezählt, damit die Zeiten stimmen</translation>
    </message>
    <message>
        <source>Gallium&apos;s threaded context</source>
        <translation>Galliums Kontext mit eigenem Thread</translation>
    </message>
    <message>
        <source>Imported from apitrace, with starts rebuilt on request.</source>
        <translation>Aus apitrace importiert; die Startzeiten wurden auf Wunsch rekonstruiert.</translation>
    </message>
    <message>
        <source>Imported from apitrace.</source>
        <translation>Aus apitrace importiert.</translation>
    </message>
    <message>
        <source>LIBGL_ALWAYS_SOFTWARE is set</source>
        <translation>LIBGL_ALWAYS_SOFTWARE ist gesetzt</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s threaded optimizations</source>
        <translation>NVIDIAs Thread-Optimierungen</translation>
    </message>
    <message>
        <source>OpenGL ES cannot draw this kind of draw as lines</source>
        <translation>OpenGL ES kann diese Art von Draw nicht als Linien zeichnen</translation>
    </message>
    <message>
        <source>The driver has no timer queries.</source>
        <translation>Der Treiber hat keine Timer-Abfragen.</translation>
    </message>
    <message>
        <source>The driver&apos;s elapsed times do not follow draws of planted cost: costs of {} got {:.2f} ms, in a run of {}.</source>
        <translation>Die Zeitspannen des Treibers folgen Draws mit bekannten Kosten nicht: Kosten von {} ergaben {:.2f} ms, in einem Lauf von {}.</translation>
    </message>
    <message>
        <source>The driver&apos;s elapsed times follow draws of planted cost, but {}.</source>
        <translation>Die Zeitspannen des Treibers folgen Draws mit bekannten Kosten, aber {}.</translation>
    </message>
    <message>
        <source>The driver&apos;s timestamps and elapsed times both follow draws of planted cost.</source>
        <translation>Zeitstempel und Zeitspannen des Treibers folgen Draws mit bekannten Kosten.</translation>
    </message>
    <message>
        <source>The program&apos;s context lacks the driver&apos;s timers.</source>
        <translation>Dem Kontext des Programms fehlen die Timer des Treibers.</translation>
    </message>
    <message>
        <source>The self-test could not try this driver&apos;s timers.</source>
        <translation>Der Selbsttest konnte die Timer dieses Treibers nicht prüfen.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number or a rising range; write a set like 1,5,9-12</source>
        <translation>„{}“ ist weder eine Zahl noch ein aufsteigender Bereich; schreiben Sie eine Menge wie 1,5,9-12</translation>
    </message>
    <message>
        <source>a GFXReconstruct capture</source>
        <translation>eine Aufnahme von GFXReconstruct</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with git lfs pull</source>
        <translation>ein Git-LFS-Verweis; holen Sie die echte Datei mit git lfs pull</translation>
    </message>
    <message>
        <source>a RAR archive; unpack it first</source>
        <translation>ein RAR-Archiv; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>a RenderDoc capture</source>
        <translation>eine Aufnahme von RenderDoc</translation>
    </message>
    <message>
        <source>a `call` line is cut short or garbled, and is left out</source>
        <translation>eine `call`-Zeile ist abgeschnitten oder entstellt und wird ausgelassen</translation>
    </message>
    <message>
        <source>a call has the unknown detail {}</source>
        <translation>ein Aufruf hat das unbekannte Detail {}</translation>
    </message>
    <message>
        <source>a call of {} has more data than the {} that a trace can hold</source>
        <translation>ein Aufruf von {} hat mehr Daten als die {}, die ein Trace fassen kann</translation>
    </message>
    <message>
        <source>a client may not set {}, which can name a file; set it where the engine is started</source>
        <translation>ein Client darf {} nicht setzen, da es eine Datei nennen kann; setzen Sie es dort, wo die Engine gestartet wird</translation>
    </message>
    <message>
        <source>a frame is explained with its threads in their recorded order, and not in parallel</source>
        <translation>ein Frame wird mit seinen Threads in der aufgezeichneten Reihenfolge erklärt, nicht parallel</translation>
    </message>
    <message>
        <source>a loop cannot start between glBegin and glEnd, or inside a display list</source>
        <translation>eine Schleife kann nicht zwischen glBegin und glEnd oder in einer Display-Liste beginnen</translation>
    </message>
    <message>
        <source>a message of {} bytes is too large to send</source>
        <translation>eine Nachricht von {} Bytes ist zu groß zum Senden</translation>
    </message>
    <message>
        <source>a part cannot be parsed</source>
        <translation>ein Teil ist nicht lesbar</translation>
    </message>
    <message>
        <source>a part has no valid size</source>
        <translation>ein Teil hat keine gültige Größe</translation>
    </message>
    <message>
        <source>a part of the run is too large to save</source>
        <translation>ein Teil des Laufs ist zu groß zum Speichern</translation>
    </message>
    <message>
        <source>a picture has no pixels, or not as many as its size says</source>
        <translation>ein Bild hat keine Pixel oder nicht so viele, wie seine Größe angibt</translation>
    </message>
    <message>
        <source>a profile holds at most {} calls; profile a range of frames</source>
        <translation>ein Profil fasst höchstens {} Aufrufe; messen Sie einen Bereich von Frames</translation>
    </message>
    <message>
        <source>a saved Framelane run</source>
        <translation>ein gespeicherter Lauf von Framelane</translation>
    </message>
    <message>
        <source>a stack frame has the unknown field {}</source>
        <translation>ein Stack-Frame hat das unbekannte Feld {}</translation>
    </message>
    <message>
        <source>a timed trace needs the run&apos;s trace, {}, which is not where it was or beside the run</source>
        <translation>ein Trace mit Zeiten braucht den Trace des Laufs, {}, der weder an seinem alten Ort noch neben dem Lauf liegt</translation>
    </message>
    <message>
        <source>a trace must be named by the hash of its contents</source>
        <translation>ein Trace muss nach dem Hash seines Inhalts benannt sein</translation>
    </message>
    <message>
        <source>a value has the unknown type {}</source>
        <translation>ein Wert hat den unbekannten Typ {}</translation>
    </message>
    <message>
        <source>an array ends within an element</source>
        <translation>ein Array endet mitten in einem Element</translation>
    </message>
    <message>
        <source>an engine that listens on a port does not run programs; record through ssh:// instead</source>
        <translation>eine Engine, die an einem Port lauscht, startet keine Programme; zeichnen Sie stattdessen über ssh:// auf</translation>
    </message>
    <message>
        <source>an enum&apos;s value is not an integer</source>
        <translation>der Wert eines Enums ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>an event has the unknown type {}</source>
        <translation>ein Ereignis hat den unbekannten Typ {}</translation>
    </message>
    <message>
        <source>arguments or members</source>
        <translation>Argumente oder Felder</translation>
    </message>
    <message>
        <source>bytes in a name</source>
        <translation>Bytes in einem Namen</translation>
    </message>
    <message>
        <source>bytes in a string or blob</source>
        <translation>Bytes in einer Zeichenkette oder einem Blob</translation>
    </message>
    <message>
        <source>call {} draws to no framebuffer</source>
        <translation>Aufruf {} zeichnet in keinen Framebuffer</translation>
    </message>
    <message>
        <source>call {} is not in frame {}</source>
        <translation>Aufruf {} liegt nicht in Frame {}</translation>
    </message>
    <message>
        <source>call {} is {}, which runs no shader; name a draw or a dispatch</source>
        <translation>Aufruf {} ist {} und führt keinen Shader aus; nennen Sie einen Draw oder Dispatch</translation>
    </message>
    <message>
        <source>call {} returns without having begun</source>
        <translation>Aufruf {} kehrt zurück, ohne begonnen zu haben</translation>
    </message>
    <message>
        <source>cannot accept a connection: {}</source>
        <translation>Verbindung kann nicht angenommen werden: {}</translation>
    </message>
    <message>
        <source>cannot compress the run: {}</source>
        <translation>Lauf kann nicht komprimiert werden: {}</translation>
    </message>
    <message>
        <source>cannot connect to {}:{}: {}</source>
        <translation>keine Verbindung zu {}:{}: {}</translation>
    </message>
    <message>
        <source>cannot encode a picture: {}</source>
        <translation>Bild kann nicht kodiert werden: {}</translation>
    </message>
    <message>
        <source>cannot listen for the program: {}</source>
        <translation>auf das Programm kann nicht gelauscht werden: {}</translation>
    </message>
    <message>
        <source>cannot listen on {}:{}: {}</source>
        <translation>an {}:{} kann nicht gelauscht werden: {}</translation>
    </message>
    <message>
        <source>cannot make a file for the program&apos;s output: {}</source>
        <translation>Datei für die Ausgabe des Programms kann nicht angelegt werden: {}</translation>
    </message>
    <message>
        <source>cannot make the memory to share with it: {}</source>
        <translation>der gemeinsame Speicher kann nicht angelegt werden: {}</translation>
    </message>
    <message>
        <source>cannot open {}: it is {}</source>
        <translation>{} kann nicht geöffnet werden: es ist {}</translation>
    </message>
    <message>
        <source>cannot open {}: {}</source>
        <translation>{} kann nicht geöffnet werden: {}</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <translation>{} kann nicht gelesen werden: {}</translation>
    </message>
    <message>
        <source>cannot record without {}: {}</source>
        <translation>ohne {} kann nicht aufgezeichnet werden: {}</translation>
    </message>
    <message>
        <source>cannot start the replay engine: {}</source>
        <translation>die Replay-Engine kann nicht gestartet werden: {}</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>{} kann nicht gestartet werden: {}</translation>
    </message>
    <message>
        <source>cannot write {}: it is a folder</source>
        <translation>{} kann nicht geschrieben werden: es ist ein Ordner</translation>
    </message>
    <message>
        <source>cannot write {}: its links go round in a circle</source>
        <translation>{} kann nicht geschrieben werden: seine Verknüpfungen führen im Kreis</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>{} kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>check that it draws with OpenGL by itself, and does not hand over to a copy that is already running</source>
        <translation>prüfen Sie, ob es selbst mit OpenGL zeichnet und nicht an eine schon laufende Kopie übergibt</translation>
    </message>
    <message>
        <source>context {} has no frame {}: it has {}, counted from 0</source>
        <translation>Kontext {} hat keinen Frame {}: er hat {}, ab 0 gezählt</translation>
    </message>
    <message>
        <source>cost of a pass besides its draws</source>
        <translation>Kosten eines Passes außer seinen Draws</translation>
    </message>
    <message>
        <source>ended by signal {}, {}</source>
        <translation>beendet durch Signal {}, {}</translation>
    </message>
    <message>
        <source>frame {} draws nothing to a window; choose one of its draws</source>
        <translation>Frame {} zeichnet nichts in ein Fenster; wählen Sie einen seiner Draws</translation>
    </message>
    <message>
        <source>frames in a backtrace</source>
        <translation>Frames in einem Backtrace</translation>
    </message>
    <message>
        <source>is a 32-bit program, and Framelane records only 64-bit ones</source>
        <translation>ist ein 32-Bit-Programm, und Framelane zeichnet nur 64-Bit-Programme auf</translation>
    </message>
    <message>
        <source>is linked statically, so the capture library cannot be loaded into it</source>
        <translation>ist statisch gelinkt, sodass die Aufnahmebibliothek nicht hineingeladen werden kann</translation>
    </message>
    <message>
        <source>it asks for over 1 GiB</source>
        <translation>er verlangt über 1 GiB</translation>
    </message>
    <message>
        <source>it cannot be parsed</source>
        <translation>es ist nicht lesbar</translation>
    </message>
    <message>
        <source>it exceeds this driver&apos;s {}, {}</source>
        <translation>er überschreitet {} dieses Treibers, {}</translation>
    </message>
    <message>
        <source>it has no image</source>
        <translation>es hat kein Bild</translation>
    </message>
    <message>
        <source>it has no usable timestamps</source>
        <translation>er hat keine brauchbaren Zeitstempel</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>es ist abgeschnitten</translation>
    </message>
    <message>
        <source>it made too many calls before its first context</source>
        <translation>es machte vor seinem ersten Kontext zu viele Aufrufe</translation>
    </message>
    <message>
        <source>it uses something from outside GL, which the trace does not hold</source>
        <translation>er verwendet etwas von außerhalb von GL, das der Trace nicht enthält</translation>
    </message>
    <message>
        <source>it would copy more data than the trace holds for it</source>
        <translation>er würde mehr Daten kopieren, als der Trace für ihn enthält</translation>
    </message>
    <message>
        <source>it would read more data than the trace holds for it</source>
        <translation>er würde mehr Daten lesen, als der Trace für ihn enthält</translation>
    </message>
    <message>
        <source>it would read past the client arrays that the trace holds for it</source>
        <translation>er würde über die Client-Arrays hinaus lesen, die der Trace für ihn enthält</translation>
    </message>
    <message>
        <source>it would write outside every mapped buffer</source>
        <translation>er würde außerhalb jedes gemappten Puffers schreiben</translation>
    </message>
    <message>
        <source>it would write over 2 GiB</source>
        <translation>er würde über 2 GiB schreiben</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>seine Prüfsumme ist falsch</translation>
    </message>
    <message>
        <source>its compressed data is corrupt</source>
        <translation>seine komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>its names and signatures are over the limit of {} MiB</source>
        <translation>seine Namen und Signaturen überschreiten die Grenze von {} MiB</translation>
    </message>
    <message>
        <source>its offset is not a multiple of this driver&apos;s {}, {}</source>
        <translation>sein Offset ist kein Vielfaches von {} dieses Treibers, {}</translation>
    </message>
    <message>
        <source>its parts contradict each other</source>
        <translation>seine Teile widersprechen einander</translation>
    </message>
    <message>
        <source>its texels are the bytes of a buffer</source>
        <translation>seine Texel sind die Bytes eines Puffers</translation>
    </message>
    <message>
        <source>its timestamps are the first tile&apos;s</source>
        <translation>seine Zeitstempel sind die der ersten Kachel</translation>
    </message>
    <message>
        <source>its timestamps are the last tile&apos;s</source>
        <translation>seine Zeitstempel sind die der letzten Kachel</translation>
    </message>
    <message>
        <source>its type is unknown</source>
        <translation>sein Typ ist unbekannt</translation>
    </message>
    <message>
        <source>latency of a submission</source>
        <translation>Latenz einer Übergabe</translation>
    </message>
    <message>
        <source>length of the self-test</source>
        <translation>Dauer des Selbsttests</translation>
    </message>
    <message>
        <source>method that its name suggests</source>
        <translation>Methode, die sein Name nahelegt</translation>
    </message>
    <message>
        <source>more of other kinds</source>
        <translation>weitere anderer Art</translation>
    </message>
    <message>
        <source>more than {} calls are in progress at once</source>
        <translation>mehr als {} Aufrufe laufen zugleich</translation>
    </message>
    <message>
        <source>more than {} threads made GL calls at once, and the others were not recorded</source>
        <translation>mehr als {} Threads machten zugleich GL-Aufrufe, und die übrigen wurden nicht aufgezeichnet</translation>
    </message>
    <message>
        <source>names in a bitmask</source>
        <translation>Namen in einer Bitmaske</translation>
    </message>
    <message>
        <source>names in an enum</source>
        <translation>Namen in einem Enum</translation>
    </message>
    <message>
        <source>no EGL driver is installed for {}</source>
        <translation>für {} ist kein EGL-Treiber installiert</translation>
    </message>
    <message>
        <source>no EGL driver works here; install your GPU&apos;s, or Mesa (libegl-mesa0 and libgl1-mesa-dri)</source>
        <translation>hier funktioniert kein EGL-Treiber; installieren Sie den Ihrer GPU oder Mesa (libegl-mesa0 und libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>no GL context of {} was recorded{}; {}</source>
        <translation>kein GL-Kontext von {} wurde aufgezeichnet{}; {}</translation>
    </message>
    <message>
        <source>none of those calls draws to a target that has pixels</source>
        <translation>keiner dieser Aufrufe zeichnet in ein Ziel mit Pixeln</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>on a thread of its own, with the replay </source>
        <translation>in einem eigenen Thread, das Replay </translation>
    </message>
    <message>
        <source>only a draw has primitives</source>
        <translation>nur ein Draw hat Primitive</translation>
    </message>
    <message>
        <source>only {} was recorded, so try both window systems</source>
        <translation>nur {} wurde aufgezeichnet, versuchen Sie also beide Fenstersysteme</translation>
    </message>
    <message>
        <source>the EGL driver of {} did not start; `framelane-cli doctor` tests it</source>
        <translation>der EGL-Treiber von {} ist nicht gestartet; `framelane-cli doctor` prüft ihn</translation>
    </message>
    <message>
        <source>the calls in progress have more than {} values</source>
        <translation>die laufenden Aufrufe haben mehr als {} Werte</translation>
    </message>
    <message>
        <source>the calls in progress hold more than {} GiB</source>
        <translation>die laufenden Aufrufe enthalten mehr als {} GiB</translation>
    </message>
    <message>
        <source>the connection to the engine has stalled: nothing came for {} s</source>
        <translation>die Verbindung zur Engine stockt: seit {} s kam nichts</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>die Daten enden zu früh</translation>
    </message>
    <message>
        <source>the driver cannot make a context current (EGL error {:#x})</source>
        <translation>der Treiber kann einen Kontext nicht aktivieren (EGL-Fehler {:#x})</translation>
    </message>
    <message>
        <source>the driver cannot make the {}{} context that the trace uses</source>
        <translation>der Treiber kann den Kontext {}{}, den der Trace verwendet, nicht anlegen</translation>
    </message>
    <message>
        <source>the driver crashed {} ({})</source>
        <translation>der Treiber ist abgestürzt {} ({})</translation>
    </message>
    <message>
        <source>the driver does not tell its OpenGL version</source>
        <translation>der Treiber nennt seine OpenGL-Version nicht</translation>
    </message>
    <message>
        <source>the driver gives no reason</source>
        <translation>der Treiber nennt keinen Grund</translation>
    </message>
    <message>
        <source>the driver has neither OpenGL 2 nor OpenGL ES 2</source>
        <translation>der Treiber hat weder OpenGL 2 noch OpenGL ES 2</translation>
    </message>
    <message>
        <source>the driver has no counter &quot;{}&quot;; doctor lists those that it has</source>
        <translation>der Treiber hat keinen Zähler „{}“; doctor listet die vorhandenen auf</translation>
    </message>
    <message>
        <source>the driver has no image of {} samples, so one of {} stands in</source>
        <translation>der Treiber hat kein Bild mit {} Samples, daher tritt eines mit {} an seine Stelle</translation>
    </message>
    <message>
        <source>the driver has no window of {} samples, so one of {} stands in</source>
        <translation>der Treiber hat kein Fenster mit {} Samples, daher tritt eines mit {} an seine Stelle</translation>
    </message>
    <message>
        <source>the driver hung {}: no answer in {} s</source>
        <translation>der Treiber hängt {}: keine Antwort in {} s</translation>
    </message>
    <message>
        <source>the driver lacks this function</source>
        <translation>dem Treiber fehlt diese Funktion</translation>
    </message>
    <message>
        <source>the driver lacks {}, so Framelane left out some of its own work</source>
        <translation>dem Treiber fehlt {}, daher hat Framelane einen Teil seiner eigenen Arbeit ausgelassen</translation>
    </message>
    <message>
        <source>the driver lacks {}, so {} stands in</source>
        <translation>dem Treiber fehlt {}, daher tritt {} an seine Stelle</translation>
    </message>
    <message>
        <source>the engine could not send a result: {}</source>
        <translation>die Engine konnte ein Ergebnis nicht senden: {}</translation>
    </message>
    <message>
        <source>the engine has not been given its settings and a trace</source>
        <translation>die Engine hat ihre Einstellungen und einen Trace noch nicht erhalten</translation>
    </message>
    <message>
        <source>the engine is configured already</source>
        <translation>die Engine ist schon eingerichtet</translation>
    </message>
    <message>
        <source>the engine measured no calls</source>
        <translation>die Engine hat keine Aufrufe gemessen</translation>
    </message>
    <message>
        <source>the engine refused the token; use the address that `serve --listen` printed</source>
        <translation>die Engine hat das Token abgelehnt; verwenden Sie die Adresse, die `serve --listen` ausgegeben hat</translation>
    </message>
    <message>
        <source>the engine sent an image whose texels do not match its size</source>
        <translation>die Engine hat ein Bild gesendet, dessen Texel nicht zu seiner Größe passen</translation>
    </message>
    <message>
        <source>the engine speaks protocol version {}, and this program version {}; install the same Framelane on both machines</source>
        <translation>die Engine spricht Protokollversion {}, dieses Programm Version {}; installieren Sie auf beiden Rechnern dasselbe Framelane</translation>
    </message>
    <message>
        <source>the engine was sent more of a trace than it asked for</source>
        <translation>die Engine hat mehr von einem Trace erhalten, als sie verlangt hat</translation>
    </message>
    <message>
        <source>the engine was sent something that is not a job</source>
        <translation>die Engine hat etwas erhalten, das kein Auftrag ist</translation>
    </message>
    <message>
        <source>the experiment applies to no draw in the loop</source>
        <translation>das Experiment betrifft keinen Draw der Schleife</translation>
    </message>
    <message>
        <source>the image takes over {}; choose a smaller level</source>
        <translation>das Bild belegt über {}; wählen Sie eine kleinere Stufe</translation>
    </message>
    <message>
        <source>the other end does not speak Framelane&apos;s protocol</source>
        <translation>die Gegenseite spricht nicht das Protokoll von Framelane</translation>
    </message>
    <message>
        <source>the other end sent a faulty message: {}</source>
        <translation>die Gegenseite hat eine fehlerhafte Nachricht gesendet: {}</translation>
    </message>
    <message>
        <source>the program did not end when it was asked to, and goes on unrecorded</source>
        <translation>das Programm hat sich auf Aufforderung nicht beendet und läuft ohne Aufzeichnung weiter</translation>
    </message>
    <message>
        <source>the program does not link:
{}</source>
        <translation>das Programm lässt sich nicht linken:
{}</translation>
    </message>
    <message>
        <source>the program failed ({}); the recording holds its {} calls</source>
        <translation>das Programm ist fehlgeschlagen ({}); die Aufnahme enthält seine {} Aufrufe</translation>
    </message>
    <message>
        <source>the program overwrote the memory that it was being recorded into</source>
        <translation>das Programm hat den Speicher überschrieben, in den es aufgezeichnet wurde</translation>
    </message>
    <message>
        <source>the reader of the output has gone</source>
        <translation>der Leser der Ausgabe ist nicht mehr da</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>die Aufnahme</translation>
    </message>
    <message>
        <source>the recording stops early: {}</source>
        <translation>die Aufnahme endet vorzeitig: {}</translation>
    </message>
    <message>
        <source>the replay engine ran out of memory</source>
        <translation>der Replay-Engine ist der Speicher ausgegangen</translation>
    </message>
    <message>
        <source>the replay engine stopped ({}){}</source>
        <translation>die Replay-Engine hat angehalten ({}){}</translation>
    </message>
    <message>
        <source>the replay runs on a software driver, though this machine has a GPU: </source>
        <translation>das Replay läuft auf einem Software-Treiber, obwohl dieser Rechner eine GPU hat: </translation>
    </message>
    <message>
        <source>the run has reached its limit of {}, and lacks the times of later calls</source>
        <translation>der Lauf hat seine Grenze von {} erreicht, und ihm fehlen die Zeiten späterer Aufrufe</translation>
    </message>
    <message>
        <source>the run of {} has none of the frames {}</source>
        <translation>der Lauf von {} hat keinen der Frames {}</translation>
    </message>
    <message>
        <source>the shader does not compile:
{}</source>
        <translation>der Shader lässt sich nicht kompilieren:
{}</translation>
    </message>
    <message>
        <source>the table of state lacks {}</source>
        <translation>der Zustandstabelle fehlt {}</translation>
    </message>
    <message>
        <source>the text names more than {} different functions</source>
        <translation>der Text nennt mehr als {} verschiedene Funktionen</translation>
    </message>
    <message>
        <source>the timings contradict themselves</source>
        <translation>die Zeiten widersprechen einander</translation>
    </message>
    <message>
        <source>the trace</source>
        <translation>der Trace</translation>
    </message>
    <message>
        <source>the trace and the run cannot both go to {}</source>
        <translation>Trace und Lauf können nicht beide nach {} geschrieben werden</translation>
    </message>
    <message>
        <source>the trace changed on its way to the engine</source>
        <translation>der Trace hat sich auf dem Weg zur Engine verändert</translation>
    </message>
    <message>
        <source>the trace has more than {} contexts or surfaces at once</source>
        <translation>der Trace hat mehr als {} Kontexte oder Oberflächen zugleich</translation>
    </message>
    <message>
        <source>the trace has more than {} objects of one kind at once</source>
        <translation>der Trace hat mehr als {} Objekte einer Art zugleich</translation>
    </message>
    <message>
        <source>the trace holds all that was recorded, since its frames could not be cut out: {}</source>
        <translation>der Trace enthält alles Aufgezeichnete, da seine Frames nicht herausgeschnitten werden konnten: {}</translation>
    </message>
    <message>
        <source>the trace holds only the address of its data</source>
        <translation>der Trace enthält nur die Adresse seiner Daten</translation>
    </message>
    <message>
        <source>the trace is cut short after call {}; everything before the cut is used</source>
        <translation>der Trace ist nach Aufruf {} abgeschnitten; alles davor wird verwendet</translation>
    </message>
    <message>
        <source>the trace is larger than the engine&apos;s cache of {}; raise FRAMELANE_CACHE_MIB there</source>
        <translation>der Trace ist größer als der Cache der Engine von {}; erhöhen Sie dort FRAMELANE_CACHE_MIB</translation>
    </message>
    <message>
        <source>the trace is unreadable after call {} ({}); everything before that is used</source>
        <translation>der Trace ist nach Aufruf {} unlesbar ({}); alles davor wird verwendet</translation>
    </message>
    <message>
        <source>the trace lacks its offset into the query buffer</source>
        <translation>dem Trace fehlt sein Offset im Abfragepuffer</translation>
    </message>
    <message>
        <source>the trace lacks the names that it made</source>
        <translation>dem Trace fehlen die Namen, die er erzeugt hat</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>das Fenster</translation>
    </message>
    <message>
        <source>there are more than {} different functions</source>
        <translation>es gibt mehr als {} verschiedene Funktionen</translation>
    </message>
    <message>
        <source>there is no context {} with calls; contexts count from 1</source>
        <translation>es gibt keinen Kontext {} mit Aufrufen; Kontexte zählen ab 1</translation>
    </message>
    <message>
        <source>there is no folder &quot;{}&quot; to start in</source>
        <translation>es gibt keinen Ordner „{}“ zum Starten</translation>
    </message>
    <message>
        <source>there is no picture to read at this call</source>
        <translation>bei diesem Aufruf gibt es kein Bild zu lesen</translation>
    </message>
    <message>
        <source>there is no pixel {},{}: the target has {}x{}</source>
        <translation>es gibt kein Pixel {},{}: das Ziel hat {}x{}</translation>
    </message>
    <message>
        <source>there is no program &quot;{}&quot; to run</source>
        <translation>es gibt kein Programm „{}“ zum Ausführen</translation>
    </message>
    <message>
        <source>there is no state to read at call {}: no context is current, or a display list is being compiled</source>
        <translation>bei Aufruf {} gibt es keinen Zustand zu lesen: kein Kontext ist aktiv, oder eine Display-Liste wird kompiliert</translation>
    </message>
    <message>
        <source>there is no working device &quot;{}&quot;; `framelane-cli doctor` lists the devices</source>
        <translation>es gibt kein funktionierendes Gerät „{}“; `framelane-cli doctor` listet die Geräte auf</translation>
    </message>
    <message>
        <source>there is no {} {}: the trace has {}, counted from 0</source>
        <translation>{} {} gibt es nicht: der Trace hat {}, ab 0 gezählt</translation>
    </message>
    <message>
        <source>there is nowhere to cache files: set XDG_CACHE_HOME</source>
        <translation>es gibt keinen Ort für den Cache: setzen Sie XDG_CACHE_HOME</translation>
    </message>
    <message>
        <source>this call draws to no framebuffer</source>
        <translation>dieser Aufruf zeichnet in keinen Framebuffer</translation>
    </message>
    <message>
        <source>this driver cannot copy the image in order to read it</source>
        <translation>dieser Treiber kann das Bild nicht kopieren, um es zu lesen</translation>
    </message>
    <message>
        <source>this driver cannot copy {}, so each turn starts with what the last one left there</source>
        <translation>dieser Treiber kann {} nicht kopieren, daher beginnt jeder Durchlauf mit dem, was der letzte dort hinterlassen hat</translation>
    </message>
    <message>
        <source>this driver cannot read the image back</source>
        <translation>dieser Treiber kann das Bild nicht zurücklesen</translation>
    </message>
    <message>
        <source>this driver does not load the recorded binary; record again with the program&apos;s shader cache off</source>
        <translation>dieser Treiber lädt das aufgezeichnete Binärprogramm nicht; zeichnen Sie erneut auf, mit ausgeschaltetem Shader-Cache des Programms</translation>
    </message>
    <message>
        <source>this driver has no stencil buffer to count fragments in</source>
        <translation>dieser Treiber hat keinen Stencil-Puffer, um Fragmente zu zählen</translation>
    </message>
    <message>
        <source>this driver lays out the block of {} otherwise than the recording&apos;s did</source>
        <translation>dieser Treiber ordnet den Block von {} anders an als der der Aufnahme</translation>
    </message>
    <message>
        <source>this driver puts {} at location {}, and the recording&apos;s had it at {}</source>
        <translation>dieser Treiber legt {} auf Location {}, der der Aufnahme hatte es auf {}</translation>
    </message>
    <message>
        <source>threads of the driver&apos;s</source>
        <translation>Threads des Treibers</translation>
    </message>
    <message>
        <source>timer queries are undefined in a multiview framebuffer, so its draws have no time; timing by isolation gives them one</source>
        <translation>Timer-Abfragen sind in einem Multiview-Framebuffer undefiniert, daher haben seine Draws keine Zeit; die Messung durch Isolation gibt ihnen eine</translation>
    </message>
    <message>
        <source>values nest deeper than {}</source>
        <translation>Werte sind tiefer als {} verschachtelt</translation>
    </message>
    <message>
        <source>{} gave other frames when it was replayed again</source>
        <translation>{} ergab beim erneuten Replay andere Frames</translation>
    </message>
    <message>
        <source>{} has no GLSL source to change</source>
        <translation>{} hat keinen GLSL-Quelltext zum Ändern</translation>
    </message>
    <message>
        <source>{} has no GL_TIMESTAMP to use as the CPU&apos;s clock</source>
        <translation>{} hat kein GL_TIMESTAMP, das als Uhr der CPU dienen könnte</translation>
    </message>
    <message>
        <source>{} has no `call` lines; it should be the output of glretrace --pcpu --pgpu --ppd, in UTF-8</source>
        <translation>{} hat keine `call`-Zeilen; es sollte die Ausgabe von glretrace --pcpu --pgpu --ppd sein, in UTF-8</translation>
    </message>
    <message>
        <source>{} has no frame {}, so there is no run to save</source>
        <translation>{} hat keinen Frame {}, daher gibt es keinen Lauf zum Speichern</translation>
    </message>
    <message>
        <source>{} has no timer queries, which timing by {} needs; use auto or isolated</source>
        <translation>{} hat keine Timer-Abfragen, die die Messung mit {} braucht; verwenden Sie auto oder isolated</translation>
    </message>
    <message>
        <source>{} has run format version {}, from a newer Framelane; this one reads up to version {}</source>
        <translation>{} hat Laufformat-Version {}, von einem neueren Framelane; dieses liest bis Version {}</translation>
    </message>
    <message>
        <source>{} has trace format version {}; Framelane reads versions 0 to {}</source>
        <translation>{} hat Trace-Format-Version {}; Framelane liest die Versionen 0 bis {}</translation>
    </message>
    <message>
        <source>{} holds both {} and {}; unpack the one that you want</source>
        <translation>{} enthält sowohl {} als auch {}; entpacken Sie die gewünschte Datei</translation>
    </message>
    <message>
        <source>{} holds no calls</source>
        <translation>{} enthält keine Aufrufe</translation>
    </message>
    <message>
        <source>{} holds no timed call</source>
        <translation>{} enthält keinen gemessenen Aufruf</translation>
    </message>
    <message>
        <source>{} is a Direct3D trace; Framelane profiles OpenGL and OpenGL ES</source>
        <translation>{} ist ein Direct3D-Trace; Framelane misst OpenGL und OpenGL ES</translation>
    </message>
    <message>
        <source>{} is a timed trace of revision {}, from a newer Framelane</source>
        <translation>{} ist ein Trace mit Zeiten in Revision {}, von einem neueren Framelane</translation>
    </message>
    <message>
        <source>{} is a trace with no timings; first run: framelane-cli profile TRACE -o RUN.framelane</source>
        <translation>{} ist ein Trace ohne Zeiten; führen Sie zuerst aus: framelane-cli profile TRACE -o RUN.framelane</translation>
    </message>
    <message>
        <source>{} is an archive with no trace or run that can be read{}{}</source>
        <translation>{} ist ein Archiv ohne lesbaren Trace oder Lauf{}{}</translation>
    </message>
    <message>
        <source>{} is compressed with {}, but what it holds is not an apitrace trace</source>
        <translation>{} ist mit {} komprimiert, enthält aber keinen Trace von apitrace</translation>
    </message>
    <message>
        <source>{} is cut short or damaged before its first call</source>
        <translation>{} ist vor seinem ersten Aufruf abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>{} is not a loopback address; use 127.0.0.1, and forward the port with ssh or adb</source>
        <translation>{} ist keine Loopback-Adresse; verwenden Sie 127.0.0.1 und leiten Sie den Port mit ssh oder adb weiter</translation>
    </message>
    <message>
        <source>{} is not a saved run; make one with: framelane-cli profile TRACE -o RUN.framelane</source>
        <translation>{} ist kein gespeicherter Lauf; erzeugen Sie einen mit: framelane-cli profile TRACE -o RUN.framelane</translation>
    </message>
    <message>
        <source>{} is not an apitrace trace in Snappy, gzip, Zstandard or Brotli</source>
        <translation>{} ist kein Trace von apitrace in Snappy, gzip, Zstandard oder Brotli</translation>
    </message>
    <message>
        <source>{} is not an apitrace trace: it is {}</source>
        <translation>{} ist kein Trace von apitrace: es ist {}</translation>
    </message>
    <message>
        <source>{} is not the trace that this run was made from</source>
        <translation>{} ist nicht der Trace, aus dem dieser Lauf entstand</translation>
    </message>
    <message>
        <source>{} is text in UTF-16; save it as UTF-8 (in PowerShell: Out-File -Encoding utf8)</source>
        <translation>{} ist Text in UTF-16; speichern Sie ihn als UTF-8 (in PowerShell: Out-File -Encoding utf8)</translation>
    </message>
    <message>
        <source>{} is the input; choose another name for the output</source>
        <translation>{} ist die Eingabe; wählen Sie für die Ausgabe einen anderen Namen</translation>
    </message>
    <message>
        <source>{} is wrapped in more than {} archives</source>
        <translation>{} steckt in mehr als {} Archiven</translation>
    </message>
    <message>
        <source>{} of the {} frames have no `call` line, so their times are unknown</source>
        <translation>{} der {} Frames haben keine `call`-Zeile, daher sind ihre Zeiten unbekannt</translation>
    </message>
    <message>
        <source>{} texture on unit {}</source>
        <translation>Textur {} auf Einheit {}</translation>
    </message>
    <message>
        <source>{} unpacks to more than the cache&apos;s {}; unpack it yourself, or raise FRAMELANE_CACHE_MIB</source>
        <translation>{} ist entpackt größer als der Cache von {}; entpacken Sie es selbst, oder erhöhen Sie FRAMELANE_CACHE_MIB</translation>
    </message>
    <message>
        <source>{} was not recorded: {}</source>
        <translation>{} wurde nicht aufgezeichnet: {}</translation>
    </message>
    <message>
        <source>{} {} are over the limit of {}</source>
        <translation>{} {} überschreiten die Grenze von {}</translation>
    </message>
    <message>
        <source>{}; the recording up to there is kept</source>
        <translation>{}; die Aufnahme bis dorthin bleibt erhalten</translation>
    </message>
    <message>
        <source>the connection to the engine was lost{}</source>
        <translation>die Verbindung zur Engine ist abgebrochen{}</translation>
    </message>
    <message>
        <source>the connection to the engine was refused{}</source>
        <translation>die Verbindung zur Engine wurde abgelehnt{}</translation>
    </message>
    <message>
        <source>{} was cut short while it was in use; open it again</source>
        <translation>{} wurde während der Verwendung gekürzt; öffnen Sie es erneut</translation>
    </message>
    <message>
        <source>{} was written over while it was in use; open it again</source>
        <translation>{} wurde während der Verwendung überschrieben; öffnen Sie es erneut</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>ein Ordner</translation>
    </message>
    <message>
        <source>the driver cannot make a {}x{} window (EGL error {:#x})</source>
        <translation>der Treiber kann kein Fenster mit {}x{} erzeugen (EGL-Fehler {:#x})</translation>
    </message>
    <message>
        <source>the driver has no sRGB window, so a linear one stands in</source>
        <translation>der Treiber hat kein sRGB-Fenster, deshalb wird ein lineares verwendet</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is neither ssh://[user@]host[:port][/folder] nor tcp://127.0.0.1:port</source>
        <translation>„{}“ ist weder ssh://[user@]host[:port][/folder] noch tcp://127.0.0.1:port</translation>
    </message>
    <message>
        <source>{} has another version of Framelane. Copy the portable package there, which `./dev portable` makes: {}; then use the address {}</source>
        <translation>{} hat eine andere Version von Framelane. Kopieren Sie das portable Paket dorthin, das `./dev portable` erzeugt: {}; verwenden Sie dann die Adresse {}</translation>
    </message>
    <message>
        <source>{} has no Framelane. Copy the portable package there, which `./dev portable` makes: {}; then use the address {}</source>
        <translation>{} hat kein Framelane. Kopieren Sie das portable Paket dorthin, das `./dev portable` erzeugt: {}; verwenden Sie dann die Adresse {}</translation>
    </message>
    <message>
        <source>the driver gives other bindless handles than the recording&apos;s, so those inside buffers are wrong</source>
        <translation>der Treiber vergibt andere Bindless-Handles als bei der Aufnahme, daher sind die in Puffern falsch</translation>
    </message>
</context>
<context>
    <name>ExperimentTarget</name>
    <message>
        <source>the pass “%1”</source>
        <translation>der Pass „%1“</translation>
    </message>
    <message>
        <source>the debug group “%1”</source>
        <translation>die Debug-Gruppe „%1“</translation>
    </message>
    <message>
        <source>the draws of calls %1–%2</source>
        <translation>die Draws der Aufrufe %1–%2</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>%1 selected draws</source>
        <translation>%1 ausgewählte Draws</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Frame {frame} took {frameTime}, against {usualFrameTime} around it.</source>
        <translation>Frame {frame} dauerte {frameTime} statt {usualFrameTime} wie die umliegenden.</translation>
    </message>
    <message>
        <source>{function} (call {number})</source>
        <translation>{function} (Aufruf {number})</translation>
    </message>
    <message>
        <source>Frames {firstFrame} to {lastFrame} compile shaders during play.</source>
        <translation>Die Frames {firstFrame} bis {lastFrame} kompilieren während des Spiels Shader.</translation>
    </message>
    <message>
        <source>Frame {frame} compiles shaders during play.</source>
        <translation>Frame {frame} kompiliert während des Spiels Shader.</translation>
    </message>
    <message>
        <source>While loading, frames {firstFrame} to {lastFrame} were slow; frame {frame} took {frameTime}.</source>
        <translation>Beim Laden waren die Frames {firstFrame} bis {lastFrame} langsam; Frame {frame} dauerte {frameTime}.</translation>
    </message>
    <message>
        <source>While loading, frame {frame} took {frameTime}.</source>
        <translation>Beim Laden dauerte Frame {frame} {frameTime}.</translation>
    </message>
    <message>
        <source>Frames {firstFrame} to {lastFrame} were slow; frame {frame} took {frameTime}, against {usualFrameTime} around them.</source>
        <translation>Die Frames {firstFrame} bis {lastFrame} waren langsam; Frame {frame} dauerte {frameTime} statt {usualFrameTime} wie die umliegenden.</translation>
    </message>
    <message>
        <source>Spread the extra work over several frames.</source>
        <translation>Verteilen Sie die Mehrarbeit auf mehrere Frames.</translation>
    </message>
    <message>
        <source>It has {amount} draws, against {usualAmount}; the costliest call is {call}.</source>
        <translation>Er hat {amount} Draws statt {usualAmount}; der teuerste Aufruf ist {call}.</translation>
    </message>
    <message>
        <source>It draws {amount} pixels, against {usualAmount}; the costliest call is {call}.</source>
        <translation>Er zeichnet {amount} Pixel statt {usualAmount}; der teuerste Aufruf ist {call}.</translation>
    </message>
    <message>
        <source>Look for overdraw.</source>
        <translation>Suchen Sie nach Overdraw.</translation>
    </message>
    <message>
        <source>It draws {amount} vertices, against {usualAmount}; the costliest call is {call}.</source>
        <translation>Er zeichnet {amount} Vertices statt {usualAmount}; der teuerste Aufruf ist {call}.</translation>
    </message>
    <message>
        <source>Cull more, or lower the detail.</source>
        <translation>Verwerfen Sie mehr, oder senken Sie die Detailstufe.</translation>
    </message>
    <message>
        <source>It makes {amount} calls, against {usualAmount}; the costliest is {call}.</source>
        <translation>Er macht {amount} Aufrufe statt {usualAmount}; der teuerste ist {call}.</translation>
    </message>
    <message>
        <source>Its draws took {time} on the GPU, against {usualTime}; the costliest is {call}.</source>
        <translation>Seine Draws brauchten auf der GPU {time} statt {usualTime}; der teuerste ist {call}.</translation>
    </message>
    <message>
        <source>Look at what its shader is given in this frame.</source>
        <translation>Prüfen Sie, was sein Shader in diesem Frame bekommt.</translation>
    </message>
    <message>
        <source>{call} took {time}, where draws like it take {usualTime}: probably a stall, not an expensive shader.</source>
        <translation>{call} dauerte {time}, ähnliche Draws dauern {usualTime}: wohl ein Stillstand, kein teurer Shader.</translation>
    </message>
    <message>
        <source>{call} waited {time} for the GPU, more than the draws account for: probably other work on the machine.</source>
        <translation>{call} wartete {time} auf die GPU, mehr als die Draws erklären: wohl andere Arbeit auf dem Rechner.</translation>
    </message>
    <message>
        <source>The driver spent {time} in {call}, for a reason that the trace does not show.</source>
        <translation>Der Treiber brauchte {time} in {call}, aus einem Grund, den der Trace nicht zeigt.</translation>
    </message>
    <message>
        <source>The extra time is spread over many calls; the longest is {call}, at {time}.</source>
        <translation>Die zusätzliche Zeit verteilt sich auf viele Aufrufe; der längste ist {call} mit {time}.</translation>
    </message>
    <message>
        <source>Draws held the driver up for {time}, most at {call}, far longer than their like: it probably compiled shaders again for other state.</source>
        <translation>Draws hielten den Treiber {time} auf, am längsten {call}, weit länger als ähnliche: Er hat wohl Shader für einen anderen Zustand neu kompiliert.</translation>
    </message>
    <message>
        <source>Draw once with that state while loading.</source>
        <translation>Zeichnen Sie beim Laden einmal mit diesem Zustand.</translation>
    </message>
    <message>
        <source>Compiling shaders took {time}, most at {call}, the first draw of {program}.</source>
        <translation>Das Kompilieren von Shadern dauerte {time}, das meiste bei {call}, dem ersten Draw von {program}.</translation>
    </message>
    <message>
        <source>Draw once with it while loading.</source>
        <translation>Zeichnen Sie beim Laden einmal damit.</translation>
    </message>
    <message>
        <source>Compiling shaders took {time}, most in {call}.</source>
        <translation>Das Kompilieren von Shadern dauerte {time}, das meiste in {call}.</translation>
    </message>
    <message>
        <source>Build the program while loading.</source>
        <translation>Erstellen Sie das Programm beim Laden.</translation>
    </message>
    <message>
        <source>Uploads took {time}, most in {call}, which moves {bytes}.</source>
        <translation>Uploads dauerten {time}, das meiste in {call}, das {bytes} überträgt.</translation>
    </message>
    <message>
        <source>Upload earlier, or in smaller pieces.</source>
        <translation>Laden Sie früher oder in kleineren Stücken hoch.</translation>
    </message>
    <message>
        <source>Uploads and allocations took {time}, most in {call}.</source>
        <translation>Uploads und Allokationen dauerten {time}, das meiste in {call}.</translation>
    </message>
    <message>
        <source>Make them earlier, or spread them over several frames.</source>
        <translation>Erledigen Sie sie früher, oder verteilen Sie sie auf mehrere Frames.</translation>
    </message>
    <message>
        <source>Reading back took {time}, most in {call}.</source>
        <translation>Das Zurücklesen dauerte {time}, das meiste in {call}.</translation>
    </message>
    <message>
        <source>Read into a pixel buffer, and fetch it a frame later.</source>
        <translation>Lesen Sie in einen Pixelpuffer, und holen Sie ihn einen Frame später ab.</translation>
    </message>
    <message>
        <source>Waiting for the GPU took {time}, most in {call}.</source>
        <translation>Das Warten auf die GPU dauerte {time}, das meiste in {call}.</translation>
    </message>
    <message>
        <source>Wait a frame later, or use another buffer meanwhile.</source>
        <translation>Warten Sie einen Frame später, oder nutzen Sie solange einen anderen Puffer.</translation>
    </message>
    <message>
        <source>Loop the frame to see whether it recurs.</source>
        <translation>Wiederholen Sie den Frame, um zu sehen, ob es wiederkehrt.</translation>
    </message>
    <message>
        <source>The driver&apos;s shader cache can hide most of that cost; profile with a cold cache to see all of it.</source>
        <translation>Der Shader-Cache des Treibers kann das meiste davon verbergen; messen Sie mit kaltem Cache, um alles zu sehen.</translation>
    </message>
    <message>
        <source>{call} waited {time} for the window system to take a frame.</source>
        <translation>{call} wartete {time} darauf, dass das Fenstersystem einen Frame annimmt.</translation>
    </message>
    <message>
        <source>The program&apos;s own code took {time}, against {usualTime}, in many gaps between its calls.</source>
        <translation>Der eigene Code des Programms brauchte {time} statt {usualTime}, in vielen Lücken zwischen seinen Aufrufen.</translation>
    </message>
    <message>
        <source>Look at that code with a CPU profiler.</source>
        <translation>Untersuchen Sie diesen Code mit einem CPU-Profiler.</translation>
    </message>
    <message>
        <source>The program made no call for {gap} before {call}, and its thread was not running for most of that time.</source>
        <translation>Das Programm machte vor {call} {gap} lang keinen Aufruf, und sein Thread lief die meiste Zeit davon nicht.</translation>
    </message>
    <message>
        <source>Unless it was idle, look for a file, a lock or another thread that it waited for.</source>
        <translation>Falls es nicht untätig war, suchen Sie nach einer Datei, einer Sperre oder einem Thread, auf die es gewartet hat.</translation>
    </message>
    <message>
        <source>The program&apos;s own code ran for {gap} before {call}.</source>
        <translation>Der eigene Code des Programms lief vor {call} {gap} lang.</translation>
    </message>
    <message>
        <source>That call&apos;s backtrace shows where the gap ended.</source>
        <translation>Der Backtrace dieses Aufrufs zeigt, wo die Lücke endete.</translation>
    </message>
    <message>
        <source>The debug group &quot;{name}&quot; takes {time}</source>
        <translation>Die Debug-Gruppe „{name}“ dauert {time}</translation>
    </message>
    <message>
        <source>The pass &quot;{name}&quot; takes {time}</source>
        <translation>Der Pass „{name}“ dauert {time}</translation>
    </message>
    <message>
        <source>Drawing with &quot;{name}&quot; takes {time}</source>
        <translation>Das Zeichnen mit „{name}“ dauert {time}</translation>
    </message>
    <message>
        <source>The frame takes {time}</source>
        <translation>Der Frame dauert {time}</translation>
    </message>
    <message>
        <source>It is limited by its fragment shading.</source>
        <translation>Die Grenze ist das Fragment-Shading.</translation>
    </message>
    <message>
        <source>It is limited by its texture fetches.</source>
        <translation>Die Grenze sind die Texturzugriffe.</translation>
    </message>
    <message>
        <source>It is limited by filling and blending its pixels.</source>
        <translation>Die Grenze ist das Füllen und Mischen der Pixel.</translation>
    </message>
    <message>
        <source>It is limited by its vertices.</source>
        <translation>Die Grenze sind die Vertices.</translation>
    </message>
    <message>
        <source>It is limited by the cost of its calls.</source>
        <translation>Die Grenze sind die Kosten der Aufrufe.</translation>
    </message>
    <message>
        <source>No single limit stands out from the noise.</source>
        <translation>Keine einzelne Grenze hebt sich vom Rauschen ab.</translation>
    </message>
    <message>
        <source>With a trivial fragment shader the frame takes {gain} less.</source>
        <translation>Mit einem trivialen Fragment-Shader dauert der Frame {gain} weniger.</translation>
    </message>
    <message>
        <source>With tiny textures the frame takes {gain} less.</source>
        <translation>Mit winzigen Texturen dauert der Frame {gain} weniger.</translation>
    </message>
    <message>
        <source>Without it the frame takes {gain} less.</source>
        <translation>Ohne dies dauert der Frame {gain} weniger.</translation>
    </message>
    <message>
        <source>Calls that set state to what it already is: {count}.</source>
        <translation>Aufrufe, die Zustand auf seinen bisherigen Wert setzen: {count}.</translation>
    </message>
    <message>
        <source>Draws that touch no pixel: {count}.</source>
        <translation>Draws, die kein Pixel berühren: {count}.</translation>
    </message>
    <message>
        <source>Uploads that are replaced before anything reads them: {count}, with {bytes}.</source>
        <translation>Uploads, die ersetzt werden, bevor etwas sie liest: {count}, mit {bytes}.</translation>
    </message>
    <message>
        <source>Uploads that repeat the bytes that are already there: {count}, with {bytes}.</source>
        <translation>Uploads, die schon vorhandene Bytes wiederholen: {count}, mit {bytes}.</translation>
    </message>
    <message>
        <source>Draws and clears whose results are replaced before anything uses them: {count}.</source>
        <translation>Draws und Clears, deren Ergebnis vor jeder Verwendung ersetzt wird: {count}.</translation>
    </message>
    <message>
        <source>Texture {name} is drawn at less than half its size, and has no mipmaps.</source>
        <translation>Textur {name} wird in weniger als halber Größe gezeichnet und hat keine Mipmaps.</translation>
    </message>
    <message>
        <source>Small draws in runs that could each be one, since only uniforms and matrices change: {count}.</source>
        <translation>Kleine Draws in Folgen, die je einer sein könnten, da sich nur Uniforms und Matrizen ändern: {count}.</translation>
    </message>
    <message>
        <source>Calls that wait for the GPU to finish work of this frame: {count}.</source>
        <translation>Aufrufe, die auf GPU-Arbeit dieses Frames warten: {count}.</translation>
    </message>
    <message>
        <source>Calls that compile or link shaders during play: {count}.</source>
        <translation>Aufrufe, die während des Spiels Shader übersetzen oder linken: {count}.</translation>
    </message>
    <message>
        <source>Passes that return to a framebuffer, which a tiling GPU must store and load again: {count}.</source>
        <translation>Passes, die zu einem Framebuffer zurückkehren, den eine Kachel-GPU speichern und neu laden muss: {count}.</translation>
    </message>
    <message>
        <source>Framebuffers that are neither cleared nor invalidated, so a tiling GPU must load them: {count}.</source>
        <translation>Framebuffer, die weder gelöscht noch invalidiert werden, sodass eine Kachel-GPU sie laden muss: {count}.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source> (draws: {draws}, vertices: {vertices}, pixels: {pixels}).</source>
        <translation> (Draws: {draws}, Vertices: {vertices}, Pixel: {pixels}).</translation>
    </message>
    <message>
        <source>Without them the frame takes {gain} less.</source>
        <translation>Ohne sie dauert der Frame {gain} weniger.</translation>
    </message>
    <message>
        <source>Leaving them out gains nothing beyond the noise of {margin}.</source>
        <translation>Sie wegzulassen bringt nichts über das Rauschen von {margin} hinaus.</translation>
    </message>
    <message>
        <source>The picture stays the same.</source>
        <translation>Das Bild bleibt gleich.</translation>
    </message>
    <message>
        <source>The driver spent {time} in {call}, where it drew the glBegin…glEnd blocks before: perhaps it compiled shaders for new fixed-function state.</source>
        <translation>Der Treiber verbrachte {time} in {call}, wo er die glBegin…glEnd-Blöcke davor zeichnete: vielleicht kompilierte er Shader für einen neuen Fixed-Function-Zustand.</translation>
    </message>
    <message>
        <source>Calls after glBegin…glEnd blocks held the driver up for {time}, most in {call}: it probably compiled shaders for new fixed-function state.</source>
        <translation>Aufrufe nach glBegin…glEnd-Blöcken hielten den Treiber {time} auf, am längsten {call}: wahrscheinlich kompilierte er Shader für einen neuen Fixed-Function-Zustand.</translation>
    </message>
    <message>
        <source>What a change would gain is lost in the noise of {margin}.</source>
        <translation>Der Gewinn einer Änderung geht im Rauschen von {margin} unter.</translation>
    </message>
    <message>
        <source>{call} waited {time} for the GPU. The draws have not been timed one by one.</source>
        <translation>{call} wartete {time} auf die GPU. Die Draws wurden nicht einzeln gemessen.</translation>
    </message>
    <message>
        <source>Explain the frame to see whether one of them is the cause.</source>
        <translation>Lassen Sie den Frame erklären, um zu sehen, ob einer davon die Ursache ist.</translation>
    </message>
</context>
<context>
    <name>FrameBars</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Waiting for GPU</source>
        <translation>Wartet auf GPU</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Display, recorder</source>
        <translation>Anzeige, Recorder</translation>
    </message>
</context>
<context>
    <name>LoopTable</name>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Primitive</translation>
    </message>
    <message>
        <source>Vertex runs</source>
        <translation>Vertex-Läufe</translation>
    </message>
    <message>
        <source>After clipping</source>
        <translation>Nach dem Clipping</translation>
    </message>
    <message>
        <source>Fragment runs</source>
        <translation>Fragment-Läufe</translation>
    </message>
    <message>
        <source>Compute runs</source>
        <translation>Compute-Läufe</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>ProfileTables</name>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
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
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>CPU per call</source>
        <translation>CPU je Aufruf</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>Je Pixel</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>linked at call %1</source>
        <translation>gelinkt bei Aufruf %1</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Üblich</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Not replayed</source>
        <translation>Nicht wiedergegeben</translation>
    </message>
    <message>
        <source>GL error</source>
        <translation>GL-Fehler</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>Erster Aufruf</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Load and store</source>
        <translation>Laden und Speichern</translation>
    </message>
    <message>
        <source>%1, while loading</source>
        <translation>%1, beim Laden</translation>
    </message>
    <message>
        <source>Longest work</source>
        <translation>Längste Arbeit</translation>
    </message>
</context>
<context>
    <name>ResourceText</name>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Stencil</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>texture %1</source>
        <translation>Textur %1</translation>
    </message>
    <message>
        <source>renderbuffer %1</source>
        <translation>Renderbuffer %1</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>no image</source>
        <translation>kein Bild</translation>
    </message>
    <message>
        <source>%1, %2 samples</source>
        <translation>%1, %2 Samples</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>Einheit %1</translation>
    </message>
</context>
<context>
    <name>ScenePainter</name>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>CPU, thread %1</source>
        <translation>CPU, Thread %1</translation>
    </message>
    <message>
        <source>Debug groups</source>
        <translation>Debug-Gruppen</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>GPU, raw</source>
        <translation>GPU, roh</translation>
    </message>
    <message>
        <source>GPU, estimated</source>
        <translation>GPU, geschätzt</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1, angeheftet</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>readback</source>
        <translation>Zurücklesen</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>compile</source>
        <translation>Kompilieren</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Zoom in for raw</source>
        <translation>Roh: näher zoomen</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>schläft</translation>
    </message>
    <message>
        <source>own code</source>
        <translation>eigener Code</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>Calls, thread %1</source>
        <translation>Aufrufe, Thread %1</translation>
    </message>
    <message>
        <source>GPU, submissions</source>
        <translation>GPU, Aufträge</translation>
    </message>
    <message>
        <source>Frames on the GPU</source>
        <translation>Frames auf der GPU</translation>
    </message>
    <message>
        <source>estimated start</source>
        <translation>geschätzter Beginn</translation>
    </message>
    <message>
        <source>frame %1 (this context&apos;s frame %2)</source>
        <translation>Frame %1 (Frame %2 dieses Kontexts)</translation>
    </message>
    <message>
        <source>other calls</source>
        <translation>andere Aufrufe</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The picture is of frame %1.</source>
        <translation>Das Bild zeigt Frame %1.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The recorded run</source>
        <translation>Der aufgezeichnete Lauf</translation>
    </message>
    <message>
        <source>The replayed run</source>
        <translation>Der abgespielte Lauf</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>Time of a frame</source>
        <translation>Zeit eines Frames</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamster</translation>
    </message>
    <message>
        <source>%1 of the frames</source>
        <translation>%1 der Frames</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Worst findings</source>
        <translation>Schlimmste Befunde</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Why it is slow</source>
        <translation>Warum er langsam ist</translation>
    </message>
    <message>
        <source>Pass %1</source>
        <translation>Pass %1</translation>
    </message>
    <message>
        <source>Debug group %1</source>
        <translation>Debug-Gruppe %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>GPU time of its draws</source>
        <translation>GPU-Zeit seiner Draws</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Loading and storing its target</source>
        <translation>Laden und Speichern seines Ziels</translation>
    </message>
    <message>
        <source>The measured %1</source>
        <translation>Die gemessenen %1</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The program&apos;s own code</source>
        <translation>Der eigene Code des Programms</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>Der Treiber</translation>
    </message>
    <message>
        <source>Waiting for the GPU</source>
        <translation>Warten auf die GPU</translation>
    </message>
    <message>
        <source>Waiting for the display</source>
        <translation>Warten auf die Anzeige</translation>
    </message>
    <message>
        <source>The recorder</source>
        <translation>Der Recorder</translation>
    </message>
    <message>
        <source>Where its time went</source>
        <translation>Wohin seine Zeit ging</translation>
    </message>
    <message>
        <source>Costliest passes</source>
        <translation>Teuerste Passes</translation>
    </message>
    <message>
        <source>Costliest draws</source>
        <translation>Teuerste Draws</translation>
    </message>
    <message>
        <source>Costliest programs on the GPU</source>
        <translation>Teuerste Programme auf der GPU</translation>
    </message>
    <message>
        <source>Frames per second in the slowest 1%</source>
        <translation>Frames pro Sekunde im langsamsten 1 %</translation>
    </message>
    <message>
        <source>Other contexts, which a replay takes in turn</source>
        <translation>Andere Kontexte, die ein Replay abwechselnd ausführt</translation>
    </message>
    <message>
        <source>Loading frames, left out below</source>
        <translation>Ladende Frames, unten ausgelassen</translation>
    </message>
    <message>
        <source>On the timeline, but not in its time</source>
        <translation>Auf der Zeitleiste, aber nicht in seiner Zeit</translation>
    </message>
    <message>
        <source>The replay&apos;s own work</source>
        <translation>Eigene Arbeit der Wiedergabe</translation>
    </message>
    <message>
        <source>Draws, clears and copies</source>
        <translation>Draws, Clears und Kopien</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>program %1</source>
        <translation>Programm %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>assembly program %1</source>
        <translation>Assemblerprogramm %1</translation>
    </message>
    <message>
        <source>fixed function %1</source>
        <translation>feste Funktion %1</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vertex</translation>
    </message>
    <message>
        <source>Tessellation control</source>
        <translation>Tessellationssteuerung</translation>
    </message>
    <message>
        <source>Tessellation evaluation</source>
        <translation>Tessellationsauswertung</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>Kontext %1</translation>
    </message>
    <message>
        <source>No context</source>
        <translation>Kein Kontext</translation>
    </message>
    <message>
        <source>chosen by a self-test</source>
        <translation>vom Selbsttest gewählt</translation>
    </message>
    <message>
        <source>Discarded: the driver&apos;s result was void or impossible</source>
        <translation>Verworfen: Das Ergebnis des Treibers war ungültig oder unmöglich</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>Shader compile</source>
        <translation>Shader-Kompilierung</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Upload</translation>
    </message>
    <message>
        <source>Readback</source>
        <translation>Zurücklesen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>More work</source>
        <translation>Mehr Arbeit</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>Ungeklärt</translation>
    </message>
    <message>
        <source>Probable stall</source>
        <translation>Wohl ein Stocken</translation>
    </message>
    <message>
        <source>Sending the trace</source>
        <translation>Trace wird gesendet</translation>
    </message>
    <message>
        <source>Reading the trace</source>
        <translation>Trace wird gelesen</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Wiedergabe läuft</translation>
    </message>
    <message>
        <source>Timing each draw</source>
        <translation>Jeder Draw wird gemessen</translation>
    </message>
    <message>
        <source>Replaying to the frame</source>
        <translation>Wiedergabe bis zum Frame</translation>
    </message>
    <message>
        <source>Checking the pictures</source>
        <translation>Bilder werden geprüft</translation>
    </message>
    <message>
        <source>clocks ±%1</source>
        <translation>Uhren ±%1</translation>
    </message>
    <message>
        <source>This needs the trace. Use File › Locate Trace.</source>
        <translation>Dazu wird der Trace benötigt. Verwenden Sie Datei › Trace suchen.</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>Waited %1 only in replay, which runs ahead of where the program was</source>
        <translation>Wartete %1 nur bei der Wiedergabe, die dem Programm voraus ist</translation>
    </message>
    <message>
        <source>Waited %1 for the GPU to finish an earlier frame</source>
        <translation>Wartete %1, bis die GPU einen früheren Frame beendet hatte</translation>
    </message>
    <message>
        <source>Waited %1 for the GPU</source>
        <translation>Wartete %1 auf die GPU</translation>
    </message>
    <message>
        <source>Waited %1 for the display</source>
        <translation>%1 auf die Anzeige gewartet</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgezeichnet</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Shading</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Abschalten</translation>
    </message>
    <message>
        <source>Scissor to one pixel</source>
        <translation>Auf ein Pixel beschneiden</translation>
    </message>
    <message>
        <source>Trivial fragment shader</source>
        <translation>Trivialer Fragment-Shader</translation>
    </message>
    <message>
        <source>2×2 textures</source>
        <translation>2×2-Texturen</translation>
    </message>
    <message>
        <source>Edited shader</source>
        <translation>Bearbeiteter Shader</translation>
    </message>
    <message>
        <source>The change makes no difference beyond the noise of %1.</source>
        <translation>Die Änderung bewirkt nichts über das Rauschen von %1 hinaus.</translation>
    </message>
    <message>
        <source>The change saves %1 (%2) a turn: %3.</source>
        <translation>Die Änderung spart %1 (%2) je Runde: %3.</translation>
    </message>
    <message>
        <source>The change costs %1 (%2) a turn: %3.</source>
        <translation>Die Änderung kostet %1 (%2) je Runde: %3.</translation>
    </message>
    <message>
        <source>Explaining the frame</source>
        <translation>Der Frame wird erklärt</translation>
    </message>
    <message>
        <source>It waits for the fence of call %1 (%2)</source>
        <translation>Er wartet auf den Fence von Aufruf %1 (%2)</translation>
    </message>
    <message>
        <source>The work that it waits for ends with call %1 (%2)</source>
        <translation>Die Arbeit, auf die er wartet, endet mit Aufruf %1 (%2)</translation>
    </message>
    <message>
        <source>Its pixels were not counted</source>
        <translation>Seine Pixel wurden nicht gezählt</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 Pixel</translation>
    </message>
    <message>
        <source>%1 per pixel</source>
        <translation>%1 je Pixel</translation>
    </message>
    <message>
        <source>window %1×%2</source>
        <translation>Fenster %1×%2</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>draws nothing</source>
        <translation>zeichnet nichts</translation>
    </message>
    <message>
        <source>off screen</source>
        <translation>ohne Fenster</translation>
    </message>
    <message>
        <source>It shares no objects.</source>
        <translation>Er teilt keine Objekte.</translation>
    </message>
    <message>
        <source>It shares objects with: %1</source>
        <translation>Er teilt Objekte mit: %1</translation>
    </message>
    <message>
        <source>GPU times from the driver</source>
        <translation>GPU-Zeiten vom Treiber</translation>
    </message>
    <message>
        <source>GPU durations from the driver</source>
        <translation>GPU-Dauern vom Treiber</translation>
    </message>
    <message>
        <source>GPU times estimated</source>
        <translation>GPU-Zeiten geschätzt</translation>
    </message>
    <message>
        <source>The driver&apos;s timers say when each draw began, and how long it took.</source>
        <translation>Die Timer des Treibers sagen, wann jeder Draw begann und wie lange er dauerte.</translation>
    </message>
    <message>
        <source>The driver&apos;s timers say how long each draw took, but not when. The draws are placed one after the other.</source>
        <translation>Die Timer des Treibers sagen, wie lange jeder Draw dauerte, aber nicht wann. Die Draws werden hintereinander gelegt.</translation>
    </message>
    <message>
        <source>The driver cannot time single draws. A second replay waits for each, and its times are fitted into those of the undisturbed frames.</source>
        <translation>Der Treiber kann einzelne Draws nicht messen. Ein zweites Replay wartet auf jeden, und seine Zeiten werden in die der ungestörten Frames eingepasst.</translation>
    </message>
    <message>
        <source>Measured by the driver</source>
        <translation>Vom Treiber gemessen</translation>
    </message>
    <message>
        <source>Its duration was measured, and its start inferred</source>
        <translation>Seine Dauer wurde gemessen, sein Beginn erschlossen</translation>
    </message>
    <message>
        <source>Estimated from a second replay, where it took %1 by itself</source>
        <translation>Geschätzt aus einem zweiten Replay, in dem er allein %1 brauchte</translation>
    </message>
    <message>
        <source>Going through the draws</source>
        <translation>Geht die Draws durch</translation>
    </message>
    <message>
        <source>The picture stays the same.</source>
        <translation>Das Bild bleibt gleich.</translation>
    </message>
    <message>
        <source>It changes %1 of the pixels.</source>
        <translation>Sie ändert %1 der Pixel.</translation>
    </message>
</context>
<context>
    <name>Tooltips</name>
    <message>
        <source>Work was under way, but this time belongs to no timed draw</source>
        <translation>Es lief Arbeit, aber diese Zeit gehört zu keinem gemessenen Draw</translation>
    </message>
    <message>
        <source>Draws: %1, GPU %2</source>
        <translation>Draws: %1, GPU %2</translation>
    </message>
    <message>
        <source>The longest of %1 here:</source>
        <translation>Der längste von %1 hier:</translation>
    </message>
    <message>
        <source>%1, call %2, frame %3</source>
        <translation>%1, Aufruf %2, Frame %3</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>Bound by: %1</source>
        <translation>Begrenzt durch: %1</translation>
    </message>
    <message>
        <source>Calls: %1, draws: %2</source>
        <translation>Aufrufe: %1, Draws: %2</translation>
    </message>
    <message>
        <source>Replay&apos;s memory: %1</source>
        <translation>Speicher der Wiedergabe: %1</translation>
    </message>
    <message>
        <source>Loads, stores and resolves: %1</source>
        <translation>Laden, Speichern und Auflösen: %1</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>Frame %1: %2</translation>
    </message>
    <message>
        <source>CPU %1, and %2 waiting for the GPU</source>
        <translation>CPU %1, dazu %2 Warten auf die GPU</translation>
    </message>
    <message>
        <source>The program&apos;s own code takes %1 of the time here</source>
        <translation>Der eigene Code des Programms braucht hier %1 der Zeit</translation>
    </message>
    <message>
        <source>The program&apos;s own time before %1, call %2: %3</source>
        <translation>Eigene Zeit des Programms vor %1, Aufruf %2: %3</translation>
    </message>
    <message>
        <source>Its thread was not running for %1 of that</source>
        <translation>Davon lief sein Thread %1 lang nicht</translation>
    </message>
    <message>
        <source>Application %1, driver %2, recorder %3</source>
        <translation>Anwendung %1, Treiber %2, Aufzeichnung %3</translation>
    </message>
    <message>
        <source>Waiting %1 for the GPU, and %2 for the display</source>
        <translation>%1 Warten auf die GPU und %2 auf die Anzeige</translation>
    </message>
    <message>
        <source>Only the times of this frame were kept, and not its %1 calls</source>
        <translation>Von diesem Frame wurden nur die Zeiten behalten, nicht seine %1 Aufrufe</translation>
    </message>
    <message>
        <source>From flush to completion: %1</source>
        <translation>Vom Flush bis zum Abschluss: %1</translation>
    </message>
    <message>
        <source>%1 in frame %2: %3</source>
        <translation>%1 in Frame %2: %3</translation>
    </message>
    <message>
        <source>A bar with a cut corner was not timed where it ran.</source>
        <translation>Ein Balken mit abgeschnittener Ecke wurde nicht dort gemessen, wo er lief.</translation>
    </message>
    <message>
        <source>Draws: %1</source>
        <translation>Draws: %1</translation>
    </message>
</context>
<context>
    <name>framelane::Activities</name>
    <message>
        <source>Activities</source>
        <translation>Tätigkeiten</translation>
    </message>
</context>
<context>
    <name>framelane::Banner</name>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>framelane::BookmarksPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>Notiz bearbeiten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Press B in the timeline to mark a place.</source>
        <translation>Drücken Sie B in der Zeitleiste, um eine Stelle zu markieren.</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>framelane::ComparePanel</name>
    <message>
        <source>What to compare</source>
        <translation>Was verglichen wird</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Outcome of the comparison</source>
        <translation>Ergebnis des Vergleichs</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Frame times of both runs</source>
        <translation>Framezeiten beider Läufe</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>Choose a saved run of this trace on another driver, or of another build of the program.</source>
        <translation>Wählen Sie einen gespeicherten Lauf dieses Trace auf einem anderen Treiber oder einer anderen Version des Programms.</translation>
    </message>
    <message>
        <source>A frame took %1 in %2, and takes %3 here: %4.</source>
        <translation>Ein Frame dauerte %1 in %2 und dauert hier %3: %4.</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>dieser Lauf</translation>
    </message>
    <message>
        <source>only in this run</source>
        <translation>nur in diesem Lauf</translation>
    </message>
    <message>
        <source>only in the other run</source>
        <translation>nur im anderen Lauf</translation>
    </message>
    <message>
        <source>too few frames to tell</source>
        <translation>zu wenige Frames für eine Aussage</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>innerhalb des Rauschens</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Frames to compare</source>
        <translation>Zu vergleichende Frames</translation>
    </message>
    <message>
        <source>All frames of play</source>
        <translation>Alle Frames des Spiels</translation>
    </message>
    <message>
        <source>Compare drivers…</source>
        <translation>Treiber vergleichen…</translation>
    </message>
    <message>
        <source>the run before</source>
        <translation>der Messung davor</translation>
    </message>
    <message>
        <source>These runs are of different programs.</source>
        <translation>Diese Messungen stammen von verschiedenen Programmen.</translation>
    </message>
    <message>
        <source>Only one of the runs had a cold shader cache, which alone changes the frames that compile.</source>
        <translation>Nur eine der Messungen hatte einen kalten Shader-Cache; das allein ändert die Frames, die kompilieren.</translation>
    </message>
    <message>
        <source>The runs were timed by different methods, which alone changes GPU times.</source>
        <translation>Die Messungen verwenden verschiedene Methoden; das allein ändert die GPU-Zeiten.</translation>
    </message>
    <message>
        <source>Frames of loading are left out: %1.</source>
        <translation>Ausgelassene Lade-Frames: %1.</translation>
    </message>
    <message>
        <source>A run of one replay cannot tell how much the next would differ, so only changes of over %1 count; profile both with several replays to see smaller ones.</source>
        <translation>Eine einzelne Wiedergabe zeigt nicht, wie stark die nächste abwiche; daher zählen nur Änderungen über %1. Messen Sie beide mit mehreren Wiedergaben, um kleinere zu sehen.</translation>
    </message>
    <message>
        <source>The machine&apos;s cores were slower, busier or further apart during the slower run, which alone may add %1 to a frame; that counts as noise.</source>
        <translation>Die Prozessorkerne waren bei der langsameren Messung langsamer, stärker ausgelastet oder weiter voneinander entfernt. Das allein kann einen Frame um %1 verlängern und zählt als Rauschen.</translation>
    </message>
</context>
<context>
    <name>framelane::DrawPanel</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pixels that it touched</source>
        <translation>Berührte Pixel</translation>
    </message>
    <message>
        <source>After the draw</source>
        <translation>Nach dem Draw</translation>
    </message>
    <message>
        <source>Before the draw</source>
        <translation>Vor dem Draw</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Der Unterschied</translation>
    </message>
    <message>
        <source>Its wireframe</source>
        <translation>Sein Drahtgitter</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Overdraw</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>Wohin die Zeit geht</translation>
    </message>
    <message>
        <source>Only this pass</source>
        <translation>Nur dieser Pass</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Attachments and textures</source>
        <translation>Attachments und Texturen</translation>
    </message>
    <message>
        <source>About the picture</source>
        <translation>Über das Bild</translation>
    </message>
    <message>
        <source>Value under the cursor</source>
        <translation>Wert unter dem Zeiger</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Turn the picture upside down, as many textures are stored</source>
        <translation>Das Bild auf den Kopf stellen, wie viele Texturen gespeichert sind</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Show the whole picture. The wheel zooms, and dragging pans.</source>
        <translation>Das ganze Bild zeigen. Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the picture, or its values</source>
        <translation>Das Bild oder seine Werte speichern</translation>
    </message>
    <message>
        <source>The picture follows when the running replay has ended.</source>
        <translation>Das Bild folgt, wenn das laufende Replay beendet ist.</translation>
    </message>
    <message>
        <source>Replaying frame %1…</source>
        <translation>Frame %1 wird abgespielt…</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>Framebuffer</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>No draw of this frame has been timed.</source>
        <translation>Kein Draw dieses Frames wurde gemessen.</translation>
    </message>
    <message>
        <source>This call has no such image.</source>
        <translation>Dieser Aufruf hat kein solches Bild.</translation>
    </message>
    <message>
        <source>Fragments for each pixel: %1 on average, %2 at most</source>
        <translation>Fragmente je Pixel: im Mittel %1, höchstens %2</translation>
    </message>
    <message>
        <source>The draws that reach this target&apos;s pixels take %1</source>
        <translation>Die Draws, die die Pixel dieses Ziels erreichen, brauchen %1</translation>
    </message>
    <message>
        <source>The window at the end of frame %1</source>
        <translation>Das Fenster am Ende von Frame %1</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>fragments: %1</source>
        <translation>Fragmente: %1</translation>
    </message>
    <message>
        <source>Click a pixel of a target for the draws that cover it.</source>
        <translation>Klicken Sie auf ein Pixel eines Ziels, um die Draws zu sehen, die es bedecken.</translation>
    </message>
    <message>
        <source>Its values, for NumPy (*.npy)</source>
        <translation>Seine Werte, für NumPy (*.npy)</translation>
    </message>
    <message>
        <source>Save the Image</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>The picture (*.png)</source>
        <translation>Das Bild (*.png)</translation>
    </message>
    <message>
        <source>Bound, but not used</source>
        <translation>Gebunden, aber nicht benutzt</translation>
    </message>
</context>
<context>
    <name>framelane::DriversDialog</name>
    <message>
        <source>Compare Drivers</source>
        <translation>Treiber vergleichen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Replays of each</source>
        <translation>Wiedergaben je Seite</translation>
    </message>
    <message>
        <source>The trace is profiled with both sets of variables in turns, on top of the settings of Replay › Profile.</source>
        <translation>Der Trace wird abwechselnd mit beiden Variablensätzen gemessen, zusätzlich zu den Einstellungen der Messung.</translation>
    </message>
    <message>
        <source>Until the noise is 2%</source>
        <translation>Bis das Rauschen 2 % beträgt</translation>
    </message>
    <message>
        <source>Give a variable for at least one side</source>
        <translation>Geben Sie für mindestens eine Seite eine Variable an</translation>
    </message>
</context>
<context>
    <name>framelane::ExplainPanel</name>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Ratschläge</translation>
    </message>
    <message>
        <source>Limits of each part</source>
        <translation>Grenzen der Teile</translation>
    </message>
    <message>
        <source>What the driver says</source>
        <translation>Was der Treiber sagt</translation>
    </message>
    <message>
        <source>State of the explanation</source>
        <translation>Stand der Erklärung</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>The frame as it is</source>
        <translation>Der Frame, wie er ist</translation>
    </message>
    <message>
        <source>The frame with the change</source>
        <translation>Der Frame mit der Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>It starts when profiling has ended. Cancel that to start now.</source>
        <translation>Es beginnt nach dem Profiling. Brechen Sie dieses ab, um sofort zu beginnen.</translation>
    </message>
    <message>
        <source>Replaying to frame %1…</source>
        <translation>Wiedergabe bis Frame %1…</translation>
    </message>
    <message>
        <source>Pick a frame and press Explain (E), to learn what limits it and what it wastes.</source>
        <translation>Wählen Sie einen Frame und drücken Sie Erklären (E), um zu erfahren, was ihn begrenzt und was er verschwendet.</translation>
    </message>
    <message>
        <source>Still measuring…</source>
        <translation>Es wird noch gemessen…</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>Vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Its limit: %1.</source>
        <translation>Seine Grenze: %1.</translation>
    </message>
    <message>
        <source>After: the same</source>
        <translation>Nachher: gleich</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Pass %1</source>
        <translation>Pass %1</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>Der Frame</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>Erster Aufruf</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>No limit stands out from the noise. If the machine was busy, try again.</source>
        <translation>Keine Grenze hebt sich vom Rauschen ab. War der Rechner beschäftigt, versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Its hitch of %1 does not recur when it is repeated, so the advice below will not cure that; see Findings.</source>
        <translation>Sein Ruckler von %1 tritt beim Wiederholen nicht wieder auf, daher beheben die Ratschläge unten ihn nicht; siehe Befunde.</translation>
    </message>
    <message>
        <source>After: a trivial shader draws magenta</source>
        <translation>Nachher: ein trivialer Shader zeichnet Magenta</translation>
    </message>
    <message>
        <source>Frame %1 takes %2 when it is replayed by itself.</source>
        <translation>Frame %1 braucht %2, wenn er allein wiedergegeben wird.</translation>
    </message>
    <message>
        <source>In the run it took %1.</source>
        <translation>Im Lauf brauchte er %1.</translation>
    </message>
</context>
<context>
    <name>framelane::FileCommands</name>
    <message>
        <source>Unsaved Notes</source>
        <translation>Ungespeicherte Notizen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Traces and runs (*.trace *.trace.* *.framelane *.txt)</source>
        <translation>Traces und Läufe (*.trace *.trace.* *.framelane *.txt)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Keep for the next trace</source>
        <translation>Für den nächsten Trace behalten</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Traces (*.trace *.trace.*)</source>
        <translation>Traces (*.trace *.trace.*)</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Runs (*.framelane *.txt)</source>
        <translation>Läufe (*.framelane *.txt)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>Export Screenshot</source>
        <translation>Bildschirmfoto exportieren</translation>
    </message>
    <message>
        <source>The picture is on the clipboard</source>
        <translation>Das Bild ist in der Zwischenablage</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>Frames exportieren</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Edited Shader</source>
        <translation>Bearbeiteter Shader</translation>
    </message>
    <message>
        <source>Your changes to a shader are not saved anywhere. Discard them?</source>
        <translation>Ihre Änderungen an einem Shader sind nirgends gespeichert. Verwerfen?</translation>
    </message>
    <message>
        <source>Your bookmarks, experiments or names are not saved. Save them with this run?</source>
        <translation>Ihre Lesezeichen, Experimente oder Namen sind nicht gespeichert. Mit diesem Lauf speichern?</translation>
    </message>
    <message>
        <source>Nothing was written, because a new replay has replaced the run.</source>
        <translation>Es wurde nichts geschrieben, weil eine neue Wiedergabe die Messung ersetzt hat.</translation>
    </message>
</context>
<context>
    <name>framelane::FormDialog</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>NAME=VALUE, one on each line</source>
        <translation>NAME=WERT, eines je Zeile</translation>
    </message>
    <message>
        <source>“%1” is not NAME=VALUE</source>
        <translation>„%1“ hat nicht die Form NAME=WERT</translation>
    </message>
</context>
<context>
    <name>framelane::FrameChart</name>
    <message>
        <source>Frame times</source>
        <translation>Framezeiten</translation>
    </message>
    <message>
        <source>Thumbnail</source>
        <translation>Vorschaubild</translation>
    </message>
    <message>
        <source>The picture is of frame %1</source>
        <translation>Das Bild zeigt Frame %1</translation>
    </message>
</context>
<context>
    <name>framelane::HistogramPanel</name>
    <message>
        <source>Histogram of frame times</source>
        <translation>Histogramm der Framezeiten</translation>
    </message>
    <message>
        <source>%1%: %2</source>
        <translation>%1 %: %2</translation>
    </message>
    <message>
        <source>Frames: %1, from %2 to %3.</source>
        <translation>Frames: %1, von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 frames a second, and %2 in the slowest 1%.</source>
        <translation>%1 Frames pro Sekunde, im langsamsten Prozent %2.</translation>
    </message>
    <message>
        <source>Bound by the CPU: %1, by the GPU: %2.</source>
        <translation>Durch die CPU begrenzt: %1, durch die GPU: %2.</translation>
    </message>
    <message>
        <source>Bound by the application: %1, by the driver: %2, by the GPU: %3, by the display: %4.</source>
        <translation>Durch die Anwendung begrenzt: %1, durch den Treiber: %2, durch die GPU: %3, durch die Anzeige: %4.</translation>
    </message>
    <message>
        <source>Beyond the chart: %1.</source>
        <translation>Außerhalb des Diagramms: %1.</translation>
    </message>
    <message>
        <source>Frames that load are left out: %1.</source>
        <translation>Ausgelassene Frames, die laden: %1.</translation>
    </message>
</context>
<context>
    <name>framelane::ImageView</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>framelane::InspectController</name>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
</context>
<context>
    <name>framelane::InspectorPanel</name>
    <message>
        <source>Selected call</source>
        <translation>Ausgewählter Aufruf</translation>
    </message>
    <message>
        <source>Timing of the selected call</source>
        <translation>Zeiten des ausgewählten Aufrufs</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Backtrace</source>
        <translation>Backtrace</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>%1, call %2</source>
        <translation>%1, Aufruf %2</translation>
    </message>
    <message>
        <source>%1, %2 of the frame&apos;s</source>
        <translation>%1, %2 des Frames</translation>
    </message>
    <message>
        <source>Frame %1 · %2 · thread %3</source>
        <translation>Frame %1 · %2 · Thread %3</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>Moves %1</source>
        <translation>Überträgt %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>(result)</source>
        <translation>(Ergebnis)</translation>
    </message>
    <message>
        <source>None was recorded for this call.</source>
        <translation>Für diesen Aufruf wurde keiner aufgezeichnet.</translation>
    </message>
    <message>
        <source>The program&apos;s own time before it: %1</source>
        <translation>Eigene Zeit des Programms davor: %1</translation>
    </message>
    <message>
        <source>How it was timed</source>
        <translation>Wie er gemessen wurde</translation>
    </message>
    <message>
        <source>Also show the time that was measured, and that of the last loop</source>
        <translation>Auch die gemessene Zeit und die der letzten Schleife zeigen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>In the last loop it took %1</source>
        <translation>In der letzten Schleife brauchte er %1</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 Vertices</translation>
    </message>
</context>
<context>
    <name>framelane::LookBar</name>
    <message>
        <source>The value shown as black</source>
        <translation>Der Wert, der schwarz erscheint</translation>
    </message>
    <message>
        <source>The value shown as white</source>
        <translation>Der Wert, der weiß erscheint</translation>
    </message>
    <message>
        <source>Show this channel</source>
        <translation>Diesen Kanal zeigen</translation>
    </message>
    <message>
        <source>Fit range</source>
        <translation>Bereich anpassen</translation>
    </message>
    <message>
        <source>Show the least value as black, and the greatest as white</source>
        <translation>Den kleinsten Wert schwarz zeigen und den größten weiß</translation>
    </message>
</context>
<context>
    <name>framelane::LoopController</name>
    <message>
        <source>Looping</source>
        <translation>Schleife läuft</translation>
    </message>
</context>
<context>
    <name>framelane::LoopPanel</name>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>What to loop</source>
        <translation>Was wiederholt wird</translation>
    </message>
    <message>
        <source>the frame</source>
        <translation>den Frame</translation>
    </message>
    <message>
        <source>this context&apos;s frame</source>
        <translation>den Frame dieses Kontexts</translation>
    </message>
    <message>
        <source>the measured range</source>
        <translation>den gemessenen Bereich</translation>
    </message>
    <message>
        <source>How long to loop</source>
        <translation>Wie lange wiederholt wird</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>bis zum Anhalten</translation>
    </message>
    <message>
        <source>until within 2%</source>
        <translation>bis auf 2 % genau</translation>
    </message>
    <message>
        <source>for so many turns</source>
        <translation>für so viele Runden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Draws to change</source>
        <translation>Zu ändernde Draws</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>State of the loop</source>
        <translation>Stand der Schleife</translation>
    </message>
    <message>
        <source>Outcome of the experiment</source>
        <translation>Ergebnis des Experiments</translation>
    </message>
    <message>
        <source>Looped draws</source>
        <translation>Wiederholte Draws</translation>
    </message>
    <message>
        <source>Duration in each turn</source>
        <translation>Dauer in jeder Runde</translation>
    </message>
    <message>
        <source>Picture with the change</source>
        <translation>Bild mit der Änderung</translation>
    </message>
    <message>
        <source>Start every turn from the state in which the frame began</source>
        <translation>Jede Runde mit dem Zustand beginnen, in dem der Frame begann</translation>
    </message>
    <message>
        <source>Alternate changed and unchanged turns, and measure the difference</source>
        <translation>Geänderte und unveränderte Runden abwechseln und den Unterschied messen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>Aufruf %1</translation>
    </message>
    <message>
        <source>whole turn</source>
        <translation>ganze Runde</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>The loop starts when profiling has ended. Cancel that to start now.</source>
        <translation>Die Schleife beginnt nach der Messung. Brechen Sie diese ab, um sofort zu beginnen.</translation>
    </message>
    <message>
        <source>Pick a frame and press Loop (L), to time each of its draws over many turns.</source>
        <translation>Wählen Sie einen Frame und drücken Sie Schleife (L), um jeden seiner Draws über viele Runden zu messen.</translation>
    </message>
    <message>
        <source>Measure a range, or select a call of a context, in a profile of all frames.</source>
        <translation>Messen Sie in einem Profil aller Frames einen Bereich oder wählen Sie einen Aufruf eines Kontexts.</translation>
    </message>
    <message>
        <source>Calls %1–%2</source>
        <translation>Aufrufe %1–%2</translation>
    </message>
    <message>
        <source>Frame %1 of context %2</source>
        <translation>Frame %1 von Kontext %2</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>warming up…</source>
        <translation>Aufwärmen…</translation>
    </message>
    <message>
        <source>replaying to it…</source>
        <translation>Wiedergabe bis dorthin…</translation>
    </message>
    <message>
        <source>turns: %1, after %2 to warm up</source>
        <translation>Runden: %1, nach %2 zum Aufwärmen</translation>
    </message>
    <message>
        <source>The turns do not all draw the same picture: %1 of the pixels differ from the first, so they may not time the same work.</source>
        <translation>Die Runden zeichnen nicht alle dasselbe Bild: %1 der Pixel weichen vom ersten ab, sie messen also vielleicht nicht dieselbe Arbeit.</translation>
    </message>
    <message>
        <source>It takes 6 turns to tell a difference from noise.</source>
        <translation>Es braucht 6 Runden, um einen Unterschied vom Rauschen zu trennen.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>die Auswahl</translation>
    </message>
    <message>
        <source>its pass</source>
        <translation>sein Pass</translation>
    </message>
    <message>
        <source>its debug group</source>
        <translation>seine Debug-Gruppe</translation>
    </message>
    <message>
        <source>its program</source>
        <translation>sein Programm</translation>
    </message>
    <message>
        <source>The hardware counters that the next loop reads for each draw</source>
        <translation>Die Hardware-Zähler, die die nächste Schleife für jeden Draw liest</translation>
    </message>
    <message>
        <source>Select a draw that belongs to what you want to change.</source>
        <translation>Wählen Sie einen Draw, der zu dem gehört, was Sie ändern wollen.</translation>
    </message>
    <message>
        <source>Its hitch of %1 does not recur. It was a one-time cost, the program&apos;s own code, or other work on the machine.</source>
        <translation>Sein Ruckler von %1 tritt nicht wieder auf. Es waren einmalige Kosten, der eigene Code des Programms oder andere Arbeit auf dem Rechner.</translation>
    </message>
    <message>
        <source>median %1, minimum %2, spread %3</source>
        <translation>Median %1, Minimum %2, Streuung %3</translation>
    </message>
</context>
<context>
    <name>framelane::MainWindow</name>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>The profile up to there is kept; to time its draws, profile the frames before it.</source>
        <translation>Das Profil bis dorthin bleibt erhalten; um seine Draws zu messen, messen Sie die Frames davor.</translation>
    </message>
    <message>
        <source>The profile has no such frame or call.</source>
        <translation>Das Profil hat keinen solchen Frame oder Aufruf.</translation>
    </message>
    <message>
        <source>This profile is not complete: %1</source>
        <translation>Dieses Profil ist unvollständig: %1</translation>
    </message>
    <message>
        <source>Some calls could not be replayed, so the picture may be incomplete, and the timings with it.</source>
        <translation>Einige Aufrufe ließen sich nicht wiedergeben; das Bild kann daher unvollständig sein und mit ihm die Zeiten.</translation>
    </message>
    <message>
        <source>This run&apos;s trace, %1, was not found, or has changed. Arguments and looping need it.</source>
        <translation>Der Trace dieses Laufs, %1, wurde nicht gefunden oder hat sich geändert. Argumente und Schleifen benötigen ihn.</translation>
    </message>
    <message>
        <source>These are apitrace&apos;s times. On a tiling GPU the starts of its draws are wrong.</source>
        <translation>Dies sind die Zeiten von apitrace. Auf einer Tiling-GPU sind die Anfänge seiner Draws falsch.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>&amp;Aufzeichnen…</translation>
    </message>
    <message>
        <source>&amp;Locate Trace…</source>
        <translation>&amp;Trace suchen…</translation>
    </message>
    <message>
        <source>&amp;Save Run</source>
        <translation>Lauf &amp;speichern</translation>
    </message>
    <message>
        <source>Save Run &amp;As…</source>
        <translation>Lauf speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>&amp;Vergleichen mit…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation>&amp;Bildschirmfoto…</translation>
    </message>
    <message>
        <source>Export &amp;frames…</source>
        <translation>&amp;Frames exportieren…</translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation>&amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Perfetto JSON…</source>
        <translation>&amp;Perfetto-JSON…</translation>
    </message>
    <message>
        <source>&amp;apitrace Text…</source>
        <translation>&amp;apitrace-Text…</translation>
    </message>
    <message>
        <source>&amp;Timed Trace…</source>
        <translation>&amp;Trace mit Zeiten…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>&amp;Färben nach</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Kind of Call</source>
        <translation>Art des Aufrufs</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Lanes by &amp;Program</source>
        <translation>Spuren nach &amp;Programm</translation>
    </message>
    <message>
        <source>&amp;Raw GPU Times</source>
        <translation>&amp;Rohe GPU-Zeiten</translation>
    </message>
    <message>
        <source>Conte&amp;xts</source>
        <translation>Konte&amp;xte</translation>
    </message>
    <message>
        <source>&amp;Link the Axes</source>
        <translation>Achsen &amp;koppeln</translation>
    </message>
    <message>
        <source>&amp;Align GPU Work Under Its Calls</source>
        <translation>GPU-Arbeit unter ihren Aufrufen &amp;ausrichten</translation>
    </message>
    <message>
        <source>Frame &amp;Budget…</source>
        <translation>Frame-&amp;Budget…</translation>
    </message>
    <message>
        <source>Frame Budget</source>
        <translation>Frame-Budget</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>Frames pro Sekunde</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Dem System folgen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Messages</source>
        <translation>&amp;Meldungen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Fit the &amp;Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>Ganzen &amp;Lauf zeigen</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>&amp;Gehe zu Frame…</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Previous Draw</source>
        <translation>Voriger Draw</translation>
    </message>
    <message>
        <source>Next Draw</source>
        <translation>Nächster Draw</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Voriger Treffer</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>&amp;Measure This Frame</source>
        <translation>Diesen Frame &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>Lesezeichen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Clear the Range, Search or Selection</source>
        <translation>&amp;Bereich, Suche oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Profile…</source>
        <translation>&amp;Messen…</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Schleife</translation>
    </message>
    <message>
        <source>&amp;Rebuild Starts for a Tiler</source>
        <translation>Anfänge für einen Tiler &amp;rekonstruieren</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tasten und Maus</translation>
    </message>
    <message>
        <source>&amp;About Framelane</source>
        <translation>Ü&amp;ber Framelane</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>Treffer %1 von %2</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Go to Frame</source>
        <translation>Gehe zu Frame</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Wheel, W, S</source>
        <translation>Mausrad, W, S</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Right or middle drag, Shift+wheel, A, D</source>
        <translation>Ziehen mit rechter oder mittlerer Taste, Umschalt+Rad, A, D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Shift+W, S, A, D</source>
        <translation>Umschalt+W, S, A, D</translation>
    </message>
    <message>
        <source>Zoom and pan the GPU&apos;s axis, when it is not linked</source>
        <translation>Die GPU-Achse zoomen und verschieben, wenn sie nicht gekoppelt ist</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>Ziehen mit linker Taste</translation>
    </message>
    <message>
        <source>Measure a range, and limit the tables to it</source>
        <translation>Einen Bereich messen und die Tabellen darauf beschränken</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Zoom to a call, pass or frame</source>
        <translation>Auf einen Aufruf, Pass oder Frame zoomen</translation>
    </message>
    <message>
        <source>Click or drag a context&apos;s name</source>
        <translation>Namen eines Kontexts anklicken oder ziehen</translation>
    </message>
    <message>
        <source>Collapse it, or move it</source>
        <translation>Ihn einklappen oder verschieben</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Runter</translation>
    </message>
    <message>
        <source>Sort a table by the current column</source>
        <translation>Eine Tabelle nach der aktuellen Spalte sortieren</translation>
    </message>
    <message>
        <source>Copy the Timeline</source>
        <translation>Zeitleiste kopieren</translation>
    </message>
    <message>
        <source>Compare &amp;Drivers…</source>
        <translation>T&amp;reiber vergleichen…</translation>
    </message>
    <message>
        <source>Framelane %1, a timeline profiler for OpenGL programs and their apitrace traces.

Its code is under the MIT licence. This window uses Qt Charts, and so is under the GPL, version 3.</source>
        <translation>Framelane %1, ein Zeitleisten-Profiler für OpenGL-Programme und ihre apitrace-Traces.

Sein Code steht unter der MIT-Lizenz. Dieses Fenster verwendet Qt Charts und steht daher unter der GPL, Version 3.</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Lanes of C&amp;ounts</source>
        <translation>Spuren der An&amp;zahlen</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Erklären</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Tätigkeiten</translation>
    </message>
    <message>
        <source>Context Above</source>
        <translation>Kontext darüber</translation>
    </message>
    <message>
        <source>Context Below</source>
        <translation>Kontext darunter</translation>
    </message>
    <message>
        <source>Look at the &amp;Draw</source>
        <translation>&amp;Draw ansehen</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Search calls, arguments, programs, labels and shaders</source>
        <translation>Aufrufe, Argumente, Programme, Labels und Shader durchsuchen</translation>
    </message>
</context>
<context>
    <name>framelane::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Outcome of the search</source>
        <translation>Ergebnis der Suche</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>Keine Seite enthält das.</translation>
    </message>
</context>
<context>
    <name>framelane::PixelList</name>
    <message>
        <source>History of the pixel</source>
        <translation>Verlauf des Pixels</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Value after it</source>
        <translation>Wert danach</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>Verlauf schließen</translation>
    </message>
    <message>
        <source>scissored</source>
        <translation>vom Scissor verworfen</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>durch Culling verworfen</translation>
    </message>
    <message>
        <source>failed alpha</source>
        <translation>Alphatest nicht bestanden</translation>
    </message>
    <message>
        <source>failed stencil</source>
        <translation>Stenciltest nicht bestanden</translation>
    </message>
    <message>
        <source>failed depth</source>
        <translation>Tiefentest nicht bestanden</translation>
    </message>
    <message>
        <source>passed ×%1</source>
        <translation>bestanden ×%1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wiedergabe läuft…</translation>
    </message>
    <message>
        <source>Nothing in this frame covers it.</source>
        <translation>Nichts in diesem Frame bedeckt es.</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>Pixel %1, %2</translation>
    </message>
</context>
<context>
    <name>framelane::ProfileDialog</name>
    <message>
        <source>Profile</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>All; or a set like 1,5,9-12</source>
        <translation>Alle; oder eine Menge wie 1,5,9-12</translation>
    </message>
    <message>
        <source>Replay on</source>
        <translation>Wiedergabe auf</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Diesem Rechner</translation>
    </message>
    <message>
        <source>Another machine, over ssh</source>
        <translation>Einem anderen Rechner, über ssh</translation>
    </message>
    <message>
        <source>A forwarded port</source>
        <translation>Einem weitergeleiteten Port</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>List and test the GPUs</source>
        <translation>GPUs auflisten und testen</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Automatic: test the driver&apos;s timers first</source>
        <translation>Automatisch: erst die Timer des Treibers testen</translation>
    </message>
    <message>
        <source>Queries, as measured</source>
        <translation>Abfragen, wie gemessen</translation>
    </message>
    <message>
        <source>Queries, with starts rebuilt for a tiler</source>
        <translation>Abfragen, Anfänge für einen Tiler rekonstruiert</translation>
    </message>
    <message>
        <source>Isolation: each draw alone</source>
        <translation>Isolation: jeder Draw allein</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie aufgezeichnet</translation>
    </message>
    <message>
        <source>All on one</source>
        <translation>Alle auf einem</translation>
    </message>
    <message>
        <source>In parallel where they share nothing</source>
        <translation>Parallel, wo sie nichts teilen</translation>
    </message>
    <message>
        <source>Multisampling</source>
        <translation>Multisampling</translation>
    </message>
    <message>
        <source>Use GL_TIMESTAMP as the CPU&apos;s clock</source>
        <translation>GL_TIMESTAMP als Uhr der CPU verwenden</translation>
    </message>
    <message>
        <source>Driver settings</source>
        <translation>Treibereinstellungen</translation>
    </message>
    <message>
        <source>user@host:port, with framelane-cli on its PATH</source>
        <translation>benutzer@rechner:port, mit framelane-cli in dessen PATH</translation>
    </message>
    <message>
        <source>What framelane-cli serve --listen printed</source>
        <translation>Was framelane-cli serve --listen ausgegeben hat</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Start with a cold shader cache, as a player&apos;s first start does</source>
        <translation>Mit kaltem Shader-Cache beginnen, wie beim ersten Start eines Spielers</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Wiedergaben</translation>
    </message>
    <message>
        <source>A run of several replays knows its own noise, so a comparison can tell smaller changes</source>
        <translation>Eine Messung aus mehreren Wiedergaben kennt ihr Rauschen, sodass ein Vergleich kleinere Änderungen erkennt</translation>
    </message>
</context>
<context>
    <name>framelane::ProgramLog</name>
    <message>
        <source>The program&apos;s output</source>
        <translation>Die Ausgabe des Programms</translation>
    </message>
    <message>
        <source>The program has printed nothing.</source>
        <translation>Das Programm hat nichts ausgegeben.</translation>
    </message>
</context>
<context>
    <name>framelane::RecordDialog</name>
    <message>
        <source>Record a Program</source>
        <translation>Ein Programm aufzeichnen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>%1 exists. Press Record again to replace it</source>
        <translation>%1 existiert. Drücken Sie erneut Aufzeichnen, um die Datei zu ersetzen</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Run it on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>This machine; or user@host:port, over ssh</source>
        <translation>Dieser Rechner; oder user@host:port, über ssh</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Calls and timings, to replay any frame</source>
        <translation>Aufrufe und Zeiten, um jeden Frame wiederzugeben</translation>
    </message>
    <message>
        <source>Timings alone, for a long time of play</source>
        <translation>Nur Zeiten, für langes Spielen</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>Beenden nach</translation>
    </message>
    <message>
        <source>Record a backtrace for each draw, and not only for slow calls</source>
        <translation>Für jeden Draw einen Backtrace aufzeichnen, nicht nur für langsame Aufrufe</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> Frames</translation>
    </message>
    <message>
        <source>Save the run as</source>
        <translation>Lauf speichern unter</translation>
    </message>
    <message>
        <source>The calls go into a trace of the same name, beside the run</source>
        <translation>Die Aufrufe kommen in einen gleichnamigen Trace daneben</translation>
    </message>
    <message>
        <source>Last output</source>
        <translation>Letzte Ausgabe</translation>
    </message>
    <message>
        <source>Name a program, and a file for its run</source>
        <translation>Geben Sie ein Programm und eine Datei für seinen Lauf an</translation>
    </message>
</context>
<context>
    <name>framelane::ReplayWorker</name>
    <message>
        <source>Replay %1</source>
        <translation>Wiedergabe %1</translation>
    </message>
    <message>
        <source>Waiting for another replay to end</source>
        <translation>Warten auf das Ende einer anderen Wiedergabe</translation>
    </message>
</context>
<context>
    <name>framelane::RowScroller</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>framelane::ScreenshotDialog</name>
    <message>
        <source>Export Screenshot</source>
        <translation>Bildschirmfoto exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>A picture on the clipboard</source>
        <translation>Bild in der Zwischenablage</translation>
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
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>All lanes, over the time in view</source>
        <translation>Alle Spuren über die sichtbare Zeit</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>Die Ansicht</translation>
    </message>
    <message>
        <source>The measured range</source>
        <translation>Den gemessenen Bereich</translation>
    </message>
    <message>
        <source>The chart of frames</source>
        <translation>Das Diagramm der Frames</translation>
    </message>
    <message>
        <source>The finding</source>
        <translation>Der Befund</translation>
    </message>
    <message>
        <source>The frame&apos;s picture</source>
        <translation>Das Bild des Frames</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>A red call waits for the GPU work that its arrow points to.</source>
        <translation>Ein roter Aufruf wartet auf die GPU-Arbeit, auf die sein Pfeil zeigt.</translation>
    </message>
    <message>
        <source>This is a replay, which takes the threads in turn, so a gap in one thread&apos;s calls is not a wait.</source>
        <translation>Dies ist eine Wiedergabe, die die Threads abwechselnd ausführt; eine Lücke in den Aufrufen eines Threads ist also kein Warten.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
</context>
<context>
    <name>framelane::SecretDialog</name>
    <message>
        <source>Remote Replay</source>
        <translation>Entfernte Wiedergabe</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>ssh asks</source>
        <translation>ssh fragt</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
</context>
<context>
    <name>framelane::ShaderPage</name>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>Im Quelltext suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Compiler&apos;s messages</source>
        <translation>Meldungen des Compilers</translation>
    </message>
    <message>
        <source>Change the source, to measure what that would gain. The trace is never changed.</source>
        <translation>Den Quelltext ändern, um den Gewinn zu messen. Der Trace wird nie verändert.</translation>
    </message>
    <message>
        <source>Loop the frame with and without the change (Ctrl+Return)</source>
        <translation>Den Frame mit und ohne die Änderung wiederholen (Strg+Eingabe)</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>Feste Funktion</translation>
    </message>
    <message>
        <source>Plain colours, with nothing enabled</source>
        <translation>Einfache Farben, nichts eingeschaltet</translation>
    </message>
    <message>
        <source>Enabled for this draw:</source>
        <translation>Für diesen Draw eingeschaltet:</translation>
    </message>
    <message>
        <source>The trace holds no source for this program.</source>
        <translation>Der Trace enthält keinen Quelltext für dieses Programm.</translation>
    </message>
    <message>
        <source>Click a draw to see its shader.</source>
        <translation>Klicken Sie auf einen Draw, um seinen Shader zu sehen.</translation>
    </message>
</context>
<context>
    <name>framelane::SourceView</name>
    <message>
        <source>Shader source</source>
        <translation>Shader-Quelltext</translation>
    </message>
</context>
<context>
    <name>framelane::StatePage</name>
    <message>
        <source>Search the state</source>
        <translation>Zustand durchsuchen</translation>
    </message>
    <message>
        <source>Search all state</source>
        <translation>Gesamten Zustand durchsuchen</translation>
    </message>
    <message>
        <source>Which state</source>
        <translation>Welcher Zustand</translation>
    </message>
    <message>
        <source>Not at its default</source>
        <translation>Nicht auf dem Standardwert</translation>
    </message>
    <message>
        <source>Changed for this draw</source>
        <translation>Für diesen Draw geändert</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>About the state</source>
        <translation>Über den Zustand</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The state follows when the running replay has ended.</source>
        <translation>Der Zustand folgt, wenn das laufende Replay beendet ist.</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wiedergabe läuft…</translation>
    </message>
    <message>
        <source>Bold: changed since the draw at call %1.</source>
        <translation>Fett: seit dem Draw bei Aufruf %1 geändert.</translation>
    </message>
    <message>
        <source>Bold: changed since the frame began.</source>
        <translation>Fett: seit Beginn des Frames geändert.</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>Framebuffer</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>uniform block</source>
        <translation>Uniform-Block</translation>
    </message>
    <message>
        <source>The default is %1</source>
        <translation>Der Standardwert ist %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>Gesetzt von</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>levels: %1</source>
        <translation>Stufen: %1</translation>
    </message>
    <message>
        <source>Written in this frame by</source>
        <translation>In diesem Frame geschrieben von</translation>
    </message>
    <message>
        <source>Read in this frame by</source>
        <translation>In diesem Frame gelesen von</translation>
    </message>
    <message>
        <source>no call</source>
        <translation>kein Aufruf</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 Aufrufe</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>First indices</source>
        <translation>Erste Indizes</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>immer %1</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>normalisiert</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>Puffer %1</translation>
    </message>
    <message>
        <source>Client memory</source>
        <translation>Client-Speicher</translation>
    </message>
    <message>
        <source>offset %1, stride %2</source>
        <translation>Offset %1, Schrittweite %2</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>Instanz %1</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>Vertex %1</translation>
    </message>
    <message>
        <source>%1, not used</source>
        <translation>%1, nicht benutzt</translation>
    </message>
</context>
<context>
    <name>framelane::StatusLine</name>
    <message>
        <source>Activity</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Device and timing</source>
        <translation>Gerät und Zeitmessung</translation>
    </message>
    <message>
        <source>CPU times are the driver&apos;s during replay, not the recorded program&apos;s.</source>
        <translation>Die CPU-Zeiten sind die des Treibers bei der Wiedergabe, nicht die des aufgezeichneten Programms.</translation>
    </message>
    <message>
        <source>discarded: %1</source>
        <translation>verworfen: %1</translation>
    </message>
    <message>
        <source>threaded driver</source>
        <translation>Treiber mit eigenen Threads</translation>
    </message>
    <message>
        <source>The driver queues calls for threads of its own: %1.</source>
        <translation>Der Treiber reicht Aufrufe an eigene Threads weiter: %1.</translation>
    </message>
    <message>
        <source>cold shader cache</source>
        <translation>kalter Shader-Cache</translation>
    </message>
    <message>
        <source>The driver&apos;s shader cache was on, which can hide the cost of compiling.</source>
        <translation>Der Shader-Cache des Treibers war an, was die Kosten des Kompilierens verbergen kann.</translation>
    </message>
    <message>
        <source>first of %1 replays</source>
        <translation>erste von %1 Wiedergaben</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>These are the program&apos;s own times, as it ran.</source>
        <translation>Dies sind die eigenen Zeiten des Programms, wie es lief.</translation>
    </message>
    <message>
        <source>overhead %1</source>
        <translation>Mehraufwand %1</translation>
    </message>
</context>
<context>
    <name>framelane::SummaryPage</name>
    <message>
        <source>Title of the summary</source>
        <translation>Titel der Übersicht</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>framelane::TableBrowser</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Draws</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>Aufrufstellen</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>in the measured %1; Esc shows all</source>
        <translation>in den gemessenen %1; Esc zeigt alle</translation>
    </message>
    <message>
        <source>No draws.</source>
        <translation>Keine Draws.</translation>
    </message>
    <message>
        <source>No passes.</source>
        <translation>Keine Passes.</translation>
    </message>
    <message>
        <source>No calls.</source>
        <translation>Keine Aufrufe.</translation>
    </message>
    <message>
        <source>No backtraces. Record with them to see cost by call site.</source>
        <translation>Keine Backtraces. Zeichnen Sie mit ihnen auf, um die Kosten je Aufrufstelle zu sehen.</translation>
    </message>
    <message>
        <source>No textures or buffers.</source>
        <translation>Keine Texturen oder Puffer.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zählen…</translation>
    </message>
    <message>
        <source>No replay has reported an error.</source>
        <translation>Keine Wiedergabe hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>No frame stands out.</source>
        <translation>Kein Frame fällt auf.</translation>
    </message>
    <message>
        <source>Findings follow when profiling has ended.</source>
        <translation>Die Befunde folgen nach der Messung.</translation>
    </message>
</context>
<context>
    <name>framelane::TablePanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Filter for %1</source>
        <translation>Filter für %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Arranging…</source>
        <translation>Wird geordnet…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
    <message>
        <source>Go to the last row</source>
        <translation>Zur letzten Zeile</translation>
    </message>
    <message>
        <source>Go to the first row</source>
        <translation>Zur ersten Zeile</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied. Filter them, or export the run as CSV.</source>
        <translation>Höchstens %1 Zeilen lassen sich kopieren. Filtern Sie sie, oder exportieren Sie die Messung als CSV.</translation>
    </message>
</context>
<context>
    <name>framelane::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Frames appear here as they are replayed.</source>
        <translation>Die Frames erscheinen hier, während sie wiedergegeben werden.</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>Oben anheften</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Show hidden contexts</source>
        <translation>Verborgene Kontexte zeigen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Context</source>
        <translation>Kontext umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>framelane::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnete Dateien</translation>
    </message>
    <message>
        <source>Find out why a frame is slow. Record an OpenGL program, or open or drop a run or an apitrace trace.</source>
        <translation>Finden Sie heraus, warum ein Frame langsam ist. Zeichnen Sie ein OpenGL-Programm auf, oder öffnen Sie einen Lauf oder einen apitrace-Trace, auch durch Ablegen hier.</translation>
    </message>
</context>
<context>
    <name>framelane::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Testing the driver&apos;s timers</source>
        <translation>Timer des Treibers werden getestet</translation>
    </message>
    <message>
        <source>%1 is not the trace that this run was made from. Look for %2.</source>
        <translation>%1 ist nicht der Trace, aus dem dieser Lauf stammt. Suchen Sie %2.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Recording, frame %1</source>
        <translation>Aufzeichnung, Frame %1</translation>
    </message>
    <message>
        <source>Starting the program</source>
        <translation>Das Programm wird gestartet</translation>
    </message>
    <message>
        <source>Saving the recording</source>
        <translation>Die Aufzeichnung wird gespeichert</translation>
    </message>
    <message>
        <source>%1 drew too, and its run is %2.</source>
        <translation>Auch %1 hat gezeichnet; sein Lauf ist %2.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>The run cannot be saved until all of it has been read.</source>
        <translation>Der Lauf kann erst gespeichert werden, wenn er ganz gelesen ist.</translation>
    </message>
</context>
</TS>
