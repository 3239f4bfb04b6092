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
        <source>Longest</source>
        <translation>Längster</translation>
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
        <source>During</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>play</source>
        <translation>Spiel</translation>
    </message>
</context>
<context>
    <name>ScenePainter</name>
    <message>
        <source>frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>frame %1, its own %2</source>
        <translation>Frame %1, eigener %2</translation>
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
        <source>no program</source>
        <translation>kein Programm</translation>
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
        <source>cut corner: start rebuilt</source>
        <translation>gekappte Ecke: Beginn rekonstruiert</translation>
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
        <source>timed by queries</source>
        <translation>mit Abfragen gemessen</translation>
    </message>
    <message>
        <source>timed by queries, starts rebuilt</source>
        <translation>mit Abfragen gemessen, Anfänge rekonstruiert</translation>
    </message>
    <message>
        <source>timed by isolation</source>
        <translation>isoliert gemessen</translation>
    </message>
    <message>
        <source>chosen by a self-test</source>
        <translation>vom Selbsttest gewählt</translation>
    </message>
    <message>
        <source>Measured by the driver&apos;s queries</source>
        <translation>Mit den Abfragen des Treibers gemessen</translation>
    </message>
    <message>
        <source>Duration measured, start rebuilt</source>
        <translation>Dauer gemessen, Beginn rekonstruiert</translation>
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
        <source>Estimated from a separate replay, where it took %1</source>
        <translation>Geschätzt aus einer eigenen Wiedergabe, in der er %1 dauerte</translation>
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
</context>
<context>
    <name>Tooltips</name>
    <message>
        <source>%1, sharing objects with context %2</source>
        <translation>%1, teilt Objekte mit Kontext %2</translation>
    </message>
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
        <source>Pixels: %1</source>
        <translation>Pixel: %1</translation>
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
        <source>The machine&apos;s cores were busier or further apart during the slower run, which alone may add %1 to a frame; that counts as noise.</source>
        <translation>Die Prozessorkerne waren bei der langsameren Messung stärker ausgelastet oder weiter voneinander entfernt. Das allein kann einen Frame um %1 verlängern und zählt als Rauschen.</translation>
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
        <source>Frame %1 takes %2 in replay.</source>
        <translation>Frame %1 dauert in der Wiedergabe %2.</translation>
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
        <source>Your bookmarks or experiments are not saved. Save them with this run?</source>
        <translation>Ihre Lesezeichen oder Experimente sind nicht gespeichert. Mit diesem Lauf speichern?</translation>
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
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The picture is of frame %1</source>
        <translation>Das Bild zeigt Frame %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Anwendung</translation>
    </message>
    <message>
        <source>GPU after flush</source>
        <translation>GPU nach Flush</translation>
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
        <source>Render target</source>
        <translation>Renderziel</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Click a call or a draw in the timeline, or a row in a table.</source>
        <translation>Klicken Sie auf einen Aufruf oder Draw in der Zeitleiste oder auf eine Tabellenzeile.</translation>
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
        <source>Pixels: %1</source>
        <translation>Pixel: %1</translation>
    </message>
    <message>
        <source>Pixels: %1, %2 each</source>
        <translation>Pixel: %1, je %2</translation>
    </message>
    <message>
        <source>vertices: %1</source>
        <translation>Vertices: %1</translation>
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
        <source>Looped: %1</source>
        <translation>In der Schleife: %1</translation>
    </message>
    <message>
        <source>The program&apos;s own time before it: %1</source>
        <translation>Eigene Zeit des Programms davor: %1</translation>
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
        <source>median %1 (%2), minimum %3, spread %4</source>
        <translation>Median %1 (%2), Minimum %3, Streuung %4</translation>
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
        <source>Search functions, programs, labels, shader text, call numbers</source>
        <translation>Funktionen, Programme, Namen, Shadertext, Aufrufnummern suchen</translation>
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
        <source>Histogram</source>
        <translation>Histogramm</translation>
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
    <message>
        <source>The GPU times of draws are estimates, from a separate replay.</source>
        <translation>Die GPU-Zeiten der Draws sind Schätzungen aus einer eigenen Wiedergabe.</translation>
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
        <source>Page</source>
        <translation>Seite</translation>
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
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>Zeilen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>framelane::TableTabs</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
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
        <source>Messages</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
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
        <source>No calls.</source>
        <translation>Keine Aufrufe.</translation>
    </message>
    <message>
        <source>No backtraces. Record with them to see cost by call site.</source>
        <translation>Keine Backtraces. Zeichnen Sie mit ihnen auf, um die Kosten je Aufrufstelle zu sehen.</translation>
    </message>
    <message>
        <source>No frame stands out.</source>
        <translation>Kein Frame fällt auf.</translation>
    </message>
    <message>
        <source>Findings follow when profiling has ended.</source>
        <translation>Die Befunde folgen nach der Messung.</translation>
    </message>
    <message>
        <source>No replay has reported an error.</source>
        <translation>Keine Wiedergabe hat einen Fehler gemeldet.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>No textures or buffers.</source>
        <translation>Keine Texturen oder Puffer.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Zählen…</translation>
    </message>
</context>
<context>
    <name>framelane::TargetPage</name>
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
        <source>Replay to this draw</source>
        <translation>Bis zu diesem Draw wiedergeben</translation>
    </message>
    <message>
        <source>Render target</source>
        <translation>Renderziel</translation>
    </message>
    <message>
        <source>State of the draw</source>
        <translation>Zustand des Draws</translation>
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
        <source>Click a draw to see what it rendered.</source>
        <translation>Klicken Sie auf einen Draw, um zu sehen, was er gezeichnet hat.</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wiedergabe läuft…</translation>
    </message>
    <message>
        <source>The replay must go to this draw&apos;s frame first.</source>
        <translation>Die Wiedergabe muss erst zum Frame dieses Draws gehen.</translation>
    </message>
    <message>
        <source>of unknown size</source>
        <translation>von unbekannter Größe</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniforms</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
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
</context>
</TS>
