<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CommandLine</name>
    <message>
        <source>Shows where the time of an OpenGL program or trace goes.</source>
        <translation>显示 OpenGL 程序或跟踪文件的时间花在何处。</translation>
    </message>
    <message>
        <source>A trace to profile, or a saved run.</source>
        <translation>要分析的跟踪，或已保存的运行。</translation>
    </message>
    <message>
        <source>Go to this frame.</source>
        <translation>转到此帧。</translation>
    </message>
    <message>
        <source>Select this call.</source>
        <translation>选择此调用。</translation>
    </message>
    <message>
        <source>Write the timeline as PNG, SVG or PDF, and exit.</source>
        <translation>将时间线写为 PNG、SVG 或 PDF 后退出。</translation>
    </message>
    <message>
        <source>Of the screenshot, or else of the window.</source>
        <translation>截图的尺寸，否则为窗口的尺寸。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
</context>
<context>
    <name>CountTables</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>State changes</source>
        <translation>状态切换</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>上传量</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Renderbuffers</source>
        <translation>渲染缓冲</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>renderbuffer %1</source>
        <translation>渲染缓冲 %1</translation>
    </message>
    <message>
        <source>texture %1</source>
        <translation>纹理 %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>从未使用</translation>
    </message>
    <message>
        <source>never deleted</source>
        <translation>从未删除</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>Counts</name>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>State changes</source>
        <translation>状态切换</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>上传量</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Renderbuffers</source>
        <translation>渲染缓冲</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>(calls left out)</source>
        <translation>（已省略调用）</translation>
    </message>
    <message>
        <source>; the program goes on, but its trace is lost</source>
        <translation>；程序继续运行，但其跟踪已丢失</translation>
    </message>
    <message>
        <source>; the system may be out of memory</source>
        <translation>；系统可能内存不足</translation>
    </message>
    <message>
        <source>Chosen by the user, though this driver&apos;s timers are not fit for it.</source>
        <translation>由用户选择，但此驱动的计时器并不适用。</translation>
    </message>
    <message>
        <source>Chosen by the user.</source>
        <translation>由用户选择。</translation>
    </message>
    <message>
        <source>Each of the driver&apos;s timer queries ends the render pass, so that every draw would pay for loading and storing its target.</source>
        <translation>驱动的每个计时查询都会结束渲染通道，因此每次绘制都要承担加载和存储目标的开销。</translation>
    </message>
    <message>
        <source>FRAMELANE_CACHE_MIB must be a number of mebibytes</source>
        <translation>FRAMELANE_CACHE_MIB 必须是以 MiB 为单位的数字</translation>
    </message>
    <message>
        <source>Framelane does not know this function</source>
        <translation>Framelane 不认识此函数</translation>
    </message>
    <message>
        <source>GL errors are not counted from here on, to keep timings true</source>
        <translation>为保证计时准确，此后不再统计 GL 错误</translation>
    </message>
    <message>
        <source>Gallium&apos;s threaded context</source>
        <translation>Gallium 的线程化上下文</translation>
    </message>
    <message>
        <source>Imported from apitrace, with starts rebuilt on request.</source>
        <translation>从 apitrace 导入，并按要求重建了开始时间。</translation>
    </message>
    <message>
        <source>Imported from apitrace.</source>
        <translation>从 apitrace 导入。</translation>
    </message>
    <message>
        <source>LIBGL_ALWAYS_SOFTWARE is set</source>
        <translation>已设置 LIBGL_ALWAYS_SOFTWARE</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s threaded optimizations</source>
        <translation>NVIDIA 的线程化优化</translation>
    </message>
    <message>
        <source>OpenGL ES cannot draw this kind of draw as lines</source>
        <translation>OpenGL ES 无法把此类绘制画成线框</translation>
    </message>
    <message>
        <source>The driver has no timer queries.</source>
        <translation>驱动不支持计时查询。</translation>
    </message>
    <message>
        <source>The driver&apos;s elapsed times do not follow draws of planted cost: costs of {} got {:.2f} ms, in a run of {}.</source>
        <translation>驱动给出的耗时与已知开销的绘制不符：{} 的开销测得 {:.2f} ms，整次运行为 {}。</translation>
    </message>
    <message>
        <source>The driver&apos;s elapsed times follow draws of planted cost, but {}.</source>
        <translation>驱动给出的耗时与已知开销的绘制相符，但{}。</translation>
    </message>
    <message>
        <source>The driver&apos;s timestamps and elapsed times both follow draws of planted cost.</source>
        <translation>驱动的时间戳和耗时都与已知开销的绘制相符。</translation>
    </message>
    <message>
        <source>The program&apos;s context lacks the driver&apos;s timers.</source>
        <translation>程序的上下文没有驱动的计时器。</translation>
    </message>
    <message>
        <source>The self-test could not try this driver&apos;s timers.</source>
        <translation>自检无法测试此驱动的计时器。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a number or a rising range; write a set like 1,5,9-12</source>
        <translation>“{}”不是数字或递增范围；请写成 1,5,9-12 这样的集合</translation>
    </message>
    <message>
        <source>a GFXReconstruct capture</source>
        <translation>GFXReconstruct 捕获文件</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with git lfs pull</source>
        <translation>Git LFS 指针；请用 git lfs pull 获取真正的文件</translation>
    </message>
    <message>
        <source>a RAR archive; unpack it first</source>
        <translation>RAR 压缩包；请先解压</translation>
    </message>
    <message>
        <source>a RenderDoc capture</source>
        <translation>RenderDoc 捕获文件</translation>
    </message>
    <message>
        <source>a `call` line is cut short or garbled, and is left out</source>
        <translation>有一个 `call` 行被截断或已损坏，已略去</translation>
    </message>
    <message>
        <source>a call has the unknown detail {}</source>
        <translation>调用含有未知的细节 {}</translation>
    </message>
    <message>
        <source>a call of {} has more data than the {} that a trace can hold</source>
        <translation>{} 的一次调用的数据超过了跟踪可容纳的 {}</translation>
    </message>
    <message>
        <source>a client may not set {}, which can name a file; set it where the engine is started</source>
        <translation>客户端不能设置 {}，因为它可以指定文件；请在启动引擎的地方设置</translation>
    </message>
    <message>
        <source>a frame is explained with its threads in their recorded order, and not in parallel</source>
        <translation>解释一帧时，线程按录制的顺序运行，而不是并行运行</translation>
    </message>
    <message>
        <source>a loop cannot start between glBegin and glEnd, or inside a display list</source>
        <translation>循环不能从 glBegin 与 glEnd 之间或显示列表内开始</translation>
    </message>
    <message>
        <source>a message of {} bytes is too large to send</source>
        <translation>{} 字节的消息太大，无法发送</translation>
    </message>
    <message>
        <source>a part cannot be parsed</source>
        <translation>有一部分无法解析</translation>
    </message>
    <message>
        <source>a part has no valid size</source>
        <translation>有一部分的大小无效</translation>
    </message>
    <message>
        <source>a part of the run is too large to save</source>
        <translation>运行的某一部分太大，无法保存</translation>
    </message>
    <message>
        <source>a picture has no pixels, or not as many as its size says</source>
        <translation>图像没有像素，或像素数与其尺寸不符</translation>
    </message>
    <message>
        <source>a profile holds at most {} calls; profile a range of frames</source>
        <translation>一份分析最多容纳 {} 次调用；请只分析部分帧</translation>
    </message>
    <message>
        <source>a saved Framelane run</source>
        <translation>已保存的 Framelane 运行</translation>
    </message>
    <message>
        <source>a stack frame has the unknown field {}</source>
        <translation>栈帧含有未知字段 {}</translation>
    </message>
    <message>
        <source>a timed trace needs the run&apos;s trace, {}, which is not where it was or beside the run</source>
        <translation>带计时的跟踪需要此运行的跟踪 {}，但它既不在原处，也不在运行文件旁边</translation>
    </message>
    <message>
        <source>a trace must be named by the hash of its contents</source>
        <translation>跟踪必须以其内容的哈希命名</translation>
    </message>
    <message>
        <source>a value has the unknown type {}</source>
        <translation>值的类型 {} 未知</translation>
    </message>
    <message>
        <source>an array ends within an element</source>
        <translation>数组在某个元素的中间结束</translation>
    </message>
    <message>
        <source>an engine that listens on a port does not run programs; record through ssh:// instead</source>
        <translation>监听端口的引擎不会运行程序；请改用 ssh:// 录制</translation>
    </message>
    <message>
        <source>an enum&apos;s value is not an integer</source>
        <translation>枚举的值不是整数</translation>
    </message>
    <message>
        <source>an event has the unknown type {}</source>
        <translation>事件的类型 {} 未知</translation>
    </message>
    <message>
        <source>arguments or members</source>
        <translation>个参数或成员</translation>
    </message>
    <message>
        <source>bytes in a name</source>
        <translation>字节的名称</translation>
    </message>
    <message>
        <source>bytes in a string or blob</source>
        <translation>字节的字符串或数据块</translation>
    </message>
    <message>
        <source>call {} draws to no framebuffer</source>
        <translation>调用 {} 没有绘制到任何帧缓冲</translation>
    </message>
    <message>
        <source>call {} is not in frame {}</source>
        <translation>调用 {} 不在第 {} 帧中</translation>
    </message>
    <message>
        <source>call {} is {}, which runs no shader; name a draw or a dispatch</source>
        <translation>调用 {} 是 {}，它不运行着色器；请指定绘制或计算调度</translation>
    </message>
    <message>
        <source>call {} returns without having begun</source>
        <translation>调用 {} 尚未开始就已返回</translation>
    </message>
    <message>
        <source>cannot accept a connection: {}</source>
        <translation>无法接受连接：{}</translation>
    </message>
    <message>
        <source>cannot compress the run: {}</source>
        <translation>无法压缩运行：{}</translation>
    </message>
    <message>
        <source>cannot connect to {}:{}: {}</source>
        <translation>无法连接到 {}:{}：{}</translation>
    </message>
    <message>
        <source>cannot encode a picture: {}</source>
        <translation>无法编码图像：{}</translation>
    </message>
    <message>
        <source>cannot listen for the program: {}</source>
        <translation>无法监听程序：{}</translation>
    </message>
    <message>
        <source>cannot listen on {}:{}: {}</source>
        <translation>无法在 {}:{} 上监听：{}</translation>
    </message>
    <message>
        <source>cannot make a file for the program&apos;s output: {}</source>
        <translation>无法为程序的输出创建文件：{}</translation>
    </message>
    <message>
        <source>cannot make the memory to share with it: {}</source>
        <translation>无法创建与其共享的内存：{}</translation>
    </message>
    <message>
        <source>cannot open {}: it is {}</source>
        <translation>无法打开 {}：它是{}</translation>
    </message>
    <message>
        <source>cannot open {}: {}</source>
        <translation>无法打开 {}：{}</translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <translation>无法读取 {}：{}</translation>
    </message>
    <message>
        <source>cannot record without {}: {}</source>
        <translation>缺少 {} 无法录制：{}</translation>
    </message>
    <message>
        <source>cannot start the replay engine: {}</source>
        <translation>无法启动回放引擎：{}</translation>
    </message>
    <message>
        <source>cannot start {}: {}</source>
        <translation>无法启动 {}：{}</translation>
    </message>
    <message>
        <source>cannot write {}: it is a folder</source>
        <translation>无法写入 {}：它是文件夹</translation>
    </message>
    <message>
        <source>cannot write {}: its links go round in a circle</source>
        <translation>无法写入 {}：其链接构成循环</translation>
    </message>
    <message>
        <source>cannot write {}: {}</source>
        <translation>无法写入 {}：{}</translation>
    </message>
    <message>
        <source>check that it draws with OpenGL by itself, and does not hand over to a copy that is already running</source>
        <translation>请确认它自己用 OpenGL 绘制，而不是交给已在运行的副本</translation>
    </message>
    <message>
        <source>context {} has no frame {}: it has {}, counted from 0</source>
        <translation>上下文 {} 没有第 {} 帧：它共有 {} 帧，从 0 开始计数</translation>
    </message>
    <message>
        <source>cost of a pass besides its draws</source>
        <translation>通道在绘制之外的开销</translation>
    </message>
    <message>
        <source>ended by signal {}, {}</source>
        <translation>被信号 {} 终止，{}</translation>
    </message>
    <message>
        <source>frame {} draws nothing to a window; choose one of its draws</source>
        <translation>第 {} 帧没有向窗口绘制任何内容；请选择其中的一次绘制</translation>
    </message>
    <message>
        <source>frames in a backtrace</source>
        <translation>层的调用栈</translation>
    </message>
    <message>
        <source>is a 32-bit program, and Framelane records only 64-bit ones</source>
        <translation>是 32 位程序，而 Framelane 只录制 64 位程序</translation>
    </message>
    <message>
        <source>is linked statically, so the capture library cannot be loaded into it</source>
        <translation>是静态链接的，因此无法向其加载捕获库</translation>
    </message>
    <message>
        <source>it asks for over 1 GiB</source>
        <translation>它请求的空间超过 1 GiB</translation>
    </message>
    <message>
        <source>it cannot be parsed</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>it exceeds this driver&apos;s {}, {}</source>
        <translation>它超过了此驱动的 {}（{}）</translation>
    </message>
    <message>
        <source>it has no image</source>
        <translation>它没有图像</translation>
    </message>
    <message>
        <source>it has no usable timestamps</source>
        <translation>它没有可用的时间戳</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>它被截断了</translation>
    </message>
    <message>
        <source>it made too many calls before its first context</source>
        <translation>它在创建第一个上下文之前的调用过多</translation>
    </message>
    <message>
        <source>it uses something from outside GL, which the trace does not hold</source>
        <translation>它使用了 GL 之外的资源，而跟踪中没有保存</translation>
    </message>
    <message>
        <source>it would copy more data than the trace holds for it</source>
        <translation>它要复制的数据多于跟踪为它保存的数据</translation>
    </message>
    <message>
        <source>it would read more data than the trace holds for it</source>
        <translation>它要读取的数据多于跟踪为它保存的数据</translation>
    </message>
    <message>
        <source>it would read past the client arrays that the trace holds for it</source>
        <translation>它的读取会越过跟踪为它保存的客户端数组</translation>
    </message>
    <message>
        <source>it would write outside every mapped buffer</source>
        <translation>它会写到所有已映射缓冲之外</translation>
    </message>
    <message>
        <source>it would write over 2 GiB</source>
        <translation>它要写入的数据超过 2 GiB</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>其校验和错误</translation>
    </message>
    <message>
        <source>its compressed data is corrupt</source>
        <translation>其压缩数据已损坏</translation>
    </message>
    <message>
        <source>its names and signatures are over the limit of {} MiB</source>
        <translation>其名称和签名超过了 {} MiB 的上限</translation>
    </message>
    <message>
        <source>its offset is not a multiple of this driver&apos;s {}, {}</source>
        <translation>其偏移不是此驱动的 {}（{}）的倍数</translation>
    </message>
    <message>
        <source>its parts contradict each other</source>
        <translation>其各部分相互矛盾</translation>
    </message>
    <message>
        <source>its texels are the bytes of a buffer</source>
        <translation>其纹素是某个缓冲的字节</translation>
    </message>
    <message>
        <source>its timestamps are the first tile&apos;s</source>
        <translation>其时间戳来自第一个图块</translation>
    </message>
    <message>
        <source>its timestamps are the last tile&apos;s</source>
        <translation>其时间戳来自最后一个图块</translation>
    </message>
    <message>
        <source>its type is unknown</source>
        <translation>其类型未知</translation>
    </message>
    <message>
        <source>latency of a submission</source>
        <translation>一次提交的延迟</translation>
    </message>
    <message>
        <source>length of the self-test</source>
        <translation>自检的时长</translation>
    </message>
    <message>
        <source>method that its name suggests</source>
        <translation>按其名称推测的方法</translation>
    </message>
    <message>
        <source>more of other kinds</source>
        <translation>其他种类的更多项</translation>
    </message>
    <message>
        <source>more than {} calls are in progress at once</source>
        <translation>同时进行的调用超过 {} 个</translation>
    </message>
    <message>
        <source>more than {} threads made GL calls at once, and the others were not recorded</source>
        <translation>同时发出 GL 调用的线程超过 {} 个，其余线程未被录制</translation>
    </message>
    <message>
        <source>names in a bitmask</source>
        <translation>个位掩码名称</translation>
    </message>
    <message>
        <source>names in an enum</source>
        <translation>个枚举名称</translation>
    </message>
    <message>
        <source>no EGL driver is installed for {}</source>
        <translation>没有为 {} 安装 EGL 驱动</translation>
    </message>
    <message>
        <source>no EGL driver works here; install your GPU&apos;s, or Mesa (libegl-mesa0 and libgl1-mesa-dri)</source>
        <translation>这里没有可用的 EGL 驱动；请安装 GPU 的驱动或 Mesa（libegl-mesa0 和 libgl1-mesa-dri）</translation>
    </message>
    <message>
        <source>no GL context of {} was recorded{}; {}</source>
        <translation>没有录制到 {} 的任何 GL 上下文{}；{}</translation>
    </message>
    <message>
        <source>none of those calls draws to a target that has pixels</source>
        <translation>这些调用都没有绘制到含有像素的目标</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>on a thread of its own, with the replay </source>
        <translation>在自己的线程上，回放</translation>
    </message>
    <message>
        <source>only a draw has primitives</source>
        <translation>只有绘制才有图元</translation>
    </message>
    <message>
        <source>only {} was recorded, so try both window systems</source>
        <translation>只录制了 {}，请两种窗口系统都试一试</translation>
    </message>
    <message>
        <source>the EGL driver of {} did not start; `framelane-cli doctor` tests it</source>
        <translation>{} 的 EGL 驱动未能启动；可用 `framelane-cli doctor` 测试</translation>
    </message>
    <message>
        <source>the calls in progress have more than {} values</source>
        <translation>进行中的调用含有超过 {} 个值</translation>
    </message>
    <message>
        <source>the calls in progress hold more than {} GiB</source>
        <translation>进行中的调用占用超过 {} GiB</translation>
    </message>
    <message>
        <source>the connection to the engine has stalled: nothing came for {} s</source>
        <translation>与引擎的连接已停滞：{} 秒内没有收到任何数据</translation>
    </message>
    <message>
        <source>the data ends too early</source>
        <translation>数据过早结束</translation>
    </message>
    <message>
        <source>the driver cannot make a context current (EGL error {:#x})</source>
        <translation>驱动无法把上下文设为当前（EGL 错误 {:#x}）</translation>
    </message>
    <message>
        <source>the driver cannot make the {}{} context that the trace uses</source>
        <translation>驱动无法创建跟踪所用的 {}{} 上下文</translation>
    </message>
    <message>
        <source>the driver crashed {} ({})</source>
        <translation>驱动崩溃 {}（{}）</translation>
    </message>
    <message>
        <source>the driver does not tell its OpenGL version</source>
        <translation>驱动没有给出其 OpenGL 版本</translation>
    </message>
    <message>
        <source>the driver gives no reason</source>
        <translation>驱动没有给出原因</translation>
    </message>
    <message>
        <source>the driver has neither OpenGL 2 nor OpenGL ES 2</source>
        <translation>驱动既不支持 OpenGL 2，也不支持 OpenGL ES 2</translation>
    </message>
    <message>
        <source>the driver has no counter &quot;{}&quot;; doctor lists those that it has</source>
        <translation>驱动没有计数器“{}”；doctor 会列出它拥有的计数器</translation>
    </message>
    <message>
        <source>the driver has no image of {} samples, so one of {} stands in</source>
        <translation>驱动不支持 {} 采样的图像，改用 {} 采样</translation>
    </message>
    <message>
        <source>the driver has no window of {} samples, so one of {} stands in</source>
        <translation>驱动不支持 {} 采样的窗口，改用 {} 采样</translation>
    </message>
    <message>
        <source>the driver hung {}: no answer in {} s</source>
        <translation>驱动挂起 {}：{} 秒内没有响应</translation>
    </message>
    <message>
        <source>the driver lacks this function</source>
        <translation>驱动缺少此函数</translation>
    </message>
    <message>
        <source>the driver lacks {}, so Framelane left out some of its own work</source>
        <translation>驱动缺少 {}，因此 Framelane 略去了自己的部分工作</translation>
    </message>
    <message>
        <source>the driver lacks {}, so {} stands in</source>
        <translation>驱动缺少 {}，改用 {}</translation>
    </message>
    <message>
        <source>the engine could not send a result: {}</source>
        <translation>引擎无法发送结果：{}</translation>
    </message>
    <message>
        <source>the engine has not been given its settings and a trace</source>
        <translation>引擎尚未获得设置和跟踪</translation>
    </message>
    <message>
        <source>the engine is configured already</source>
        <translation>引擎已经配置过</translation>
    </message>
    <message>
        <source>the engine measured no calls</source>
        <translation>引擎没有测量任何调用</translation>
    </message>
    <message>
        <source>the engine refused the token; use the address that `serve --listen` printed</source>
        <translation>引擎拒绝了令牌；请使用 `serve --listen` 输出的地址</translation>
    </message>
    <message>
        <source>the engine sent an image whose texels do not match its size</source>
        <translation>引擎发送的图像的纹素与其尺寸不符</translation>
    </message>
    <message>
        <source>the engine speaks protocol version {}, and this program version {}; install the same Framelane on both machines</source>
        <translation>引擎使用协议版本 {}，而本程序使用版本 {}；请在两台机器上安装相同的 Framelane</translation>
    </message>
    <message>
        <source>the engine was sent more of a trace than it asked for</source>
        <translation>引擎收到的跟踪数据多于它所请求的</translation>
    </message>
    <message>
        <source>the engine was sent something that is not a job</source>
        <translation>引擎收到的内容不是任务</translation>
    </message>
    <message>
        <source>the experiment applies to no draw in the loop</source>
        <translation>该实验不适用于循环中的任何绘制</translation>
    </message>
    <message>
        <source>the image takes over {}; choose a smaller level</source>
        <translation>图像超过 {}；请选择更小的层级</translation>
    </message>
    <message>
        <source>the other end does not speak Framelane&apos;s protocol</source>
        <translation>对端使用的不是 Framelane 的协议</translation>
    </message>
    <message>
        <source>the other end sent a faulty message: {}</source>
        <translation>对端发送了错误的消息：{}</translation>
    </message>
    <message>
        <source>the program did not end when it was asked to, and goes on unrecorded</source>
        <translation>程序没有按要求结束，将在不录制的情况下继续运行</translation>
    </message>
    <message>
        <source>the program does not link:
{}</source>
        <translation>程序无法链接：
{}</translation>
    </message>
    <message>
        <source>the program failed ({}); the recording holds its {} calls</source>
        <translation>程序失败（{}）；录制内容包含它的 {} 次调用</translation>
    </message>
    <message>
        <source>the program overwrote the memory that it was being recorded into</source>
        <translation>程序覆盖了用于录制它的内存</translation>
    </message>
    <message>
        <source>the reader of the output has gone</source>
        <translation>输出的读取方已退出</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>the recording stops early: {}</source>
        <translation>录制提前结束：{}</translation>
    </message>
    <message>
        <source>the replay engine ran out of memory</source>
        <translation>回放引擎内存不足</translation>
    </message>
    <message>
        <source>the replay engine stopped ({}){}</source>
        <translation>回放引擎已停止（{}）{}</translation>
    </message>
    <message>
        <source>the replay runs on a software driver, though this machine has a GPU: </source>
        <translation>本机有 GPU，但回放运行在软件驱动上：</translation>
    </message>
    <message>
        <source>the run has reached its limit of {}, and lacks the times of later calls</source>
        <translation>运行已达到 {} 的上限，缺少之后调用的时间</translation>
    </message>
    <message>
        <source>the run of {} has none of the frames {}</source>
        <translation>{} 的运行不含帧 {} 中的任何一帧</translation>
    </message>
    <message>
        <source>the shader does not compile:
{}</source>
        <translation>着色器无法编译：
{}</translation>
    </message>
    <message>
        <source>the table of state lacks {}</source>
        <translation>状态表缺少 {}</translation>
    </message>
    <message>
        <source>the text names more than {} different functions</source>
        <translation>文本中出现的不同函数超过 {} 个</translation>
    </message>
    <message>
        <source>the timings contradict themselves</source>
        <translation>计时数据自相矛盾</translation>
    </message>
    <message>
        <source>the trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>the trace and the run cannot both go to {}</source>
        <translation>跟踪和运行不能都写入 {}</translation>
    </message>
    <message>
        <source>the trace changed on its way to the engine</source>
        <translation>跟踪在传给引擎的途中发生了变化</translation>
    </message>
    <message>
        <source>the trace has more than {} contexts or surfaces at once</source>
        <translation>跟踪中同时存在的上下文或表面超过 {} 个</translation>
    </message>
    <message>
        <source>the trace has more than {} objects of one kind at once</source>
        <translation>跟踪中同时存在的同类对象超过 {} 个</translation>
    </message>
    <message>
        <source>the trace holds all that was recorded, since its frames could not be cut out: {}</source>
        <translation>由于无法截取其中的帧，跟踪保留了录制的全部内容：{}</translation>
    </message>
    <message>
        <source>the trace holds only the address of its data</source>
        <translation>跟踪只保存了其数据的地址</translation>
    </message>
    <message>
        <source>the trace is cut short after call {}; everything before the cut is used</source>
        <translation>跟踪在调用 {} 之后被截断；使用截断之前的全部内容</translation>
    </message>
    <message>
        <source>the trace is larger than the engine&apos;s cache of {}; raise FRAMELANE_CACHE_MIB there</source>
        <translation>跟踪大于引擎的缓存（{}）；请在那里调高 FRAMELANE_CACHE_MIB</translation>
    </message>
    <message>
        <source>the trace is unreadable after call {} ({}); everything before that is used</source>
        <translation>跟踪在调用 {} 之后无法读取（{}）；使用此前的全部内容</translation>
    </message>
    <message>
        <source>the trace lacks its offset into the query buffer</source>
        <translation>跟踪缺少它在查询缓冲中的偏移</translation>
    </message>
    <message>
        <source>the trace lacks the names that it made</source>
        <translation>跟踪缺少它所生成的名称</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>there are more than {} different functions</source>
        <translation>不同的函数超过 {} 个</translation>
    </message>
    <message>
        <source>there is no context {} with calls; contexts count from 1</source>
        <translation>没有含调用的上下文 {}；上下文从 1 开始计数</translation>
    </message>
    <message>
        <source>there is no folder &quot;{}&quot; to start in</source>
        <translation>没有可作为启动目录的文件夹“{}”</translation>
    </message>
    <message>
        <source>there is no picture to read at this call</source>
        <translation>此调用处没有可读取的图像</translation>
    </message>
    <message>
        <source>there is no pixel {},{}: the target has {}x{}</source>
        <translation>没有像素 {},{}：目标的尺寸为 {}x{}</translation>
    </message>
    <message>
        <source>there is no program &quot;{}&quot; to run</source>
        <translation>没有可运行的程序“{}”</translation>
    </message>
    <message>
        <source>there is no state to read at call {}: no context is current, or a display list is being compiled</source>
        <translation>调用 {} 处没有可读取的状态：没有当前上下文，或正在编译显示列表</translation>
    </message>
    <message>
        <source>there is no working device &quot;{}&quot;; `framelane-cli doctor` lists the devices</source>
        <translation>没有可用的设备“{}”；`framelane-cli doctor` 会列出设备</translation>
    </message>
    <message>
        <source>there is no {} {}: the trace has {}, counted from 0</source>
        <translation>没有 {} {}：跟踪共有 {} 个，从 0 开始计数</translation>
    </message>
    <message>
        <source>there is nowhere to cache files: set XDG_CACHE_HOME</source>
        <translation>没有可缓存文件的位置：请设置 XDG_CACHE_HOME</translation>
    </message>
    <message>
        <source>this call draws to no framebuffer</source>
        <translation>此调用没有绘制到任何帧缓冲</translation>
    </message>
    <message>
        <source>this driver cannot copy the image in order to read it</source>
        <translation>此驱动无法复制该图像以便读取</translation>
    </message>
    <message>
        <source>this driver cannot copy {}, so each turn starts with what the last one left there</source>
        <translation>此驱动无法复制{}，因此每一轮都从上一轮留下的内容开始</translation>
    </message>
    <message>
        <source>this driver cannot read the image back</source>
        <translation>此驱动无法回读该图像</translation>
    </message>
    <message>
        <source>this driver does not load the recorded binary; record again with the program&apos;s shader cache off</source>
        <translation>此驱动无法加载录制的二进制程序；请关闭程序的着色器缓存后重新录制</translation>
    </message>
    <message>
        <source>this driver has no stencil buffer to count fragments in</source>
        <translation>此驱动没有可用于统计片段的模板缓冲</translation>
    </message>
    <message>
        <source>this driver lays out the block of {} otherwise than the recording&apos;s did</source>
        <translation>此驱动对 {} 所在块的布局与录制时的驱动不同</translation>
    </message>
    <message>
        <source>this driver puts {} at location {}, and the recording&apos;s had it at {}</source>
        <translation>此驱动把 {} 放在位置 {}，而录制时的驱动放在 {}</translation>
    </message>
    <message>
        <source>threads of the driver&apos;s</source>
        <translation>驱动的线程</translation>
    </message>
    <message>
        <source>timer queries are undefined in a multiview framebuffer, so its draws have no time; timing by isolation gives them one</source>
        <translation>计时查询在多视图帧缓冲中未定义，因此其绘制没有时间；用隔离法计时可以得到</translation>
    </message>
    <message>
        <source>values nest deeper than {}</source>
        <translation>值的嵌套深度超过 {}</translation>
    </message>
    <message>
        <source>{} gave other frames when it was replayed again</source>
        <translation>{} 再次回放时得到了不同的帧</translation>
    </message>
    <message>
        <source>{} has no GLSL source to change</source>
        <translation>{} 没有可修改的 GLSL 源码</translation>
    </message>
    <message>
        <source>{} has no GL_TIMESTAMP to use as the CPU&apos;s clock</source>
        <translation>{} 没有可用作 CPU 时钟的 GL_TIMESTAMP</translation>
    </message>
    <message>
        <source>{} has no `call` lines; it should be the output of glretrace --pcpu --pgpu --ppd, in UTF-8</source>
        <translation>{} 没有 `call` 行；它应当是 glretrace --pcpu --pgpu --ppd 的 UTF-8 输出</translation>
    </message>
    <message>
        <source>{} has no frame {}, so there is no run to save</source>
        <translation>{} 没有第 {} 帧，因此没有可保存的运行</translation>
    </message>
    <message>
        <source>{} has no timer queries, which timing by {} needs; use auto or isolated</source>
        <translation>{} 不支持计时查询，而 {} 计时需要它；请使用 auto 或 isolated</translation>
    </message>
    <message>
        <source>{} has run format version {}, from a newer Framelane; this one reads up to version {}</source>
        <translation>{} 的运行格式版本为 {}，来自更新的 Framelane；本版本最高读取版本 {}</translation>
    </message>
    <message>
        <source>{} has trace format version {}; Framelane reads versions 0 to {}</source>
        <translation>{} 的跟踪格式版本为 {}；Framelane 读取版本 0 至 {}</translation>
    </message>
    <message>
        <source>{} holds both {} and {}; unpack the one that you want</source>
        <translation>{} 同时包含 {} 和 {}；请解压需要的那个</translation>
    </message>
    <message>
        <source>{} holds no calls</source>
        <translation>{} 不含任何调用</translation>
    </message>
    <message>
        <source>{} holds no timed call</source>
        <translation>{} 不含已计时的调用</translation>
    </message>
    <message>
        <source>{} is a Direct3D trace; Framelane profiles OpenGL and OpenGL ES</source>
        <translation>{} 是 Direct3D 跟踪；Framelane 分析的是 OpenGL 和 OpenGL ES</translation>
    </message>
    <message>
        <source>{} is a timed trace of revision {}, from a newer Framelane</source>
        <translation>{} 是修订版 {} 的带计时跟踪，来自更新的 Framelane</translation>
    </message>
    <message>
        <source>{} is a trace with no timings; first run: framelane-cli profile TRACE -o RUN.framelane</source>
        <translation>{} 是不含计时的跟踪；请先运行：framelane-cli profile TRACE -o RUN.framelane</translation>
    </message>
    <message>
        <source>{} is an archive with no trace or run that can be read{}{}</source>
        <translation>{} 是压缩包，其中没有可读取的跟踪或运行{}{}</translation>
    </message>
    <message>
        <source>{} is compressed with {}, but what it holds is not an apitrace trace</source>
        <translation>{} 用 {} 压缩，但其内容不是 apitrace 跟踪</translation>
    </message>
    <message>
        <source>{} is cut short or damaged before its first call</source>
        <translation>{} 在第一次调用之前就被截断或已损坏</translation>
    </message>
    <message>
        <source>{} is not a loopback address; use 127.0.0.1, and forward the port with ssh or adb</source>
        <translation>{} 不是回环地址；请使用 127.0.0.1，并用 ssh 或 adb 转发端口</translation>
    </message>
    <message>
        <source>{} is not a saved run; make one with: framelane-cli profile TRACE -o RUN.framelane</source>
        <translation>{} 不是已保存的运行；可这样生成：framelane-cli profile TRACE -o RUN.framelane</translation>
    </message>
    <message>
        <source>{} is not an apitrace trace in Snappy, gzip, Zstandard or Brotli</source>
        <translation>{} 不是 Snappy、gzip、Zstandard 或 Brotli 格式的 apitrace 跟踪</translation>
    </message>
    <message>
        <source>{} is not an apitrace trace: it is {}</source>
        <translation>{} 不是 apitrace 跟踪：它是{}</translation>
    </message>
    <message>
        <source>{} is not the trace that this run was made from</source>
        <translation>{} 不是生成此运行所用的跟踪</translation>
    </message>
    <message>
        <source>{} is text in UTF-16; save it as UTF-8 (in PowerShell: Out-File -Encoding utf8)</source>
        <translation>{} 是 UTF-16 文本；请另存为 UTF-8（在 PowerShell 中：Out-File -Encoding utf8）</translation>
    </message>
    <message>
        <source>{} is the input; choose another name for the output</source>
        <translation>{} 是输入文件；请为输出另选名称</translation>
    </message>
    <message>
        <source>{} is wrapped in more than {} archives</source>
        <translation>{} 被嵌套在超过 {} 层压缩包中</translation>
    </message>
    <message>
        <source>{} of the {} frames have no `call` line, so their times are unknown</source>
        <translation>有 {} 帧（共 {} 帧）没有 `call` 行，因此其时间未知</translation>
    </message>
    <message>
        <source>{} texture on unit {}</source>
        <translation>{} 纹理（单元 {}）</translation>
    </message>
    <message>
        <source>{} unpacks to more than the cache&apos;s {}; unpack it yourself, or raise FRAMELANE_CACHE_MIB</source>
        <translation>{} 解压后超过缓存的 {}；请自行解压，或调高 FRAMELANE_CACHE_MIB</translation>
    </message>
    <message>
        <source>{} was not recorded: {}</source>
        <translation>{} 未被录制：{}</translation>
    </message>
    <message>
        <source>{} {} are over the limit of {}</source>
        <translation>{} {}超过了 {} 的上限</translation>
    </message>
    <message>
        <source>{}; the recording up to there is kept</source>
        <translation>{}；此前的录制内容已保留</translation>
    </message>
    <message>
        <source>the connection to the engine was lost{}</source>
        <translation>与引擎的连接已断开{}</translation>
    </message>
    <message>
        <source>the connection to the engine was refused{}</source>
        <translation>与引擎的连接被拒绝{}</translation>
    </message>
    <message>
        <source>{} was cut short while it was in use; open it again</source>
        <translation>{} 在使用期间被截断；请重新打开</translation>
    </message>
    <message>
        <source>{} was written over while it was in use; open it again</source>
        <translation>{} 在使用期间被覆盖；请重新打开</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>the driver cannot make a {}x{} window (EGL error {:#x})</source>
        <translation>驱动无法创建 {}x{} 的窗口（EGL 错误 {:#x}）</translation>
    </message>
    <message>
        <source>the driver has no sRGB window, so a linear one stands in</source>
        <translation>驱动没有 sRGB 窗口，因此改用线性窗口</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is neither ssh://[user@]host[:port][/folder] nor tcp://127.0.0.1:port</source>
        <translation>“{}”既不是 ssh://[user@]host[:port][/folder]，也不是 tcp://127.0.0.1:port</translation>
    </message>
    <message>
        <source>{} has another version of Framelane. Copy the portable package there, which `./dev portable` makes: {}; then use the address {}</source>
        <translation>{} 上的 Framelane 版本不同。请将 `./dev portable` 生成的便携包复制过去：{}；然后使用地址 {}</translation>
    </message>
    <message>
        <source>{} has no Framelane. Copy the portable package there, which `./dev portable` makes: {}; then use the address {}</source>
        <translation>{} 上没有 Framelane。请将 `./dev portable` 生成的便携包复制过去：{}；然后使用地址 {}</translation>
    </message>
    <message>
        <source>the driver gives other bindless handles than the recording&apos;s, so those inside buffers are wrong</source>
        <translation>驱动程序给出的无绑定句柄与录制时不同，因此缓冲区中的句柄是错误的</translation>
    </message>
</context>
<context>
    <name>ExperimentTarget</name>
    <message>
        <source>the pass “%1”</source>
        <translation>通道“%1”</translation>
    </message>
    <message>
        <source>the debug group “%1”</source>
        <translation>调试组“%1”</translation>
    </message>
    <message>
        <source>the draws of calls %1–%2</source>
        <translation>调用 %1–%2 的绘制</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>%1 selected draws</source>
        <translation>选中的 %1 次绘制</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Frame {frame} took {frameTime}, against {usualFrameTime} around it.</source>
        <translation>第 {frame} 帧耗时 {frameTime}，而邻近帧为 {usualFrameTime}。</translation>
    </message>
    <message>
        <source>{function} (call {number})</source>
        <translation>{function}（调用 {number}）</translation>
    </message>
    <message>
        <source>Frames {firstFrame} to {lastFrame} compile shaders during play.</source>
        <translation>第 {firstFrame} 至 {lastFrame} 帧在游戏过程中编译着色器。</translation>
    </message>
    <message>
        <source>Frame {frame} compiles shaders during play.</source>
        <translation>第 {frame} 帧在游戏过程中编译着色器。</translation>
    </message>
    <message>
        <source>While loading, frames {firstFrame} to {lastFrame} were slow; frame {frame} took {frameTime}.</source>
        <translation>加载期间第 {firstFrame} 至 {lastFrame} 帧较慢；第 {frame} 帧耗时 {frameTime}。</translation>
    </message>
    <message>
        <source>While loading, frame {frame} took {frameTime}.</source>
        <translation>加载期间第 {frame} 帧耗时 {frameTime}。</translation>
    </message>
    <message>
        <source>Frames {firstFrame} to {lastFrame} were slow; frame {frame} took {frameTime}, against {usualFrameTime} around them.</source>
        <translation>第 {firstFrame} 至 {lastFrame} 帧较慢；第 {frame} 帧耗时 {frameTime}，前后各帧为 {usualFrameTime}。</translation>
    </message>
    <message>
        <source>Spread the extra work over several frames.</source>
        <translation>请把额外的工作分摊到多帧。</translation>
    </message>
    <message>
        <source>It has {amount} draws, against {usualAmount}; the costliest call is {call}.</source>
        <translation>它有 {amount} 次绘制，通常为 {usualAmount} 次；开销最大的调用是 {call}。</translation>
    </message>
    <message>
        <source>It draws {amount} pixels, against {usualAmount}; the costliest call is {call}.</source>
        <translation>它绘制了 {amount} 个像素，通常为 {usualAmount} 个；开销最大的调用是 {call}。</translation>
    </message>
    <message>
        <source>Look for overdraw.</source>
        <translation>请检查过度绘制。</translation>
    </message>
    <message>
        <source>It draws {amount} vertices, against {usualAmount}; the costliest call is {call}.</source>
        <translation>它绘制了 {amount} 个顶点，通常为 {usualAmount} 个；开销最大的调用是 {call}。</translation>
    </message>
    <message>
        <source>Cull more, or lower the detail.</source>
        <translation>请加强剔除或降低细节。</translation>
    </message>
    <message>
        <source>It makes {amount} calls, against {usualAmount}; the costliest is {call}.</source>
        <translation>它发出 {amount} 次调用，通常为 {usualAmount} 次；开销最大的是 {call}。</translation>
    </message>
    <message>
        <source>Its draws took {time} on the GPU, against {usualTime}; the costliest is {call}.</source>
        <translation>它的绘制在 GPU 上耗时 {time}，通常为 {usualTime}；开销最大的是 {call}。</translation>
    </message>
    <message>
        <source>Look at what its shader is given in this frame.</source>
        <translation>请查看它的着色器在这一帧得到的输入。</translation>
    </message>
    <message>
        <source>{call} took {time}, where draws like it take {usualTime}: probably a stall, not an expensive shader.</source>
        <translation>{call} 耗时 {time}，同类绘制只需 {usualTime}：很可能是停顿，而不是着色器开销大。</translation>
    </message>
    <message>
        <source>{call} waited {time} for the GPU, more than the draws account for: probably other work on the machine.</source>
        <translation>{call} 等待 GPU {time}，超出了各次绘制的耗时：很可能是机器上有其他任务。</translation>
    </message>
    <message>
        <source>The driver spent {time} in {call}, for a reason that the trace does not show.</source>
        <translation>驱动在 {call} 中耗时 {time}，跟踪文件未显示原因。</translation>
    </message>
    <message>
        <source>The extra time is spread over many calls; the longest is {call}, at {time}.</source>
        <translation>多出的时间分散在许多调用中；最长的是 {call}，耗时 {time}。</translation>
    </message>
    <message>
        <source>Draws held the driver up for {time}, most at {call}, far longer than their like: it probably compiled shaders again for other state.</source>
        <translation>绘制占用驱动 {time}，主要在 {call}，远长于同类绘制：驱动很可能为另一种状态重新编译了着色器。</translation>
    </message>
    <message>
        <source>Draw once with that state while loading.</source>
        <translation>请在加载时用该状态绘制一次。</translation>
    </message>
    <message>
        <source>Compiling shaders took {time}, most at {call}, the first draw of {program}.</source>
        <translation>编译着色器耗时 {time}，主要在 {call}，即 {program} 的首次绘制。</translation>
    </message>
    <message>
        <source>Draw once with it while loading.</source>
        <translation>请在加载时用它绘制一次。</translation>
    </message>
    <message>
        <source>Compiling shaders took {time}, most in {call}.</source>
        <translation>编译着色器耗时 {time}，主要在 {call}。</translation>
    </message>
    <message>
        <source>Build the program while loading.</source>
        <translation>请在加载时构建该程序。</translation>
    </message>
    <message>
        <source>Uploads took {time}, most in {call}, which moves {bytes}.</source>
        <translation>上传耗时 {time}，主要在 {call}，它传输 {bytes}。</translation>
    </message>
    <message>
        <source>Upload earlier, or in smaller pieces.</source>
        <translation>请提前上传，或分成小块上传。</translation>
    </message>
    <message>
        <source>Uploads and allocations took {time}, most in {call}.</source>
        <translation>上传和分配耗时 {time}，主要在 {call}。</translation>
    </message>
    <message>
        <source>Make them earlier, or spread them over several frames.</source>
        <translation>请提前进行，或分摊到多帧。</translation>
    </message>
    <message>
        <source>Reading back took {time}, most in {call}.</source>
        <translation>回读耗时 {time}，主要在 {call}。</translation>
    </message>
    <message>
        <source>Read into a pixel buffer, and fetch it a frame later.</source>
        <translation>请读入像素缓冲区，并在下一帧再取。</translation>
    </message>
    <message>
        <source>Waiting for the GPU took {time}, most in {call}.</source>
        <translation>等待 GPU 耗时 {time}，主要在 {call}。</translation>
    </message>
    <message>
        <source>Wait a frame later, or use another buffer meanwhile.</source>
        <translation>请晚一帧再等待，或在此期间使用另一个缓冲区。</translation>
    </message>
    <message>
        <source>Loop the frame to see whether it recurs.</source>
        <translation>请循环该帧，看它是否再次出现。</translation>
    </message>
    <message>
        <source>The driver&apos;s shader cache can hide most of that cost; profile with a cold cache to see all of it.</source>
        <translation>驱动的着色器缓存可能掩盖大部分开销；用冷缓存分析可看到全部开销。</translation>
    </message>
    <message>
        <source>{call} waited {time} for the window system to take a frame.</source>
        <translation>{call} 等待窗口系统接收一帧，耗时 {time}。</translation>
    </message>
    <message>
        <source>The program&apos;s own code took {time}, against {usualTime}, in many gaps between its calls.</source>
        <translation>程序自身的代码耗时 {time}（通常为 {usualTime}），分散在调用之间的许多间隙中。</translation>
    </message>
    <message>
        <source>Look at that code with a CPU profiler.</source>
        <translation>请用 CPU 分析器检查这段代码。</translation>
    </message>
    <message>
        <source>The program made no call for {gap} before {call}, and its thread was not running for most of that time.</source>
        <translation>在 {call} 之前，程序有 {gap} 没有调用，且其线程在大部分时间里没有运行。</translation>
    </message>
    <message>
        <source>Unless it was idle, look for a file, a lock or another thread that it waited for.</source>
        <translation>如果它并非空闲，请查找它所等待的文件、锁或其他线程。</translation>
    </message>
    <message>
        <source>The program&apos;s own code ran for {gap} before {call}.</source>
        <translation>在 {call} 之前，程序自身的代码运行了 {gap}。</translation>
    </message>
    <message>
        <source>That call&apos;s backtrace shows where the gap ended.</source>
        <translation>该调用的调用栈显示了间隙结束的位置。</translation>
    </message>
    <message>
        <source>The debug group &quot;{name}&quot; takes {time}</source>
        <translation>调试组“{name}”耗时 {time}</translation>
    </message>
    <message>
        <source>The pass &quot;{name}&quot; takes {time}</source>
        <translation>通道“{name}”耗时 {time}</translation>
    </message>
    <message>
        <source>Drawing with &quot;{name}&quot; takes {time}</source>
        <translation>使用“{name}”绘制耗时 {time}</translation>
    </message>
    <message>
        <source>The frame takes {time}</source>
        <translation>该帧耗时 {time}</translation>
    </message>
    <message>
        <source>It is limited by its fragment shading.</source>
        <translation>瓶颈是片段着色。</translation>
    </message>
    <message>
        <source>It is limited by its texture fetches.</source>
        <translation>瓶颈是纹理读取。</translation>
    </message>
    <message>
        <source>It is limited by filling and blending its pixels.</source>
        <translation>瓶颈是像素的填充与混合。</translation>
    </message>
    <message>
        <source>It is limited by its vertices.</source>
        <translation>瓶颈是顶点。</translation>
    </message>
    <message>
        <source>It is limited by the cost of its calls.</source>
        <translation>瓶颈是调用本身的开销。</translation>
    </message>
    <message>
        <source>No single limit stands out from the noise.</source>
        <translation>没有哪个瓶颈明显超出噪声。</translation>
    </message>
    <message>
        <source>With a trivial fragment shader the frame takes {gain} less.</source>
        <translation>使用极简片段着色器时，该帧可少用 {gain}。</translation>
    </message>
    <message>
        <source>With tiny textures the frame takes {gain} less.</source>
        <translation>使用极小纹理时，该帧可少用 {gain}。</translation>
    </message>
    <message>
        <source>Without it the frame takes {gain} less.</source>
        <translation>去掉它，该帧可少用 {gain}。</translation>
    </message>
    <message>
        <source>Calls that set state to what it already is: {count}.</source>
        <translation>把状态设为原值的调用：{count}。</translation>
    </message>
    <message>
        <source>Draws that touch no pixel: {count}.</source>
        <translation>未触及任何像素的绘制：{count}。</translation>
    </message>
    <message>
        <source>Uploads that are replaced before anything reads them: {count}, with {bytes}.</source>
        <translation>在被读取前就被替换的上传：{count}，共 {bytes}。</translation>
    </message>
    <message>
        <source>Uploads that repeat the bytes that are already there: {count}, with {bytes}.</source>
        <translation>重复已有字节的上传：{count}，共 {bytes}。</translation>
    </message>
    <message>
        <source>Draws and clears whose results are replaced before anything uses them: {count}.</source>
        <translation>结果在被使用前就被替换的绘制和清除：{count}。</translation>
    </message>
    <message>
        <source>Texture {name} is drawn at less than half its size, and has no mipmaps.</source>
        <translation>纹理 {name} 以不到一半的尺寸绘制，且没有 mipmap。</translation>
    </message>
    <message>
        <source>Small draws in runs that could each be one, since only uniforms and matrices change: {count}.</source>
        <translation>仅 uniform 和矩阵不同、可以合并的连续小绘制：{count}。</translation>
    </message>
    <message>
        <source>Calls that wait for the GPU to finish work of this frame: {count}.</source>
        <translation>等待 GPU 完成本帧工作的调用：{count}。</translation>
    </message>
    <message>
        <source>Calls that compile or link shaders during play: {count}.</source>
        <translation>运行期间编译或链接着色器的调用：{count}。</translation>
    </message>
    <message>
        <source>Passes that return to a framebuffer, which a tiling GPU must store and load again: {count}.</source>
        <translation>回到先前帧缓冲、使分块 GPU 必须存储并重新加载的通道：{count}。</translation>
    </message>
    <message>
        <source>Framebuffers that are neither cleared nor invalidated, so a tiling GPU must load them: {count}.</source>
        <translation>既未清除也未失效、分块 GPU 必须加载的帧缓冲：{count}。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source> (draws: {draws}, vertices: {vertices}, pixels: {pixels}).</source>
        <translation>（绘制：{draws}，顶点：{vertices}，像素：{pixels}）。</translation>
    </message>
    <message>
        <source>Without them the frame takes {gain} less.</source>
        <translation>去掉它们，该帧可少用 {gain}。</translation>
    </message>
    <message>
        <source>Leaving them out gains nothing beyond the noise of {margin}.</source>
        <translation>省略它们的收益不超过 {margin} 的噪声。</translation>
    </message>
    <message>
        <source>The picture stays the same.</source>
        <translation>画面保持不变。</translation>
    </message>
    <message>
        <source>The driver spent {time} in {call}, where it drew the glBegin…glEnd blocks before: perhaps it compiled shaders for new fixed-function state.</source>
        <translation>驱动在 {call} 中耗时 {time}，它在此绘制之前的 glBegin…glEnd 块：也许是在为新的固定管线状态编译着色器。</translation>
    </message>
    <message>
        <source>Calls after glBegin…glEnd blocks held the driver up for {time}, most in {call}: it probably compiled shaders for new fixed-function state.</source>
        <translation>glBegin…glEnd 块之后的调用使驱动停顿了 {time}，主要在 {call}：很可能是在为新的固定管线状态编译着色器。</translation>
    </message>
    <message>
        <source>What a change would gain is lost in the noise of {margin}.</source>
        <translation>更改带来的收益淹没在 {margin} 的噪声中。</translation>
    </message>
    <message>
        <source>{call} waited {time} for the GPU. The draws have not been timed one by one.</source>
        <translation>{call} 等待 GPU {time}。各次绘制尚未单独计时。</translation>
    </message>
    <message>
        <source>Explain the frame to see whether one of them is the cause.</source>
        <translation>解释该帧，看看其中是否有一次绘制是原因。</translation>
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
        <translation>驱动</translation>
    </message>
    <message>
        <source>Waiting for GPU</source>
        <translation>等待 GPU</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Display, recorder</source>
        <translation>显示、录制器</translation>
    </message>
</context>
<context>
    <name>LoopTable</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>Vertex runs</source>
        <translation>顶点调用数</translation>
    </message>
    <message>
        <source>After clipping</source>
        <translation>裁剪后</translation>
    </message>
    <message>
        <source>Fragment runs</source>
        <translation>片段调用数</translation>
    </message>
    <message>
        <source>Compute runs</source>
        <translation>计算调用数</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>ProfileTables</name>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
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
        <translation>像素</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>CPU per call</source>
        <translation>每次调用的 CPU</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Per pixel</source>
        <translation>每像素</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>linked at call %1</source>
        <translation>链接于调用 %1</translation>
    </message>
    <message>
        <source>Called from</source>
        <translation>调用自</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>发生了什么</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Not replayed</source>
        <translation>未回放</translation>
    </message>
    <message>
        <source>GL error</source>
        <translation>GL 错误</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Load and store</source>
        <translation>加载与存储</translation>
    </message>
    <message>
        <source>%1, while loading</source>
        <translation>%1（加载期间）</translation>
    </message>
    <message>
        <source>Longest work</source>
        <translation>最长工作时间</translation>
    </message>
</context>
<context>
    <name>ResourceText</name>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>颜色 %1</translation>
    </message>
    <message>
        <source>texture %1</source>
        <translation>纹理 %1</translation>
    </message>
    <message>
        <source>renderbuffer %1</source>
        <translation>渲染缓冲 %1</translation>
    </message>
    <message>
        <source>buffer %1</source>
        <translation>缓冲区 %1</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>no image</source>
        <translation>无图像</translation>
    </message>
    <message>
        <source>%1, %2 samples</source>
        <translation>%1，%2 采样</translation>
    </message>
    <message>
        <source>Unit %1</source>
        <translation>单元 %1</translation>
    </message>
</context>
<context>
    <name>ScenePainter</name>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>CPU, thread %1</source>
        <translation>CPU，线程 %1</translation>
    </message>
    <message>
        <source>Debug groups</source>
        <translation>调试组</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>渲染通道</translation>
    </message>
    <message>
        <source>GPU, raw</source>
        <translation>GPU，原始值</translation>
    </message>
    <message>
        <source>GPU, estimated</source>
        <translation>GPU，估计值</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, pinned</source>
        <translation>%1，已固定</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>readback</source>
        <translation>回读</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>compile</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Zoom in for raw</source>
        <translation>放大以查看原始值</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>休眠</translation>
    </message>
    <message>
        <source>own code</source>
        <translation>自身代码</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>Calls, thread %1</source>
        <translation>调用，线程 %1</translation>
    </message>
    <message>
        <source>GPU, submissions</source>
        <translation>GPU，提交</translation>
    </message>
    <message>
        <source>Frames on the GPU</source>
        <translation>GPU 上的帧</translation>
    </message>
    <message>
        <source>estimated start</source>
        <translation>估计的开始时间</translation>
    </message>
    <message>
        <source>frame %1 (this context&apos;s frame %2)</source>
        <translation>第 %1 帧（此上下文的第 %2 帧）</translation>
    </message>
    <message>
        <source>other calls</source>
        <translation>其他调用</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The picture is of frame %1.</source>
        <translation>图像来自第 %1 帧。</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The recorded run</source>
        <translation>录制的运行</translation>
    </message>
    <message>
        <source>The replayed run</source>
        <translation>回放的运行</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Time of a frame</source>
        <translation>每帧时间</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>第 99 百分位</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>%1 of the frames</source>
        <translation>%1 的帧</translation>
    </message>
    <message>
        <source>Bound by</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Worst findings</source>
        <translation>最严重的发现</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Why it is slow</source>
        <translation>变慢的原因</translation>
    </message>
    <message>
        <source>Pass %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Debug group %1</source>
        <translation>调试组 %1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>GPU time of its draws</source>
        <translation>其绘制的 GPU 时间</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Loading and storing its target</source>
        <translation>加载和存储其目标</translation>
    </message>
    <message>
        <source>The measured %1</source>
        <translation>测量的 %1</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The program&apos;s own code</source>
        <translation>程序自身的代码</translation>
    </message>
    <message>
        <source>The driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Waiting for the GPU</source>
        <translation>等待 GPU</translation>
    </message>
    <message>
        <source>Waiting for the display</source>
        <translation>等待显示</translation>
    </message>
    <message>
        <source>The recorder</source>
        <translation>录制器</translation>
    </message>
    <message>
        <source>Where its time went</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Costliest passes</source>
        <translation>开销最大的通道</translation>
    </message>
    <message>
        <source>Costliest draws</source>
        <translation>开销最大的绘制</translation>
    </message>
    <message>
        <source>Costliest programs on the GPU</source>
        <translation>GPU 上开销最大的程序</translation>
    </message>
    <message>
        <source>Frames per second in the slowest 1%</source>
        <translation>最慢 1% 的每秒帧数</translation>
    </message>
    <message>
        <source>Other contexts, which a replay takes in turn</source>
        <translation>其他上下文（回放时轮流执行）</translation>
    </message>
    <message>
        <source>Loading frames, left out below</source>
        <translation>加载帧（不计入下列数据）</translation>
    </message>
    <message>
        <source>On the timeline, but not in its time</source>
        <translation>显示在时间轴上，但不计入其时间</translation>
    </message>
    <message>
        <source>The replay&apos;s own work</source>
        <translation>回放自身的开销</translation>
    </message>
    <message>
        <source>Draws, clears and copies</source>
        <translation>绘制、清除和复制</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>program %1</source>
        <translation>程序 %1</translation>
    </message>
    <message>
        <source>pipeline %1</source>
        <translation>管线 %1</translation>
    </message>
    <message>
        <source>assembly program %1</source>
        <translation>汇编程序 %1</translation>
    </message>
    <message>
        <source>fixed function %1</source>
        <translation>固定功能 %1</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Tessellation control</source>
        <translation>细分控制</translation>
    </message>
    <message>
        <source>Tessellation evaluation</source>
        <translation>细分求值</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Context %1</source>
        <translation>上下文 %1</translation>
    </message>
    <message>
        <source>No context</source>
        <translation>无上下文</translation>
    </message>
    <message>
        <source>chosen by a self-test</source>
        <translation>由自检选定</translation>
    </message>
    <message>
        <source>Discarded: the driver&apos;s result was void or impossible</source>
        <translation>已丢弃：驱动的结果无效或不可能</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>Shader compile</source>
        <translation>着色器编译</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>上传</translation>
    </message>
    <message>
        <source>Readback</source>
        <translation>回读</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>More work</source>
        <translation>工作量增加</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>原因不明</translation>
    </message>
    <message>
        <source>Probable stall</source>
        <translation>疑似停顿</translation>
    </message>
    <message>
        <source>Sending the trace</source>
        <translation>正在发送跟踪</translation>
    </message>
    <message>
        <source>Reading the trace</source>
        <translation>正在读取跟踪</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在回放</translation>
    </message>
    <message>
        <source>Timing each draw</source>
        <translation>正在为每次绘制计时</translation>
    </message>
    <message>
        <source>Replaying to the frame</source>
        <translation>正在回放至该帧</translation>
    </message>
    <message>
        <source>Checking the pictures</source>
        <translation>正在检查画面</translation>
    </message>
    <message>
        <source>clocks ±%1</source>
        <translation>时钟 ±%1</translation>
    </message>
    <message>
        <source>This needs the trace. Use File › Locate Trace.</source>
        <translation>这需要跟踪文件。请使用“文件 › 定位跟踪”。</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>Waited %1 only in replay, which runs ahead of where the program was</source>
        <translation>仅在回放中等待了 %1，因为回放跑在原程序前面</translation>
    </message>
    <message>
        <source>Waited %1 for the GPU to finish an earlier frame</source>
        <translation>等待 GPU 完成较早的一帧 %1</translation>
    </message>
    <message>
        <source>Waited %1 for the GPU</source>
        <translation>等待 GPU %1</translation>
    </message>
    <message>
        <source>Waited %1 for the display</source>
        <translation>等待显示 %1</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>驱动</translation>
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
        <translation>应用程序</translation>
    </message>
    <message>
        <source>display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>已录制</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Scissor to one pixel</source>
        <translation>裁剪到一个像素</translation>
    </message>
    <message>
        <source>Trivial fragment shader</source>
        <translation>极简片段着色器</translation>
    </message>
    <message>
        <source>2×2 textures</source>
        <translation>2×2 纹理</translation>
    </message>
    <message>
        <source>Edited shader</source>
        <translation>编辑后的着色器</translation>
    </message>
    <message>
        <source>The change makes no difference beyond the noise of %1.</source>
        <translation>此更改的差异未超出 %1 的噪声。</translation>
    </message>
    <message>
        <source>The change saves %1 (%2) a turn: %3.</source>
        <translation>此更改每轮节省 %1（%2）：%3。</translation>
    </message>
    <message>
        <source>The change costs %1 (%2) a turn: %3.</source>
        <translation>此更改每轮多耗 %1（%2）：%3。</translation>
    </message>
    <message>
        <source>Explaining the frame</source>
        <translation>正在解释该帧</translation>
    </message>
    <message>
        <source>It waits for the fence of call %1 (%2)</source>
        <translation>它等待调用 %1（%2）的栅栏</translation>
    </message>
    <message>
        <source>The work that it waits for ends with call %1 (%2)</source>
        <translation>它等待的工作结束于调用 %1（%2）</translation>
    </message>
    <message>
        <source>Its pixels were not counted</source>
        <translation>未统计其像素</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 个像素</translation>
    </message>
    <message>
        <source>%1 per pixel</source>
        <translation>每像素 %1</translation>
    </message>
    <message>
        <source>window %1×%2</source>
        <translation>窗口 %1×%2</translation>
    </message>
    <message>
        <source>window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>draws nothing</source>
        <translation>不绘制</translation>
    </message>
    <message>
        <source>off screen</source>
        <translation>离屏</translation>
    </message>
    <message>
        <source>It shares no objects.</source>
        <translation>它不共享对象。</translation>
    </message>
    <message>
        <source>It shares objects with: %1</source>
        <translation>与其共享对象的有：%1</translation>
    </message>
    <message>
        <source>GPU times from the driver</source>
        <translation>GPU 时间来自驱动</translation>
    </message>
    <message>
        <source>GPU durations from the driver</source>
        <translation>GPU 耗时来自驱动</translation>
    </message>
    <message>
        <source>GPU times estimated</source>
        <translation>GPU 时间为估计值</translation>
    </message>
    <message>
        <source>The driver&apos;s timers say when each draw began, and how long it took.</source>
        <translation>驱动的计时器给出每次绘制的开始时间和耗时。</translation>
    </message>
    <message>
        <source>The driver&apos;s timers say how long each draw took, but not when. The draws are placed one after the other.</source>
        <translation>驱动的计时器给出每次绘制的耗时，但不给出开始时间。绘制按顺序依次排列。</translation>
    </message>
    <message>
        <source>The driver cannot time single draws. A second replay waits for each, and its times are fitted into those of the undisturbed frames.</source>
        <translation>驱动无法为单次绘制计时。第二次回放会等待每次绘制，再把所得时间拟合到未受干扰的帧中。</translation>
    </message>
    <message>
        <source>Measured by the driver</source>
        <translation>由驱动测得</translation>
    </message>
    <message>
        <source>Its duration was measured, and its start inferred</source>
        <translation>耗时为测量值，开始时间为推算值</translation>
    </message>
    <message>
        <source>Estimated from a second replay, where it took %1 by itself</source>
        <translation>根据第二次回放估计，当时它单独耗时 %1</translation>
    </message>
    <message>
        <source>Going through the draws</source>
        <translation>正在遍历绘制</translation>
    </message>
    <message>
        <source>The picture stays the same.</source>
        <translation>画面保持不变。</translation>
    </message>
    <message>
        <source>It changes %1 of the pixels.</source>
        <translation>它改变了 %1 的像素。</translation>
    </message>
</context>
<context>
    <name>Tooltips</name>
    <message>
        <source>Work was under way, but this time belongs to no timed draw</source>
        <translation>当时有工作在进行，但这段时间不属于任何已计时的绘制</translation>
    </message>
    <message>
        <source>Draws: %1, GPU %2</source>
        <translation>绘制：%1，GPU %2</translation>
    </message>
    <message>
        <source>The longest of %1 here:</source>
        <translation>此处 %1 个中最长的：</translation>
    </message>
    <message>
        <source>%1, call %2, frame %3</source>
        <translation>%1，调用 %2，第 %3 帧</translation>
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
        <translation>瓶颈：%1</translation>
    </message>
    <message>
        <source>Calls: %1, draws: %2</source>
        <translation>调用：%1，绘制：%2</translation>
    </message>
    <message>
        <source>Replay&apos;s memory: %1</source>
        <translation>回放内存：%1</translation>
    </message>
    <message>
        <source>Loads, stores and resolves: %1</source>
        <translation>加载、存储和解析：%1</translation>
    </message>
    <message>
        <source>Frame %1: %2</source>
        <translation>第 %1 帧：%2</translation>
    </message>
    <message>
        <source>CPU %1, and %2 waiting for the GPU</source>
        <translation>CPU %1，另有 %2 等待 GPU</translation>
    </message>
    <message>
        <source>The program&apos;s own code takes %1 of the time here</source>
        <translation>此处程序自身的代码占 %1 的时间</translation>
    </message>
    <message>
        <source>The program&apos;s own time before %1, call %2: %3</source>
        <translation>%1（调用 %2）之前程序自身的时间：%3</translation>
    </message>
    <message>
        <source>Its thread was not running for %1 of that</source>
        <translation>其中线程有 %1 没有运行</translation>
    </message>
    <message>
        <source>Application %1, driver %2, recorder %3</source>
        <translation>应用程序 %1，驱动 %2，录制 %3</translation>
    </message>
    <message>
        <source>Waiting %1 for the GPU, and %2 for the display</source>
        <translation>等待 GPU %1，等待显示 %2</translation>
    </message>
    <message>
        <source>Only the times of this frame were kept, and not its %1 calls</source>
        <translation>此帧只保留了时间，未保留其 %1 次调用</translation>
    </message>
    <message>
        <source>From flush to completion: %1</source>
        <translation>从刷新到完成：%1</translation>
    </message>
    <message>
        <source>%1 in frame %2: %3</source>
        <translation>第 %2 帧的%1：%3</translation>
    </message>
    <message>
        <source>A bar with a cut corner was not timed where it ran.</source>
        <translation>缺角的条不是在其实际运行处计时的。</translation>
    </message>
    <message>
        <source>Draws: %1</source>
        <translation>绘制：%1</translation>
    </message>
</context>
<context>
    <name>framelane::Activities</name>
    <message>
        <source>Activities</source>
        <translation>活动</translation>
    </message>
</context>
<context>
    <name>framelane::Banner</name>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>framelane::BookmarksPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Edit the note…</source>
        <translation>编辑备注…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Press B in the timeline to mark a place.</source>
        <translation>在时间线中按 B 标记位置。</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>framelane::ComparePanel</name>
    <message>
        <source>What to compare</source>
        <translation>比较内容</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Outcome of the comparison</source>
        <translation>比较结果</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Frame times of both runs</source>
        <translation>两次运行的帧时间</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比较对象…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Choose a saved run of this trace on another driver, or of another build of the program.</source>
        <translation>请选择此跟踪在另一驱动上的已保存运行，或该程序另一版本的运行。</translation>
    </message>
    <message>
        <source>A frame took %1 in %2, and takes %3 here: %4.</source>
        <translation>一帧在 %2 中耗时 %1，此处耗时 %3：%4。</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>only in this run</source>
        <translation>仅在本次运行中</translation>
    </message>
    <message>
        <source>only in the other run</source>
        <translation>仅在另一次运行中</translation>
    </message>
    <message>
        <source>too few frames to tell</source>
        <translation>帧数太少，无法判断</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>在噪声范围内</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Frames to compare</source>
        <translation>要比较的帧</translation>
    </message>
    <message>
        <source>All frames of play</source>
        <translation>游戏中的所有帧</translation>
    </message>
    <message>
        <source>Compare drivers…</source>
        <translation>比较驱动…</translation>
    </message>
    <message>
        <source>the run before</source>
        <translation>之前的运行</translation>
    </message>
    <message>
        <source>These runs are of different programs.</source>
        <translation>这两次运行来自不同的程序。</translation>
    </message>
    <message>
        <source>Only one of the runs had a cold shader cache, which alone changes the frames that compile.</source>
        <translation>只有一次运行使用了冷着色器缓存，仅此一项就会改变发生编译的帧。</translation>
    </message>
    <message>
        <source>The runs were timed by different methods, which alone changes GPU times.</source>
        <translation>两次运行的计时方法不同，仅此一项就会改变 GPU 时间。</translation>
    </message>
    <message>
        <source>Frames of loading are left out: %1.</source>
        <translation>已略去加载帧：%1。</translation>
    </message>
    <message>
        <source>A run of one replay cannot tell how much the next would differ, so only changes of over %1 count; profile both with several replays to see smaller ones.</source>
        <translation>只回放一次无法得知下一次会相差多少，因此只有超过 %1 的变化才算数；两边都多次回放才能看到更小的变化。</translation>
    </message>
    <message>
        <source>The machine&apos;s cores were slower, busier or further apart during the slower run, which alone may add %1 to a frame; that counts as noise.</source>
        <translation>在较慢的那次运行中，处理器核心更慢、更繁忙或彼此相距更远，仅此一项就可能使一帧增加 %1；这部分计为噪声。</translation>
    </message>
</context>
<context>
    <name>framelane::DrawPanel</name>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Pixels that it touched</source>
        <translation>它涉及的像素</translation>
    </message>
    <message>
        <source>After the draw</source>
        <translation>绘制之后</translation>
    </message>
    <message>
        <source>Before the draw</source>
        <translation>绘制之前</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Its wireframe</source>
        <translation>其线框</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>过度绘制</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>时间花在哪里</translation>
    </message>
    <message>
        <source>Only this pass</source>
        <translation>仅此通道</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Attachments and textures</source>
        <translation>附件和纹理</translation>
    </message>
    <message>
        <source>About the picture</source>
        <translation>图像说明</translation>
    </message>
    <message>
        <source>Value under the cursor</source>
        <translation>光标处的值</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn the picture upside down, as many textures are stored</source>
        <translation>上下翻转图像，许多纹理就是这样存储的</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole picture. The wheel zooms, and dragging pans.</source>
        <translation>显示整幅图像。滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the picture, or its values</source>
        <translation>保存图像或其数值</translation>
    </message>
    <message>
        <source>The picture follows when the running replay has ended.</source>
        <translation>当前回放结束后将显示图像。</translation>
    </message>
    <message>
        <source>Replaying frame %1…</source>
        <translation>正在回放第 %1 帧…</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>帧缓冲</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>No draw of this frame has been timed.</source>
        <translation>此帧没有已计时的绘制。</translation>
    </message>
    <message>
        <source>This call has no such image.</source>
        <translation>此调用没有这样的图像。</translation>
    </message>
    <message>
        <source>Fragments for each pixel: %1 on average, %2 at most</source>
        <translation>每像素片段数：平均 %1，最多 %2</translation>
    </message>
    <message>
        <source>The draws that reach this target&apos;s pixels take %1</source>
        <translation>影响此目标像素的绘制耗时 %1</translation>
    </message>
    <message>
        <source>The window at the end of frame %1</source>
        <translation>第 %1 帧结束时的窗口</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>fragments: %1</source>
        <translation>片段：%1</translation>
    </message>
    <message>
        <source>Click a pixel of a target for the draws that cover it.</source>
        <translation>点击目标的像素可查看覆盖它的绘制。</translation>
    </message>
    <message>
        <source>Its values, for NumPy (*.npy)</source>
        <translation>其数值，供 NumPy 使用 (*.npy)</translation>
    </message>
    <message>
        <source>Save the Image</source>
        <translation>保存图像</translation>
    </message>
    <message>
        <source>The picture (*.png)</source>
        <translation>图像 (*.png)</translation>
    </message>
    <message>
        <source>Bound, but not used</source>
        <translation>已绑定但未使用</translation>
    </message>
</context>
<context>
    <name>framelane::DriversDialog</name>
    <message>
        <source>Compare Drivers</source>
        <translation>比较驱动</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Replays of each</source>
        <translation>每边回放次数</translation>
    </message>
    <message>
        <source>The trace is profiled with both sets of variables in turns, on top of the settings of Replay › Profile.</source>
        <translation>在分析设置的基础上，轮流用两组变量分析跟踪文件。</translation>
    </message>
    <message>
        <source>Until the noise is 2%</source>
        <translation>直到噪声为 2%</translation>
    </message>
    <message>
        <source>Give a variable for at least one side</source>
        <translation>请至少为一边给出一个变量</translation>
    </message>
</context>
<context>
    <name>framelane::ExplainPanel</name>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Limits of each part</source>
        <translation>各部分的瓶颈</translation>
    </message>
    <message>
        <source>What the driver says</source>
        <translation>驱动的消息</translation>
    </message>
    <message>
        <source>State of the explanation</source>
        <translation>解释的状态</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>The frame as it is</source>
        <translation>原始的帧</translation>
    </message>
    <message>
        <source>The frame with the change</source>
        <translation>更改后的帧</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>It starts when profiling has ended. Cancel that to start now.</source>
        <translation>将在分析结束后开始。取消分析可立即开始。</translation>
    </message>
    <message>
        <source>Replaying to frame %1…</source>
        <translation>正在回放到第 %1 帧…</translation>
    </message>
    <message>
        <source>Pick a frame and press Explain (E), to learn what limits it and what it wastes.</source>
        <translation>选择一帧并按“解释”(E)，了解它的瓶颈和浪费。</translation>
    </message>
    <message>
        <source>Still measuring…</source>
        <translation>仍在测量…</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>已提前停止。</translation>
    </message>
    <message>
        <source>Its limit: %1.</source>
        <translation>其瓶颈：%1。</translation>
    </message>
    <message>
        <source>After: the same</source>
        <translation>之后：相同</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Pass %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>整帧</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>瓶颈</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>First call</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>No limit stands out from the noise. If the machine was busy, try again.</source>
        <translation>没有哪种瓶颈明显高于噪声。如果机器当时很忙，请重试。</translation>
    </message>
    <message>
        <source>Its hitch of %1 does not recur when it is repeated, so the advice below will not cure that; see Findings.</source>
        <translation>重复此帧时，%1 的卡顿不再出现，因此下面的建议无法消除它；请查看“发现”。</translation>
    </message>
    <message>
        <source>After: a trivial shader draws magenta</source>
        <translation>之后：最简着色器绘制为品红色</translation>
    </message>
    <message>
        <source>Frame %1 takes %2 when it is replayed by itself.</source>
        <translation>第 %1 帧单独回放时耗时 %2。</translation>
    </message>
    <message>
        <source>In the run it took %1.</source>
        <translation>在运行中耗时 %1。</translation>
    </message>
</context>
<context>
    <name>framelane::FileCommands</name>
    <message>
        <source>Unsaved Notes</source>
        <translation>未保存的备注</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Traces and runs (*.trace *.trace.* *.framelane *.txt)</source>
        <translation>跟踪和运行 (*.trace *.trace.* *.framelane *.txt)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Keep for the next trace</source>
        <translation>保留给下一个跟踪</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Traces (*.trace *.trace.*)</source>
        <translation>跟踪 (*.trace *.trace.*)</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Runs (*.framelane *.txt)</source>
        <translation>运行 (*.framelane *.txt)</translation>
    </message>
    <message>
        <source>Save Run</source>
        <translation>保存运行</translation>
    </message>
    <message>
        <source>Export Screenshot</source>
        <translation>导出截图</translation>
    </message>
    <message>
        <source>The picture is on the clipboard</source>
        <translation>图片已复制到剪贴板</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Frames</source>
        <translation>导出帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Edited Shader</source>
        <translation>已编辑的着色器</translation>
    </message>
    <message>
        <source>Your changes to a shader are not saved anywhere. Discard them?</source>
        <translation>对着色器的修改尚未保存。要放弃吗？</translation>
    </message>
    <message>
        <source>Your bookmarks, experiments or names are not saved. Save them with this run?</source>
        <translation>书签、实验或名称尚未保存。要随此运行一起保存吗？</translation>
    </message>
    <message>
        <source>Nothing was written, because a new replay has replaced the run.</source>
        <translation>未写入任何内容，因为新的回放已替换该运行结果。</translation>
    </message>
</context>
<context>
    <name>framelane::FormDialog</name>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>NAME=VALUE, one on each line</source>
        <translation>名称=值，每行一个</translation>
    </message>
    <message>
        <source>“%1” is not NAME=VALUE</source>
        <translation>“%1”不是“名称=值”的形式</translation>
    </message>
</context>
<context>
    <name>framelane::FrameChart</name>
    <message>
        <source>Frame times</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Thumbnail</source>
        <translation>缩略图</translation>
    </message>
    <message>
        <source>The picture is of frame %1</source>
        <translation>图片为第 %1 帧</translation>
    </message>
</context>
<context>
    <name>framelane::HistogramPanel</name>
    <message>
        <source>Histogram of frame times</source>
        <translation>帧时间直方图</translation>
    </message>
    <message>
        <source>%1%: %2</source>
        <translation>%1%：%2</translation>
    </message>
    <message>
        <source>Frames: %1, from %2 to %3.</source>
        <translation>帧数：%1，从 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1 frames a second, and %2 in the slowest 1%.</source>
        <translation>每秒 %1 帧，最慢的百分之一为 %2。</translation>
    </message>
    <message>
        <source>Bound by the CPU: %1, by the GPU: %2.</source>
        <translation>CPU 瓶颈：%1，GPU 瓶颈：%2。</translation>
    </message>
    <message>
        <source>Bound by the application: %1, by the driver: %2, by the GPU: %3, by the display: %4.</source>
        <translation>应用程序瓶颈：%1，驱动瓶颈：%2，GPU 瓶颈：%3，显示瓶颈：%4。</translation>
    </message>
    <message>
        <source>Beyond the chart: %1.</source>
        <translation>超出图表：%1。</translation>
    </message>
    <message>
        <source>Frames that load are left out: %1.</source>
        <translation>已排除的加载帧：%1。</translation>
    </message>
</context>
<context>
    <name>framelane::ImageView</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>framelane::InspectController</name>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>framelane::InspectorPanel</name>
    <message>
        <source>Selected call</source>
        <translation>所选调用</translation>
    </message>
    <message>
        <source>Timing of the selected call</source>
        <translation>所选调用的计时</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Backtrace</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>%1, call %2</source>
        <translation>%1，调用 %2</translation>
    </message>
    <message>
        <source>%1, %2 of the frame&apos;s</source>
        <translation>%1，占该帧的 %2</translation>
    </message>
    <message>
        <source>Frame %1 · %2 · thread %3</source>
        <translation>第 %1 帧 · %2 · 线程 %3</translation>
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
        <translation>传输 %1</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>(result)</source>
        <translation>（返回值）</translation>
    </message>
    <message>
        <source>None was recorded for this call.</source>
        <translation>此调用没有记录。</translation>
    </message>
    <message>
        <source>The program&apos;s own time before it: %1</source>
        <translation>此前程序自身的时间：%1</translation>
    </message>
    <message>
        <source>How it was timed</source>
        <translation>计时方式</translation>
    </message>
    <message>
        <source>Also show the time that was measured, and that of the last loop</source>
        <translation>同时显示测得的时间和上次循环的时间</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>In the last loop it took %1</source>
        <translation>在上次循环中耗时 %1</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 个顶点</translation>
    </message>
</context>
<context>
    <name>framelane::LookBar</name>
    <message>
        <source>The value shown as black</source>
        <translation>显示为黑色的值</translation>
    </message>
    <message>
        <source>The value shown as white</source>
        <translation>显示为白色的值</translation>
    </message>
    <message>
        <source>Show this channel</source>
        <translation>显示此通道</translation>
    </message>
    <message>
        <source>Fit range</source>
        <translation>适应范围</translation>
    </message>
    <message>
        <source>Show the least value as black, and the greatest as white</source>
        <translation>最小值显示为黑色，最大值显示为白色</translation>
    </message>
</context>
<context>
    <name>framelane::LoopController</name>
    <message>
        <source>Looping</source>
        <translation>正在循环</translation>
    </message>
</context>
<context>
    <name>framelane::LoopPanel</name>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>What to loop</source>
        <translation>循环内容</translation>
    </message>
    <message>
        <source>the frame</source>
        <translation>该帧</translation>
    </message>
    <message>
        <source>this context&apos;s frame</source>
        <translation>此上下文的帧</translation>
    </message>
    <message>
        <source>the measured range</source>
        <translation>测量的范围</translation>
    </message>
    <message>
        <source>How long to loop</source>
        <translation>循环时长</translation>
    </message>
    <message>
        <source>until stopped</source>
        <translation>直到停止</translation>
    </message>
    <message>
        <source>until within 2%</source>
        <translation>直到误差在 2% 以内</translation>
    </message>
    <message>
        <source>for so many turns</source>
        <translation>指定轮数</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Draws to change</source>
        <translation>要更改的绘制</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>State of the loop</source>
        <translation>循环状态</translation>
    </message>
    <message>
        <source>Outcome of the experiment</source>
        <translation>实验结果</translation>
    </message>
    <message>
        <source>Looped draws</source>
        <translation>循环的绘制</translation>
    </message>
    <message>
        <source>Duration in each turn</source>
        <translation>每轮的时长</translation>
    </message>
    <message>
        <source>Picture with the change</source>
        <translation>更改后的画面</translation>
    </message>
    <message>
        <source>Start every turn from the state in which the frame began</source>
        <translation>每轮都从该帧开始时的状态开始</translation>
    </message>
    <message>
        <source>Alternate changed and unchanged turns, and measure the difference</source>
        <translation>交替运行更改和未更改的轮次，并测量差异</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>call %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>whole turn</source>
        <translation>整轮</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>The loop starts when profiling has ended. Cancel that to start now.</source>
        <translation>分析结束后开始循环。取消分析可立即开始。</translation>
    </message>
    <message>
        <source>Pick a frame and press Loop (L), to time each of its draws over many turns.</source>
        <translation>选择一帧并按“循环”(L)，即可在多轮中为其每次绘制计时。</translation>
    </message>
    <message>
        <source>Measure a range, or select a call of a context, in a profile of all frames.</source>
        <translation>请在包含所有帧的分析中测量一个范围，或选择某个上下文的调用。</translation>
    </message>
    <message>
        <source>Calls %1–%2</source>
        <translation>调用 %1–%2</translation>
    </message>
    <message>
        <source>Frame %1 of context %2</source>
        <translation>上下文 %2 的第 %1 帧</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>warming up…</source>
        <translation>正在预热…</translation>
    </message>
    <message>
        <source>replaying to it…</source>
        <translation>正在回放至该处…</translation>
    </message>
    <message>
        <source>turns: %1, after %2 to warm up</source>
        <translation>轮数：%1，此前预热 %2 轮</translation>
    </message>
    <message>
        <source>The turns do not all draw the same picture: %1 of the pixels differ from the first, so they may not time the same work.</source>
        <translation>各轮绘制的画面不完全相同：%1 的像素与第一轮不同，因此计时的可能不是同样的工作。</translation>
    </message>
    <message>
        <source>It takes 6 turns to tell a difference from noise.</source>
        <translation>需要 6 轮才能区分差异和噪声。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>the selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>its pass</source>
        <translation>其通道</translation>
    </message>
    <message>
        <source>its debug group</source>
        <translation>其调试组</translation>
    </message>
    <message>
        <source>its program</source>
        <translation>其程序</translation>
    </message>
    <message>
        <source>The hardware counters that the next loop reads for each draw</source>
        <translation>下一次循环为每次绘制读取的硬件计数器</translation>
    </message>
    <message>
        <source>Select a draw that belongs to what you want to change.</source>
        <translation>请选择属于要更改对象的一次绘制。</translation>
    </message>
    <message>
        <source>Its hitch of %1 does not recur. It was a one-time cost, the program&apos;s own code, or other work on the machine.</source>
        <translation>%1 的卡顿没有再次出现。它来自一次性开销、程序自身的代码或机器上的其他工作。</translation>
    </message>
    <message>
        <source>median %1, minimum %2, spread %3</source>
        <translation>中位数 %1，最小值 %2，离散度 %3</translation>
    </message>
</context>
<context>
    <name>framelane::MainWindow</name>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>The profile up to there is kept; to time its draws, profile the frames before it.</source>
        <translation>此前的分析结果已保留；要为其绘制计时，请只分析之前的帧。</translation>
    </message>
    <message>
        <source>The profile has no such frame or call.</source>
        <translation>分析结果中没有该帧或该调用。</translation>
    </message>
    <message>
        <source>This profile is not complete: %1</source>
        <translation>此分析不完整：%1</translation>
    </message>
    <message>
        <source>Some calls could not be replayed, so the picture may be incomplete, and the timings with it.</source>
        <translation>部分调用无法回放，因此画面和计时可能不完整。</translation>
    </message>
    <message>
        <source>This run&apos;s trace, %1, was not found, or has changed. Arguments and looping need it.</source>
        <translation>未找到本次运行的跟踪 %1，或它已更改。查看参数和循环需要它。</translation>
    </message>
    <message>
        <source>These are apitrace&apos;s times. On a tiling GPU the starts of its draws are wrong.</source>
        <translation>这些是 apitrace 的时间。在分块渲染 GPU 上，其绘制起点是错误的。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;cord…</source>
        <translation>录制(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Locate Trace…</source>
        <translation>定位跟踪(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save Run</source>
        <translation>保存运行(&amp;S)</translation>
    </message>
    <message>
        <source>Save Run &amp;As…</source>
        <translation>运行另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Compare &amp;With…</source>
        <translation>比较对象(&amp;W)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation>截图(&amp;S)…</translation>
    </message>
    <message>
        <source>Export &amp;frames…</source>
        <translation>导出帧(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation>&amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Perfetto JSON…</source>
        <translation>&amp;Perfetto JSON…</translation>
    </message>
    <message>
        <source>&amp;apitrace Text…</source>
        <translation>&amp;apitrace 文本…</translation>
    </message>
    <message>
        <source>&amp;Timed Trace…</source>
        <translation>带计时的跟踪(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Colour By</source>
        <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Kind of Call</source>
        <translation>调用类型</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Lanes by &amp;Program</source>
        <translation>按程序分道(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Raw GPU Times</source>
        <translation>原始 GPU 时间(&amp;R)</translation>
    </message>
    <message>
        <source>Conte&amp;xts</source>
        <translation>上下文(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Link the Axes</source>
        <translation>联动坐标轴(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Align GPU Work Under Its Calls</source>
        <translation>将 GPU 工作与其调用对齐(&amp;A)</translation>
    </message>
    <message>
        <source>Frame &amp;Budget…</source>
        <translation>帧预算(&amp;B)…</translation>
    </message>
    <message>
        <source>Frame Budget</source>
        <translation>帧预算</translation>
    </message>
    <message>
        <source>Frames per second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Messages</source>
        <translation>消息(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Fit the &amp;Selection</source>
        <translation>适应所选内容(&amp;S)</translation>
    </message>
    <message>
        <source>Show the &amp;Whole Run</source>
        <translation>显示整个运行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Go to Frame…</source>
        <translation>转到帧(&amp;G)…</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Previous Draw</source>
        <translation>上一次绘制</translation>
    </message>
    <message>
        <source>Next Draw</source>
        <translation>下一次绘制</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>搜索(&amp;R)</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>&amp;Measure This Frame</source>
        <translation>测量此帧(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Clear the Range, Search or Selection</source>
        <translation>清除范围、搜索或选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Profile…</source>
        <translation>分析(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rebuild Starts for a Tiler</source>
        <translation>为分块渲染 GPU 重建起点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Framelane</source>
        <translation>关于 Framelane(&amp;A)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>Go to Frame</source>
        <translation>转到帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Keys and Mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Wheel, W, S</source>
        <translation>滚轮、W、S</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>在光标处缩放</translation>
    </message>
    <message>
        <source>Right or middle drag, Shift+wheel, A, D</source>
        <translation>右键或中键拖动、Shift+滚轮、A、D</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Shift+W, S, A, D</source>
        <translation>Shift+W、S、A、D</translation>
    </message>
    <message>
        <source>Zoom and pan the GPU&apos;s axis, when it is not linked</source>
        <translation>未联动时缩放和平移 GPU 轴</translation>
    </message>
    <message>
        <source>Left drag</source>
        <translation>左键拖动</translation>
    </message>
    <message>
        <source>Measure a range, and limit the tables to it</source>
        <translation>测量一个范围，并将表格限定于此</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Zoom to a call, pass or frame</source>
        <translation>缩放到调用、渲染通道或帧</translation>
    </message>
    <message>
        <source>Click or drag a context&apos;s name</source>
        <translation>点击或拖动上下文名称</translation>
    </message>
    <message>
        <source>Collapse it, or move it</source>
        <translation>折叠或移动它</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+下方向键</translation>
    </message>
    <message>
        <source>Sort a table by the current column</source>
        <translation>按当前列排序表格</translation>
    </message>
    <message>
        <source>Copy the Timeline</source>
        <translation>复制时间线</translation>
    </message>
    <message>
        <source>Compare &amp;Drivers…</source>
        <translation>比较驱动(&amp;D)…</translation>
    </message>
    <message>
        <source>Framelane %1, a timeline profiler for OpenGL programs and their apitrace traces.

Its code is under the MIT licence. This window uses Qt Charts, and so is under the GPL, version 3.</source>
        <translation>Framelane %1，用于 OpenGL 程序及其 apitrace 跟踪文件的时间线分析器。

其代码采用 MIT 许可证。此窗口使用 Qt Charts，因此采用 GPL 第 3 版。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Lanes of C&amp;ounts</source>
        <translation>计数轨道(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>解释(&amp;E)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Context Above</source>
        <translation>上一个上下文</translation>
    </message>
    <message>
        <source>Context Below</source>
        <translation>下一个上下文</translation>
    </message>
    <message>
        <source>Look at the &amp;Draw</source>
        <translation>查看绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Search calls, arguments, programs, labels and shaders</source>
        <translation>搜索调用、参数、程序、标签和着色器</translation>
    </message>
</context>
<context>
    <name>framelane::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Outcome of the search</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>没有页面包含该内容。</translation>
    </message>
</context>
<context>
    <name>framelane::PixelList</name>
    <message>
        <source>History of the pixel</source>
        <translation>像素历史</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Value after it</source>
        <translation>之后的值</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>关闭历史</translation>
    </message>
    <message>
        <source>scissored</source>
        <translation>被裁剪</translation>
    </message>
    <message>
        <source>culled</source>
        <translation>被剔除</translation>
    </message>
    <message>
        <source>failed alpha</source>
        <translation>未通过 Alpha 测试</translation>
    </message>
    <message>
        <source>failed stencil</source>
        <translation>未通过模板测试</translation>
    </message>
    <message>
        <source>failed depth</source>
        <translation>未通过深度测试</translation>
    </message>
    <message>
        <source>passed ×%1</source>
        <translation>通过 ×%1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>Nothing in this frame covers it.</source>
        <translation>此帧中没有内容覆盖它。</translation>
    </message>
    <message>
        <source>Pixel %1, %2</source>
        <translation>像素 %1, %2</translation>
    </message>
</context>
<context>
    <name>framelane::ProfileDialog</name>
    <message>
        <source>Profile</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>All; or a set like 1,5,9-12</source>
        <translation>全部；或如 1,5,9-12 的集合</translation>
    </message>
    <message>
        <source>Replay on</source>
        <translation>回放位置</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Another machine, over ssh</source>
        <translation>另一台机器，通过 ssh</translation>
    </message>
    <message>
        <source>A forwarded port</source>
        <translation>转发的端口</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>List and test the GPUs</source>
        <translation>列出并测试 GPU</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Automatic: test the driver&apos;s timers first</source>
        <translation>自动：先测试驱动的计时器</translation>
    </message>
    <message>
        <source>Queries, as measured</source>
        <translation>查询，按实测值</translation>
    </message>
    <message>
        <source>Queries, with starts rebuilt for a tiler</source>
        <translation>查询，为分块渲染 GPU 重建起点</translation>
    </message>
    <message>
        <source>Isolation: each draw alone</source>
        <translation>隔离：每次绘制单独运行</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>与录制时相同</translation>
    </message>
    <message>
        <source>All on one</source>
        <translation>全部在一个线程上</translation>
    </message>
    <message>
        <source>In parallel where they share nothing</source>
        <translation>无共享时并行</translation>
    </message>
    <message>
        <source>Multisampling</source>
        <translation>多重采样</translation>
    </message>
    <message>
        <source>Use GL_TIMESTAMP as the CPU&apos;s clock</source>
        <translation>使用 GL_TIMESTAMP 作为 CPU 时钟</translation>
    </message>
    <message>
        <source>Driver settings</source>
        <translation>驱动设置</translation>
    </message>
    <message>
        <source>user@host:port, with framelane-cli on its PATH</source>
        <translation>用户@主机:端口，其 PATH 中须有 framelane-cli</translation>
    </message>
    <message>
        <source>What framelane-cli serve --listen printed</source>
        <translation>framelane-cli serve --listen 输出的内容</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Start with a cold shader cache, as a player&apos;s first start does</source>
        <translation>从冷着色器缓存开始，如同玩家首次启动</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放次数</translation>
    </message>
    <message>
        <source>A run of several replays knows its own noise, so a comparison can tell smaller changes</source>
        <translation>多次回放的运行知道自身的噪声，比较时能分辨更小的变化</translation>
    </message>
</context>
<context>
    <name>framelane::ProgramLog</name>
    <message>
        <source>The program&apos;s output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>The program has printed nothing.</source>
        <translation>程序没有输出任何内容。</translation>
    </message>
</context>
<context>
    <name>framelane::RecordDialog</name>
    <message>
        <source>Record a Program</source>
        <translation>录制程序</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%1 exists. Press Record again to replace it</source>
        <translation>%1 已存在。再按一次“录制”可替换它</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作目录</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Run it on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>This machine; or user@host:port, over ssh</source>
        <translation>本机；或 user@host:port（通过 ssh）</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Calls and timings, to replay any frame</source>
        <translation>调用和时间，可回放任意一帧</translation>
    </message>
    <message>
        <source>Timings alone, for a long time of play</source>
        <translation>仅时间，适合长时间运行</translation>
    </message>
    <message>
        <source>Stop after</source>
        <translation>停止于</translation>
    </message>
    <message>
        <source>Record a backtrace for each draw, and not only for slow calls</source>
        <translation>为每次绘制记录调用栈，而不只是慢调用</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source>Save the run as</source>
        <translation>运行另存为</translation>
    </message>
    <message>
        <source>The calls go into a trace of the same name, beside the run</source>
        <translation>调用将写入同一目录下的同名跟踪文件</translation>
    </message>
    <message>
        <source>Last output</source>
        <translation>上次的输出</translation>
    </message>
    <message>
        <source>Name a program, and a file for its run</source>
        <translation>请指定程序以及保存运行的文件</translation>
    </message>
</context>
<context>
    <name>framelane::ReplayWorker</name>
    <message>
        <source>Replay %1</source>
        <translation>第 %1 次回放</translation>
    </message>
    <message>
        <source>Waiting for another replay to end</source>
        <translation>正在等待另一次回放结束</translation>
    </message>
</context>
<context>
    <name>framelane::RowScroller</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>framelane::ScreenshotDialog</name>
    <message>
        <source>Export Screenshot</source>
        <translation>导出截图</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>As</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A picture on the clipboard</source>
        <translation>剪贴板中的图片</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放比例</translation>
    </message>
    <message>
        <source>All lanes, over the time in view</source>
        <translation>视图时间内的所有分道</translation>
    </message>
    <message>
        <source>The view</source>
        <translation>当前视图</translation>
    </message>
    <message>
        <source>The measured range</source>
        <translation>测量的范围</translation>
    </message>
    <message>
        <source>The chart of frames</source>
        <translation>帧图表</translation>
    </message>
    <message>
        <source>The finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>The frame&apos;s picture</source>
        <translation>该帧的图像</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>With</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>A red call waits for the GPU work that its arrow points to.</source>
        <translation>红色调用在等待其箭头所指的 GPU 工作。</translation>
    </message>
    <message>
        <source>This is a replay, which takes the threads in turn, so a gap in one thread&apos;s calls is not a wait.</source>
        <translation>这是回放，各线程轮流执行，因此某个线程调用之间的空隙并不是等待。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
</context>
<context>
    <name>framelane::SecretDialog</name>
    <message>
        <source>Remote Replay</source>
        <translation>远程回放</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>ssh asks</source>
        <translation>ssh 询问</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
</context>
<context>
    <name>framelane::ShaderPage</name>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源码中查找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Compiler&apos;s messages</source>
        <translation>编译器消息</translation>
    </message>
    <message>
        <source>Change the source, to measure what that would gain. The trace is never changed.</source>
        <translation>更改源码以测量收益。跟踪文件不会被更改。</translation>
    </message>
    <message>
        <source>Loop the frame with and without the change (Ctrl+Return)</source>
        <translation>在更改和未更改的情况下循环该帧 (Ctrl+Return)</translation>
    </message>
    <message>
        <source>Fixed function</source>
        <translation>固定功能</translation>
    </message>
    <message>
        <source>Plain colours, with nothing enabled</source>
        <translation>纯色，未启用任何功能</translation>
    </message>
    <message>
        <source>Enabled for this draw:</source>
        <translation>此绘制启用了：</translation>
    </message>
    <message>
        <source>The trace holds no source for this program.</source>
        <translation>跟踪中没有此程序的源码。</translation>
    </message>
    <message>
        <source>Click a draw to see its shader.</source>
        <translation>点击绘制以查看其着色器。</translation>
    </message>
</context>
<context>
    <name>framelane::SourceView</name>
    <message>
        <source>Shader source</source>
        <translation>着色器源码</translation>
    </message>
</context>
<context>
    <name>framelane::StatePage</name>
    <message>
        <source>Search the state</source>
        <translation>搜索状态</translation>
    </message>
    <message>
        <source>Search all state</source>
        <translation>搜索全部状态</translation>
    </message>
    <message>
        <source>Which state</source>
        <translation>哪些状态</translation>
    </message>
    <message>
        <source>Not at its default</source>
        <translation>非默认值</translation>
    </message>
    <message>
        <source>Changed for this draw</source>
        <translation>为此绘制而更改</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>About the state</source>
        <translation>状态说明</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The state follows when the running replay has ended.</source>
        <translation>当前回放结束后将显示状态。</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>Bold: changed since the draw at call %1.</source>
        <translation>粗体：自调用 %1 的绘制以来已更改。</translation>
    </message>
    <message>
        <source>Bold: changed since the frame began.</source>
        <translation>粗体：自此帧开始以来已更改。</translation>
    </message>
    <message>
        <source>Framebuffer</source>
        <translation>帧缓冲</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Buffers</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform 变量</translation>
    </message>
    <message>
        <source>uniform block</source>
        <translation>uniform 块</translation>
    </message>
    <message>
        <source>The default is %1</source>
        <translation>默认值为 %1</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Set by</source>
        <translation>设置者</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>levels: %1</source>
        <translation>层级：%1</translation>
    </message>
    <message>
        <source>Written in this frame by</source>
        <translation>此帧中写入它的调用</translation>
    </message>
    <message>
        <source>Read in this frame by</source>
        <translation>此帧中读取它的调用</translation>
    </message>
    <message>
        <source>no call</source>
        <translation>无调用</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 次调用</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>First indices</source>
        <translation>前几个索引</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>始终为 %1</translation>
    </message>
    <message>
        <source>normalised</source>
        <translation>已归一化</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>缓冲 %1</translation>
    </message>
    <message>
        <source>Client memory</source>
        <translation>客户端内存</translation>
    </message>
    <message>
        <source>offset %1, stride %2</source>
        <translation>偏移 %1，步长 %2</translation>
    </message>
    <message>
        <source>Instance %1</source>
        <translation>实例 %1</translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation>顶点 %1</translation>
    </message>
    <message>
        <source>%1, not used</source>
        <translation>%1，未使用</translation>
    </message>
</context>
<context>
    <name>framelane::StatusLine</name>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Device and timing</source>
        <translation>设备和计时</translation>
    </message>
    <message>
        <source>CPU times are the driver&apos;s during replay, not the recorded program&apos;s.</source>
        <translation>CPU 时间是回放时驱动的时间，而非被录制程序的时间。</translation>
    </message>
    <message>
        <source>discarded: %1</source>
        <translation>已丢弃：%1</translation>
    </message>
    <message>
        <source>threaded driver</source>
        <translation>多线程驱动</translation>
    </message>
    <message>
        <source>The driver queues calls for threads of its own: %1.</source>
        <translation>驱动把调用排队交给自己的线程：%1。</translation>
    </message>
    <message>
        <source>cold shader cache</source>
        <translation>冷着色器缓存</translation>
    </message>
    <message>
        <source>The driver&apos;s shader cache was on, which can hide the cost of compiling.</source>
        <translation>驱动的着色器缓存已开启，可能掩盖编译开销。</translation>
    </message>
    <message>
        <source>first of %1 replays</source>
        <translation>%1 次回放中的第一次</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>These are the program&apos;s own times, as it ran.</source>
        <translation>这些是程序实际运行时的时间。</translation>
    </message>
    <message>
        <source>overhead %1</source>
        <translation>开销 %1</translation>
    </message>
</context>
<context>
    <name>framelane::SummaryPage</name>
    <message>
        <source>Title of the summary</source>
        <translation>摘要标题</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
</context>
<context>
    <name>framelane::TableBrowser</name>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>渲染通道</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Call sites</source>
        <translation>调用位置</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>in the measured %1; Esc shows all</source>
        <translation>在测量的 %1 内；按 Esc 显示全部</translation>
    </message>
    <message>
        <source>No draws.</source>
        <translation>没有绘制。</translation>
    </message>
    <message>
        <source>No passes.</source>
        <translation>没有通道。</translation>
    </message>
    <message>
        <source>No calls.</source>
        <translation>没有调用。</translation>
    </message>
    <message>
        <source>No backtraces. Record with them to see cost by call site.</source>
        <translation>没有调用栈。录制时启用调用栈即可按调用位置查看开销。</translation>
    </message>
    <message>
        <source>No textures or buffers.</source>
        <translation>没有纹理或缓冲区。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>No replay has reported an error.</source>
        <translation>回放均未报告错误。</translation>
    </message>
    <message>
        <source>No frame stands out.</source>
        <translation>没有异常的帧。</translation>
    </message>
    <message>
        <source>Findings follow when profiling has ended.</source>
        <translation>分析结束后显示发现。</translation>
    </message>
</context>
<context>
    <name>framelane::TablePanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Filter for %1</source>
        <translation>%1的筛选器</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Arranging…</source>
        <translation>正在整理…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行数：%1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>行数：%1 / %2</translation>
    </message>
    <message>
        <source>Go to the last row</source>
        <translation>转到最后一行</translation>
    </message>
    <message>
        <source>Go to the first row</source>
        <translation>转到第一行</translation>
    </message>
    <message>
        <source>At most %1 rows can be copied. Filter them, or export the run as CSV.</source>
        <translation>最多可复制 %1 行。请先筛选，或将运行结果导出为 CSV。</translation>
    </message>
</context>
<context>
    <name>framelane::TimelineWidget</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Frames appear here as they are replayed.</source>
        <translation>帧在回放时显示于此。</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Pin to the top</source>
        <translation>固定到顶部</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show hidden contexts</source>
        <translation>显示隐藏的上下文</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Rename the Context</source>
        <translation>重命名上下文</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>framelane::WelcomePage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Find out why a frame is slow. Record an OpenGL program, or open or drop a run or an apitrace trace.</source>
        <translation>找出一帧为何缓慢。录制 OpenGL 程序，或打开、拖入运行或 apitrace 跟踪文件。</translation>
    </message>
</context>
<context>
    <name>framelane::Workspace</name>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Testing the driver&apos;s timers</source>
        <translation>正在测试驱动的计时器</translation>
    </message>
    <message>
        <source>%1 is not the trace that this run was made from. Look for %2.</source>
        <translation>%1 不是生成本次运行的跟踪。请查找 %2。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>正在解压</translation>
    </message>
    <message>
        <source>Recording, frame %1</source>
        <translation>正在录制，第 %1 帧</translation>
    </message>
    <message>
        <source>Starting the program</source>
        <translation>正在启动程序</translation>
    </message>
    <message>
        <source>Saving the recording</source>
        <translation>正在保存录制</translation>
    </message>
    <message>
        <source>%1 drew too, and its run is %2.</source>
        <translation>%1 也进行了绘制，其运行为 %2。</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>The run cannot be saved until all of it has been read.</source>
        <translation>必须读完整个运行后才能保存。</translation>
    </message>
</context>
</TS>
