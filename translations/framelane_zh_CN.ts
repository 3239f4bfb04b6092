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
        <source>Longest</source>
        <translation>最长</translation>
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
        <source>During</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>play</source>
        <translation>游戏</translation>
    </message>
</context>
<context>
    <name>ScenePainter</name>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>frame %1, its own %2</source>
        <translation>第 %1 帧，自身第 %2 帧</translation>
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
        <source>no program</source>
        <translation>无程序</translation>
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
        <source>cut corner: start rebuilt</source>
        <translation>切角：起点为重建值</translation>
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
        <source>timed by queries</source>
        <translation>以查询计时</translation>
    </message>
    <message>
        <source>timed by queries, starts rebuilt</source>
        <translation>以查询计时，起点已重建</translation>
    </message>
    <message>
        <source>timed by isolation</source>
        <translation>以隔离方式计时</translation>
    </message>
    <message>
        <source>chosen by a self-test</source>
        <translation>由自检选定</translation>
    </message>
    <message>
        <source>Measured by the driver&apos;s queries</source>
        <translation>由驱动的查询测得</translation>
    </message>
    <message>
        <source>Duration measured, start rebuilt</source>
        <translation>时长为实测，起点为重建</translation>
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
        <source>Estimated from a separate replay, where it took %1</source>
        <translation>根据单独的回放估算，当时耗时 %1</translation>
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
</context>
<context>
    <name>Tooltips</name>
    <message>
        <source>%1, sharing objects with context %2</source>
        <translation>%1，与上下文 %2 共享对象</translation>
    </message>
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
        <source>Pixels: %1</source>
        <translation>像素：%1</translation>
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
        <source>The machine&apos;s cores were busier or further apart during the slower run, which alone may add %1 to a frame; that counts as noise.</source>
        <translation>在较慢的那次运行中，处理器核心更繁忙或彼此相距更远，仅此一项就可能使一帧增加 %1；这部分计为噪声。</translation>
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
        <source>Frame %1 takes %2 in replay.</source>
        <translation>第 %1 帧在回放中耗时 %2。</translation>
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
        <source>Your bookmarks or experiments are not saved. Save them with this run?</source>
        <translation>书签或实验尚未保存。是否随此运行一起保存？</translation>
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
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The picture is of frame %1</source>
        <translation>图片为第 %1 帧</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>应用程序</translation>
    </message>
    <message>
        <source>GPU after flush</source>
        <translation>刷新后的 GPU</translation>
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
        <source>Render target</source>
        <translation>渲染目标</translation>
    </message>
    <message>
        <source>Nothing selected</source>
        <translation>未选择</translation>
    </message>
    <message>
        <source>Click a call or a draw in the timeline, or a row in a table.</source>
        <translation>请点击时间线中的调用或绘制，或表格中的一行。</translation>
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
        <source>Pixels: %1</source>
        <translation>像素：%1</translation>
    </message>
    <message>
        <source>Pixels: %1, %2 each</source>
        <translation>像素：%1，每个 %2</translation>
    </message>
    <message>
        <source>vertices: %1</source>
        <translation>顶点：%1</translation>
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
        <source>Looped: %1</source>
        <translation>循环结果：%1</translation>
    </message>
    <message>
        <source>The program&apos;s own time before it: %1</source>
        <translation>此前程序自身的时间：%1</translation>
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
        <source>median %1 (%2), minimum %3, spread %4</source>
        <translation>中位数 %1（%2），最小值 %3，离散度 %4</translation>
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
        <source>Search functions, programs, labels, shader text, call numbers</source>
        <translation>搜索函数、程序、标签、着色器文本、调用编号</translation>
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
        <source>Histogram</source>
        <translation>直方图</translation>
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
    <message>
        <source>The GPU times of draws are estimates, from a separate replay.</source>
        <translation>绘制的 GPU 时间是根据单独的回放估算的。</translation>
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
        <source>Page</source>
        <translation>页</translation>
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
        <source>of %1</source>
        <translation>共 %1 页</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>行数：%1</translation>
    </message>
    <message>
        <source>Rows: %1 of %2</source>
        <translation>行数：%1 / %2</translation>
    </message>
</context>
<context>
    <name>framelane::TableTabs</name>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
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
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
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
        <source>No calls.</source>
        <translation>没有调用。</translation>
    </message>
    <message>
        <source>No backtraces. Record with them to see cost by call site.</source>
        <translation>没有调用栈。录制时启用调用栈即可按调用位置查看开销。</translation>
    </message>
    <message>
        <source>No frame stands out.</source>
        <translation>没有异常的帧。</translation>
    </message>
    <message>
        <source>Findings follow when profiling has ended.</source>
        <translation>分析结束后显示发现。</translation>
    </message>
    <message>
        <source>No replay has reported an error.</source>
        <translation>回放均未报告错误。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>No textures or buffers.</source>
        <translation>没有纹理或缓冲区。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
</context>
<context>
    <name>framelane::TargetPage</name>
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
        <source>Replay to this draw</source>
        <translation>回放至此绘制</translation>
    </message>
    <message>
        <source>Render target</source>
        <translation>渲染目标</translation>
    </message>
    <message>
        <source>State of the draw</source>
        <translation>绘制的状态</translation>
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
        <source>Click a draw to see what it rendered.</source>
        <translation>点击绘制以查看其渲染内容。</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>正在回放…</translation>
    </message>
    <message>
        <source>The replay must go to this draw&apos;s frame first.</source>
        <translation>必须先回放到此绘制所在的帧。</translation>
    </message>
    <message>
        <source>of unknown size</source>
        <translation>大小未知</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Uniforms</source>
        <translation>Uniform 变量</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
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
</context>
</TS>
