<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Batten</name>
    <message>
        <source>Extrusions and placements</source>
        <translation>挤出与放置</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Extrusion %1</source>
        <translation>挤出 %1</translation>
    </message>
    <message>
        <source>Placement %1</source>
        <translation>放置 %1</translation>
    </message>
    <message>
        <source>Closed profile</source>
        <translation>闭合截面</translation>
    </message>
    <message>
        <source>Joins the profile&apos;s last point to its first</source>
        <translation>将截面的最后一个点连到第一个点</translation>
    </message>
    <message>
        <source>End caps</source>
        <translation>封盖</translation>
    </message>
    <message>
        <source>Fills the profile where the extrusion starts and ends</source>
        <translation>在挤出的起点和终点封住截面</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>保持竖直</translation>
    </message>
    <message>
        <source>Stays vertical on slopes and banks, as a wall does</source>
        <translation>像墙一样，在坡道和侧倾处保持竖直</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Distance between rings</source>
        <translation>环之间的距离</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Spaces rings by how far the mesh may stray from the true surface, so straights cost little</source>
        <translation>按网格可偏离真实表面的程度排布环，因此直线段开销很小</translation>
    </message>
    <message>
        <source>Mitre limit</source>
        <translation>斜接限制</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>A corner that would stretch the profile by more than this is bevelled</source>
        <translation>截面拉伸超过此倍数的拐角会被倒角</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>平铺尺寸</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>沿线</translation>
    </message>
    <message>
        <source>What one repeat of the texture covers</source>
        <translation>纹理重复一次所覆盖的范围</translation>
    </message>
    <message>
        <source>Whole tiles</source>
        <translation>整数平铺</translation>
    </message>
    <message>
        <source>Stretches the tiles so that a whole number fit, which hides a loop&apos;s seam</source>
        <translation>拉伸纹理使其恰好重复整数次，以隐藏环路的接缝</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>平滑角度</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Corners of the profile that turn by more than this are shaded as hard edges</source>
        <translation>截面上转角大于此值的拐角按硬边着色</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>None: a box</source>
        <translation>无：长方体</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>长方体</translation>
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
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>前向轴</translation>
    </message>
    <message>
        <source>The model&apos;s axis that faces along the spline</source>
        <translation>模型朝向样条前方的轴</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>About each copy&apos;s own up</source>
        <translation>绕每个副本自身的上方向</translation>
    </message>
    <message>
        <source>Measure on the offset</source>
        <translation>沿偏移线测量</translation>
    </message>
    <message>
        <source>Keeps an offset row even, where it would bunch inside a bend</source>
        <translation>使偏移的一排保持均匀，不在弯道内侧挤在一起</translation>
    </message>
    <message>
        <source>Copies stay vertical on slopes and banks</source>
        <translation>副本在坡道和侧倾处保持竖直</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>抬高</translation>
    </message>
    <message>
        <source>Raises each copy along its own up</source>
        <translation>沿每个副本自身的上方向抬高</translation>
    </message>
    <message>
        <source>Follow the points&apos; scale</source>
        <translation>跟随点的缩放</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>随机变化</translation>
    </message>
    <message>
        <source>Turn by up to</source>
        <translation>旋转幅度</translation>
    </message>
    <message>
        <source>Resize by up to</source>
        <translation>缩放幅度</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same variation</source>
        <translation>相同的种子产生相同的变化</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>按间距</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>按数量</translation>
    </message>
    <message>
        <source>Fitted, one on each end</source>
        <translation>均分，两端各一个</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>首尾相接</translation>
    </message>
    <message>
        <source>Bent along the spline</source>
        <translation>沿样条弯曲</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>Leave a gap</source>
        <translation>留出空隙</translation>
    </message>
    <message>
        <source>Shorten the last copy</source>
        <translation>缩短最后一个副本</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>结束位置</translation>
    </message>
    <message>
        <source>On a closed spline, stopping before the start runs across the seam</source>
        <translation>在闭合样条上，结束位置早于起始位置时会跨过接缝</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>金属度</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗糙度</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>双面</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>无法导出此内容。</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>…另有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>不使用文件</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Along the Sp&amp;line</source>
        <translation>沿样条生成(&amp;L)</translation>
    </message>
    <message>
        <source>Build this preset along the active spline.</source>
        <translation>沿活动样条生成此预设。</translation>
    </message>
    <message>
        <source>Enable Part</source>
        <translation>启用部件</translation>
    </message>
    <message>
        <source>Disable Part</source>
        <translation>禁用部件</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>重命名部件</translation>
    </message>
    <message>
        <source>+ Extrusion</source>
        <translation>+ 挤出</translation>
    </message>
    <message>
        <source>Sweep a profile along the spline</source>
        <translation>沿样条扫掠截面</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Add Extrusion</source>
        <translation>添加挤出</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>挤出</translation>
    </message>
    <message>
        <source>Add Placement</source>
        <translation>添加放置</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>创建部件副本</translation>
    </message>
    <message>
        <source>Delete Part</source>
        <translation>删除部件</translation>
    </message>
    <message>
        <source>Along “%1”</source>
        <translation>沿“%1”</translation>
    </message>
    <message>
        <source>Draw or select a spline, then choose what to build along it.</source>
        <translation>绘制或选择一条样条，再选择要沿它生成的内容。</translation>
    </message>
    <message>
        <source>Triangles: %1    Copies: %2</source>
        <translation>三角形：%1    副本：%2</translation>
    </message>
    <message>
        <source>Nothing is built: %1</source>
        <translation>未生成任何内容：%1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Add Spline</source>
        <translation>添加样条</translation>
    </message>
    <message>
        <source>Duplicate Spline</source>
        <translation>创建样条副本</translation>
    </message>
    <message>
        <source>Delete Spline</source>
        <translation>删除样条</translation>
    </message>
    <message>
        <source>Reorder Splines</source>
        <translation>重排样条</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>闭合环路</translation>
    </message>
    <message>
        <source>Open Loop</source>
        <translation>打开环路</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>插入点</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Reorder Points</source>
        <translation>重排点</translation>
    </message>
    <message>
        <source>Reset Tangents</source>
        <translation>重置切线</translation>
    </message>
    <message>
        <source>Set Point Mode</source>
        <translation>设置点模式</translation>
    </message>
    <message>
        <source>Link Handles</source>
        <translation>关联控制柄</translation>
    </message>
    <message>
        <source>Roll Point</source>
        <translation>滚转点</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>设置宽度</translation>
    </message>
    <message>
        <source>Ctrl: snap   ·   Esc: cancel</source>
        <translation>Ctrl：吸附   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Nothing was changed: a coordinate would pass the limit of 1e9.</source>
        <translation>未做任何更改：有坐标将超过 1e9 的上限。</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>样条</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 points.</source>
        <translation>未做任何更改：一个文档最多包含 %1 个点。</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>磁盘上的文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>其他程序更改了 %1。覆盖保存会丢失这些更改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>&amp;Point</source>
        <translation>点(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Empty &amp;Spline</source>
        <translation>空样条(&amp;S)</translation>
    </message>
    <message>
        <source>Add a spline without points.</source>
        <translation>添加一条没有点的样条。</translation>
    </message>
    <message>
        <source>Copy the spline, with all that is built on it.</source>
        <translation>复制样条及沿它生成的所有内容。</translation>
    </message>
    <message>
        <source>&amp;Closed Loop</source>
        <translation>闭合环路(&amp;C)</translation>
    </message>
    <message>
        <source>Join the last point to the first. A loop needs three points.</source>
        <translation>将最后一个点连到第一个点。环路至少需要三个点。</translation>
    </message>
    <message>
        <source>Select &amp;All Points</source>
        <translation>选择所有点(&amp;A)</translation>
    </message>
    <message>
        <source>Select the spline&apos;s points, and a second time those of every spline.</source>
        <translation>选择此样条的点，再次执行则选择所有样条的点。</translation>
    </message>
    <message>
        <source>Select Whole Spline</source>
        <translation>选择整条样条</translation>
    </message>
    <message>
        <source>Select Next Point</source>
        <translation>选择下一个点</translation>
    </message>
    <message>
        <source>Select Previous Point</source>
        <translation>选择上一个点</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Point &amp;Mode</source>
        <translation>点模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Auto</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>A smooth curve through the point.</source>
        <translation>平滑穿过该点的曲线。</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>线性(&amp;L)</translation>
    </message>
    <message>
        <source>A corner, with straight segments on both sides.</source>
        <translation>两侧为直线段的拐角。</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>自定义(&amp;U)</translation>
    </message>
    <message>
        <source>Handles that stay as you set them.</source>
        <translation>控制柄保持你设置的状态。</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>控制柄(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Broken</source>
        <translation>断开(&amp;B)</translation>
    </message>
    <message>
        <source>Each handle moves by itself.</source>
        <translation>每个控制柄独立移动。</translation>
    </message>
    <message>
        <source>&amp;Aligned</source>
        <translation>对齐(&amp;A)</translation>
    </message>
    <message>
        <source>The handles stay in line.</source>
        <translation>控制柄保持共线。</translation>
    </message>
    <message>
        <source>&amp;Mirrored</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>The handles stay in line and equally long.</source>
        <translation>控制柄保持共线且等长。</translation>
    </message>
    <message>
        <source>&amp;Reset Tangents</source>
        <translation>重置切线(&amp;R)</translation>
    </message>
    <message>
        <source>Return User points to Auto: the selected ones, or else all of the spline&apos;s.</source>
        <translation>将“自定义”点恢复为“自动”：作用于选中的点，若无则作用于整条样条。</translation>
    </message>
    <message>
        <source>Export Target</source>
        <translation>导出目标</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Keep as a target</source>
        <translation>保留为目标(&amp;K)</translation>
    </message>
    <message>
        <source>Saves these settings in the document, so that File &gt; Export All Targets and batten export write the file again.</source>
        <translation>将这些设置保存在文档中，以便用“文件 &gt; 导出所有目标”和 batten export 再次写入该文件。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何内容。</translation>
    </message>
    <message>
        <source>What the export comes to</source>
        <translation>导出结果概要</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>要写入 %1 吗？</translation>
    </message>
    <message>
        <source>Type a name for the file.</source>
        <translation>请输入文件名。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>Replaces %1 (%2)</source>
        <translation>将替换 %1（%2）</translation>
    </message>
    <message>
        <source>Writes %1 (%2)</source>
        <translation>将写入 %1（%2）</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Splines</source>
        <translation>样条</translation>
    </message>
    <message>
        <source>Splines that are not enabled are left out.</source>
        <translation>未启用的样条会被略过。</translation>
    </message>
    <message>
        <source>All that are enabled</source>
        <translation>所有已启用的</translation>
    </message>
    <message>
        <source>The %1 that are selected</source>
        <translation>选中的 %1 条</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>仅“%1”</translation>
    </message>
    <message>
        <source>Those chosen before</source>
        <translation>之前选择的</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Meshes, then engines&apos; own curves, then baked tables.</source>
        <translation>依次为网格、各引擎自己的曲线、烘焙表。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Sets the axes, units and dialect, so that curves, tables and meshes meet in that engine.</source>
        <translation>设置坐标轴、单位和格式变体，使曲线、表和网格在该引擎中对齐。</translation>
    </message>
    <message>
        <source>How far the exported curve may be from this one.</source>
        <translation>导出的曲线可偏离此曲线的距离。</translation>
    </message>
    <message>
        <source>Up tolerance</source>
        <translation>上方向容差</translation>
    </message>
    <message>
        <source>How far its bank may be from this one&apos;s.</source>
        <translation>其侧倾可偏离此曲线侧倾的角度。</translation>
    </message>
    <message>
        <source>Table entries</source>
        <translation>表条目</translation>
    </message>
    <message>
        <source>As each spline says</source>
        <translation>按各样条的设置</translation>
    </message>
    <message>
        <source>By samples per segment</source>
        <translation>按每段采样数</translation>
    </message>
    <message>
        <source>By interval</source>
        <translation>按间隔</translation>
    </message>
    <message>
        <source>By tolerance</source>
        <translation>按容差</translation>
    </message>
    <message>
        <source>Entries are always evenly spaced. This sets how many there are.</source>
        <translation>条目始终等距分布。此项决定条目的数量。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Entries for each segment.</source>
        <translation>每段的条目数。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>The most distance between entries.</source>
        <translation>条目之间的最大距离。</translation>
    </message>
    <message>
        <source>How far a line between entries may stray from the curve.</source>
        <translation>条目之间的连线可偏离曲线的距离。</translation>
    </message>
    <message>
        <source>Write the shaders&apos; &amp;bounds buffer too</source>
        <translation>同时写入着色器的包围盒缓冲区(&amp;B)</translation>
    </message>
    <message>
        <source>A second file, which makes the shader library&apos;s nearest point search quick.</source>
        <translation>一个附加文件，可加快着色器库的最近点搜索。</translation>
    </message>
    <message>
        <source>&amp;Animate a node along each spline</source>
        <translation>沿每条样条为节点生成动画(&amp;A)</translation>
    </message>
    <message>
        <source>It rides at a constant speed, and plays in any engine without a plug-in.</source>
        <translation>节点匀速行驶，在任何引擎中无需插件即可播放。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the node rides.</source>
        <translation>节点行驶的速度。</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>浏览(&amp;R)…</translation>
    </message>
    <message>
        <source>Typing another extension picks its format.</source>
        <translation>输入其他扩展名即可选用对应格式。</translation>
    </message>
    <message>
        <source>Any: +Y up, in metres</source>
        <translation>通用：+Y 向上，单位为米</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Write meshes, curves or a baked table for an engine.</source>
        <translation>为引擎写入网格、曲线或烘焙表。</translation>
    </message>
    <message>
        <source>Export A&amp;ll Targets</source>
        <translation>导出所有目标(&amp;L)</translation>
    </message>
    <message>
        <source>Write again every export that is kept in the document.</source>
        <translation>重新执行文档中保留的所有导出。</translation>
    </message>
    <message>
        <source>Export &amp;Targets…</source>
        <translation>导出目标(&amp;T)…</translation>
    </message>
    <message>
        <source>See, change and remove the exports that are kept in the document.</source>
        <translation>查看、更改和移除文档中保留的导出。</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>保存时导出(&amp;V)</translation>
    </message>
    <message>
        <source>Write this document&apos;s targets whenever it is saved.</source>
        <translation>每次保存时写入此文档的目标。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>添加导出目标</translation>
    </message>
    <message>
        <source>Change Export Target</source>
        <translation>更改导出目标</translation>
    </message>
    <message>
        <source>Exporting the targets</source>
        <translation>正在导出目标</translation>
    </message>
    <message>
        <source>Export targets written: %1 of %2</source>
        <translation>已写入导出目标：%1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Export Outside the Folder</source>
        <translation>导出到文件夹之外</translation>
    </message>
    <message>
        <source>This document asks to write outside its own folder, replacing what is there:</source>
        <translation>此文档请求写入其所在文件夹之外，并替换那里的内容：</translation>
    </message>
    <message>
        <source>Allow it only if you trust whoever made the document.</source>
        <translation>请仅在信任文档作者时才允许。</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>允许(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip These</source>
        <translation>跳过这些(&amp;S)</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>移除导出目标</translation>
    </message>
    <message>
        <source>Remove Export Targets</source>
        <translation>移除导出目标</translation>
    </message>
    <message>
        <source>Set Export on Save</source>
        <translation>设置保存时导出</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>已导出 %1：%2</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty document in a new tab.</source>
        <translation>在新标签页中新建空白文档。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open documents, or curves from other programs.</source>
        <translation>打开文档，或来自其他程序的曲线。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>打开最近文件(&amp;R)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>暂无文件</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the document.</source>
        <translation>保存文档。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the document under another name.</source>
        <translation>以其他名称保存文档。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close this tab.</source>
        <translation>关闭此标签页。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Draw Spline</source>
        <translation>绘制样条</translation>
    </message>
    <message>
        <source>Drag: draw a spline   ·   End where you began: close it   ·   Esc: finish</source>
        <translation>拖动：绘制样条   ·   在起点处结束：闭合   ·   Esc：完成</translation>
    </message>
    <message>
        <source>there is not enough memory to build this</source>
        <translation>内存不足，无法生成</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Batten Manual</source>
        <translation>Batten 手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>曲线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>线框(&amp;W)</translation>
    </message>
    <message>
        <source>Show the triangles of meshes.</source>
        <translation>显示网格的三角形。</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>UV 棋盘格(&amp;U)</translation>
    </message>
    <message>
        <source>Show how textures will lie: four squares to a tile.</source>
        <translation>显示纹理的铺法：每块纹理四个方格。</translation>
    </message>
    <message>
        <source>Show the curves alone.</source>
        <translation>只显示曲线。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Type a number, or a sum such as 12/5 or +=3.</source>
        <translation>请输入数字，或 12/5、+=3 这样的算式。</translation>
    </message>
    <message>
        <source>Rename Spline</source>
        <translation>重命名样条</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Hide Spline</source>
        <translation>隐藏样条</translation>
    </message>
    <message>
        <source>Show Spline</source>
        <translation>显示样条</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大纲视图</translation>
    </message>
    <message>
        <source>Click: close the loop</source>
        <translation>单击：闭合环路</translation>
    </message>
    <message>
        <source>Click: start a new spline, or pick up the end of one   ·   Esc: put the pen down</source>
        <translation>单击：开始新样条，或从端点继续   ·   Esc：退出钢笔</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>User</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Auto is smooth, Linear makes a corner, and User keeps the handles that you set.</source>
        <translation>“自动”为平滑，“线性”形成拐角，“自定义”保留你设置的控制柄。</translation>
    </message>
    <message>
        <source>In handle</source>
        <translation>入控制柄</translation>
    </message>
    <message>
        <source>The blue handle, relative to the point. Setting it makes the point User.</source>
        <translation>蓝色控制柄，相对于该点。设置后该点变为“自定义”。</translation>
    </message>
    <message>
        <source>Out handle</source>
        <translation>出控制柄</translation>
    </message>
    <message>
        <source>The green handle, relative to the point. Setting it makes the point User.</source>
        <translation>绿色控制柄，相对于该点。设置后该点变为“自定义”。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制柄</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>What moving one handle does to the other.</source>
        <translation>移动一个控制柄时另一个如何变化。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>滚转</translation>
    </message>
    <message>
        <source>The bank. Positive roll lowers the right side.</source>
        <translation>即侧倾。滚转为正时右侧降低。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Set Point Scale</source>
        <translation>设置点的缩放</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>移动控制柄</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>点 %1</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>视图导航</translation>
    </message>
    <message>
        <source>Right drag orbits, and middle drag pans.</source>
        <translation>右键拖动环绕，中键拖动平移。</translation>
    </message>
    <message>
        <source>Middle drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>中键拖动环绕，加 Shift 平移，加 Ctrl 缩放。</translation>
    </message>
    <message>
        <source>With Alt, left drag orbits, middle drag pans and right drag zooms.</source>
        <translation>按住 Alt 时，左键拖动环绕，中键拖动平移，右键拖动缩放。</translation>
    </message>
    <message>
        <source>Alt and left drag orbits, middle drag pans, right drag looks around, and Alt and right drag zooms.</source>
        <translation>Alt+左键拖动环绕，中键拖动平移，右键拖动环顾，Alt+右键拖动缩放。</translation>
    </message>
    <message>
        <source>On a trackpad, Alt and drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>在触控板上，Alt+拖动环绕，加 Shift 平移，加 Ctrl 缩放。</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>偏好设置(&amp;F)…</translation>
    </message>
    <message>
        <source>Theme, language, navigation and shortcuts.</source>
        <translation>主题、语言、视图导航和快捷键。</translation>
    </message>
    <message>
        <source>&amp;Save These Parts as a Preset…</source>
        <translation>将这些部件保存为预设(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>要替换预设“%1”吗？</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>要删除预设“%1”吗？</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>在视图中显示</translation>
    </message>
    <message>
        <source>Entries and error</source>
        <translation>条目与误差</translation>
    </message>
    <message>
        <source>The table&apos;s polyline, under the true curve.</source>
        <translation>表的折线，显示在真实曲线之下。</translation>
    </message>
    <message>
        <source>Frames, scale and roll</source>
        <translation>标架、缩放与滚转</translation>
    </message>
    <message>
        <source>Right, up and forward, each stretched by its scale, with an arc for the roll.</source>
        <translation>右、上、前三个方向，各按其缩放拉伸，并用圆弧表示滚转。</translation>
    </message>
    <message>
        <source>Moving markers</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>They run while this panel is in front.</source>
        <translation>此面板位于前台时标记才会移动。</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移动依据</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键值</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>最近点</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Drag it in the view to find the nearest point of the uploaded splines.</source>
        <translation>在视图中拖动它，以查找已上传样条上的最近点。</translation>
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
        <translation>相距</translation>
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
        <translation>CPU（精确）</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Nothing is built yet. Choose a preset in the Build panel.</source>
        <translation>尚未生成任何内容。请在“生成”面板中选择一个预设。</translation>
    </message>
    <message>
        <source>The lit preview needs OpenGL 3.3, which this display lacks.</source>
        <translation>光照预览需要 OpenGL 3.3，但当前显示环境不支持。</translation>
    </message>
    <message>
        <source>Lit preview</source>
        <translation>光照预览</translation>
    </message>
    <message>
        <source>Lit Preview</source>
        <translation>光照预览</translation>
    </message>
    <message>
        <source>See the result in daylight. Drag to orbit, Shift-drag to pan, double-click to frame.</source>
        <translation>在日光下查看结果。拖动环绕，Shift+拖动平移，双击聚焦。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>Delete Profile Points</source>
        <translation>删除截面点</translation>
    </message>
    <message>
        <source>Move Profile Points</source>
        <translation>移动截面点</translation>
    </message>
    <message>
        <source>Add Profile Point</source>
        <translation>添加截面点</translation>
    </message>
    <message>
        <source>Drag a point to move it, an edge to add one. Double-click extends the profile and Delete removes. Right-drag pans; after a click, the wheel zooms.</source>
        <translation>拖动点可移动，拖动边可添加点。双击延长截面，按 Delete 删除。右键拖动平移；单击后可用滚轮缩放。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Replace Profile</source>
        <translation>替换截面</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Make the profile symmetrical, or swap its sides</source>
        <translation>使截面对称，或左右互换</translation>
    </message>
    <message>
        <source>Mirror Profile</source>
        <translation>镜像截面</translation>
    </message>
    <message>
        <source>&amp;Swap Left and Right</source>
        <translation>左右互换(&amp;S)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Make the other side face out</source>
        <translation>让另一面朝外</translation>
    </message>
    <message>
        <source>Flip Profile</source>
        <translation>翻转截面</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Edit both sides at once</source>
        <translation>同时编辑两侧</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole profile (F)</source>
        <translation>显示整个截面 (F)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>P&amp;lay or Pause the Ride</source>
        <translation>播放或暂停行驶(&amp;L)</translation>
    </message>
    <message>
        <source>Ride &amp;Camera</source>
        <translation>行驶相机(&amp;C)</translation>
    </message>
    <message>
        <source>Pick the Ride&apos;s Start</source>
        <translation>拾取行驶起点</translation>
    </message>
    <message>
        <source>Click a position in the viewport.</source>
        <translation>在视口中单击一个位置。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>0 at the start and 1 at the end</source>
        <translation>起点为 0，终点为 1</translation>
    </message>
    <message>
        <source>Starts again at the end, instead of stopping there</source>
        <translation>到达终点后重新开始，而不是停下</translation>
    </message>
    <message>
        <source>Look from it</source>
        <translation>相机视角</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>在视口中</translation>
    </message>
    <message>
        <source>In the lit preview</source>
        <translation>在光照预览中</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>视线高度</translation>
    </message>
    <message>
        <source>Above the follower. Use 0 to see exactly what a camera on this path would.</source>
        <translation>高于跟随体的距离。设为 0 即可看到此路径上的相机实际看到的画面。</translation>
    </message>
    <message>
        <source>Rotate with the curve</source>
        <translation>随曲线旋转</translation>
    </message>
    <message>
        <source>Otherwise it always faces +Z</source>
        <translation>否则始终朝向 +Z</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Baked table</source>
        <translation>烘焙表</translation>
    </message>
    <message>
        <source>The baked table gives the ride that an engine reading it would</source>
        <translation>使用烘焙表时，行驶效果与引擎读取该表时相同</translation>
    </message>
    <message>
        <source>Start from the nearest point</source>
        <translation>从最近点开始</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>靠近</translation>
    </message>
    <message>
        <source>Click: insert a point, keeping the shape exactly</source>
        <translation>单击：插入点，完全保持形状</translation>
    </message>
    <message>
        <source>Click: insert a point   ·   With Shift too: keep the shape exactly</source>
        <translation>单击：插入点   ·   同时按 Shift：完全保持形状</translation>
    </message>
    <message>
        <source>Click: select point %1   ·   Shift+click: add it to the selection   ·   Drag: move it</source>
        <translation>单击：选择点 %1   ·   Shift+单击：加入选择   ·   拖动：移动</translation>
    </message>
    <message>
        <source>Drag: shape the curve with this handle</source>
        <translation>拖动：用此控制柄调整曲线形状</translation>
    </message>
    <message>
        <source>Drag: roll the point, which banks the curve</source>
        <translation>拖动：滚转该点，使曲线侧倾</translation>
    </message>
    <message>
        <source>Drag: transform the selection   ·   W, E, R: move, rotate, scale</source>
        <translation>拖动：变换所选内容   ·   W、E、R：移动、旋转、缩放</translation>
    </message>
    <message>
        <source>Click: select the whole spline   ·   Ctrl+click: insert a point</source>
        <translation>单击：选择整条样条   ·   Ctrl+单击：插入点</translation>
    </message>
    <message>
        <source>Middle drag: orbit   ·   Shift+middle drag: pan</source>
        <translation>中键拖动：环绕   ·   Shift+中键拖动：平移</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Alt+middle drag: pan</source>
        <translation>Alt+拖动：环绕   ·   Alt+中键拖动：平移</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Middle drag: pan   ·   Right drag: look around</source>
        <translation>Alt+拖动：环绕   ·   中键拖动：平移   ·   右键拖动：环顾</translation>
    </message>
    <message>
        <source>Drag: select points   ·   %1   ·   F: frame</source>
        <translation>拖动：选择点   ·   %1   ·   F：聚焦</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>搜索命令和按键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>新按键(&amp;N)</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>All Defaults</source>
        <translation>全部恢复默认</translation>
    </message>
    <message>
        <source>That key no longer runs “%1”.</source>
        <translation>该按键不再执行“%1”。</translation>
    </message>
    <message>
        <source>There is no spline yet. Its settings will be here.</source>
        <translation>还没有样条。其设置将显示在这里。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which a game finds this spline. No two in a document are the same.</source>
        <translation>游戏用来查找此样条的编号。在同一文档中不会重复。</translation>
    </message>
    <message>
        <source>Set Id</source>
        <translation>设置 ID</translation>
    </message>
    <message>
        <source>Along the curve, in the world.</source>
        <translation>在世界空间中沿曲线测量。</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>闭合环路</translation>
    </message>
    <message>
        <source>Joins the last point to the first. A loop needs three points.</source>
        <translation>将最后一个点连到第一个点。环路至少需要三个点。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>When off, every point acts as Linear but keeps its mode.</source>
        <translation>关闭时，每个点都按“线性”处理，但保留其模式。</translation>
    </message>
    <message>
        <source>Set Smooth</source>
        <translation>设置平滑</translation>
    </message>
    <message>
        <source>Auto points</source>
        <translation>自动点</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均匀</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>受限</translation>
    </message>
    <message>
        <source>Set Auto Tangents</source>
        <translation>设置自动切线</translation>
    </message>
    <message>
        <source>Roll blend</source>
        <translation>滚转插值</translation>
    </message>
    <message>
        <source>How roll and scale change between points. Smooth leaves no kink at a point.</source>
        <translation>滚转和缩放在点之间如何变化。“平滑”不会在点处留下折角。</translation>
    </message>
    <message>
        <source>Set Blend</source>
        <translation>设置插值</translation>
    </message>
    <message>
        <source>Up mode</source>
        <translation>上方向模式</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>平行传输</translation>
    </message>
    <message>
        <source>Level keeps roads level and still loops. Reference always leans to the up below, as most engines do. Transport twists least, for cables and pipes.</source>
        <translation>“水平”使道路保持水平，同时仍可翻环。“基准”与多数引擎一样，始终靠向下方设置的上方向。“平行传输”扭转最少，适合缆线和管道。</translation>
    </message>
    <message>
        <source>Set Up Mode</source>
        <translation>设置上方向模式</translation>
    </message>
    <message>
        <source>The direction that counts as up, before the transform.</source>
        <translation>视为上方的方向（变换之前）。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>设置上方向</translation>
    </message>
    <message>
        <source>Set the turns at the seam</source>
        <translation>指定接缝处的圈数</translation>
    </message>
    <message>
        <source>When off, the closing segment rolls the shortest way to the first point&apos;s roll.</source>
        <translation>关闭时，闭合段以最短的方式滚转到第一个点的滚转值。</translation>
    </message>
    <message>
        <source>Set Closing Turns</source>
        <translation>设置闭合圈数</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>圈数</translation>
    </message>
    <message>
        <source>Whole turns of roll added to the first point&apos;s at the end of the loop.</source>
        <translation>在环路末端加到第一个点滚转值上的整圈数。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>变换</translation>
    </message>
    <message>
        <source>Move Spline</source>
        <translation>移动样条</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y.</source>
        <translation>单位为度：依次绕 Z、X、Y 旋转。</translation>
    </message>
    <message>
        <source>Rotate Spline</source>
        <translation>旋转样条</translation>
    </message>
    <message>
        <source>Stretches the curve, but not what is built on it.</source>
        <translation>拉伸曲线，但不拉伸沿它生成的内容。</translation>
    </message>
    <message>
        <source>Scale Spline</source>
        <translation>缩放样条</translation>
    </message>
    <message>
        <source>Spline, and %1 more</source>
        <translation>样条（另有 %1 条）</translation>
    </message>
    <message>
        <source>Hide this spline</source>
        <translation>隐藏此样条</translation>
    </message>
    <message>
        <source>Show this spline</source>
        <translation>显示此样条</translation>
    </message>
    <message>
        <source>Entries by</source>
        <translation>条目依据</translation>
    </message>
    <message>
        <source>Samples per segment</source>
        <translation>每段采样数</translation>
    </message>
    <message>
        <source>Set Table Density</source>
        <translation>设置表密度</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Only enabled splines are exported and sent to the GPU.</source>
        <translation>只有已启用的样条才会导出并发送到 GPU。</translation>
    </message>
    <message>
        <source>Set Enabled</source>
        <translation>设置启用状态</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Hiding a spline affects only the editor.</source>
        <translation>隐藏样条只影响编辑器。</translation>
    </message>
    <message>
        <source>Set Visible</source>
        <translation>设置可见性</translation>
    </message>
    <message>
        <source>Send To GPU</source>
        <translation>发送到 GPU</translation>
    </message>
    <message>
        <source>Uploads the table, for shaders to read.</source>
        <translation>上传表，供着色器读取。</translation>
    </message>
    <message>
        <source>Set Send To GPU</source>
        <translation>设置发送到 GPU</translation>
    </message>
    <message>
        <source>Too big to bake: the limit is %L1 entries.</source>
        <translation>太大，无法烘焙：上限为 %L1 个条目。</translation>
    </message>
    <message>
        <source>worst: %1</source>
        <translation>最大：%1</translation>
    </message>
    <message>
        <source>gap %1 m, at %2 m</source>
        <translation>相距 %1 m，位于 %2 m 处</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 m, key %2</source>
        <translation>%1 m，键值 %2</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>打开的文档</translation>
    </message>
    <message>
        <source>Write them whenever the document is &amp;saved</source>
        <translation>每次保存文档时写入(&amp;S)</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>导出目标</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Export a file, and keep it as a target.</source>
        <translation>导出文件，并将其保留为目标。</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>Change this target, and export it.</source>
        <translation>更改此目标并导出。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Stop writing these targets. Their files stay.</source>
        <translation>不再写入这些目标。其文件会保留。</translation>
    </message>
    <message>
        <source>E&amp;xport All</source>
        <translation>全部导出(&amp;X)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>You will be asked before a file outside the document&apos;s folder is written.</source>
        <translation>写入文档所在文件夹之外的文件前会先询问你。</translation>
    </message>
    <message>
        <source>Targets are saved in the document. File &gt; Export All Targets writes them again, and so does batten export.</source>
        <translation>目标保存在文档中。用“文件 &gt; 导出所有目标”或 batten export 可再次写入。</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>无法创建此文件夹</translation>
    </message>
    <message>
        <source>Godot 4 Table Reader</source>
        <translation>Godot 4 表读取器</translation>
    </message>
    <message>
        <source>In your project, BattenTable.new() loads a .btable.</source>
        <translation>在项目中用 BattenTable.new() 加载 .btable。</translation>
    </message>
    <message>
        <source>Godot 3 Table Reader</source>
        <translation>Godot 3 表读取器</translation>
    </message>
    <message>
        <source>Unity Table Importer</source>
        <translation>Unity 表导入器</translation>
    </message>
    <message>
        <source>Under Assets, these import each .btable as an asset.</source>
        <translation>放在 Assets 下，即可将每个 .btable 导入为资源。</translation>
    </message>
    <message>
        <source>Unity Splines Importer</source>
        <translation>Unity Splines 导入器</translation>
    </message>
    <message>
        <source>Under Assets, these import each .battenspline for Unity&apos;s Splines package.</source>
        <translation>放在 Assets 下，即可为 Unity 的 Splines 包导入每个 .battenspline。</translation>
    </message>
    <message>
        <source>C++ Table Reader</source>
        <translation>C++ 表读取器</translation>
    </message>
    <message>
        <source>Include it, and batten::runtime::Table loads a .btable.</source>
        <translation>包含它之后，用 batten::runtime::Table 加载 .btable。</translation>
    </message>
    <message>
        <source>C# Table Reader</source>
        <translation>C# 表读取器</translation>
    </message>
    <message>
        <source>In your project, Batten.Table.LoadFile loads a .btable.</source>
        <translation>在项目中用 Batten.Table.LoadFile 加载 .btable。</translation>
    </message>
    <message>
        <source>JavaScript Table Reader</source>
        <translation>JavaScript 表读取器</translation>
    </message>
    <message>
        <source>Import Table from it to load a .btable.</source>
        <translation>从中导入 Table 即可加载 .btable。</translation>
    </message>
    <message>
        <source>Shader Library</source>
        <translation>着色器库</translation>
    </message>
    <message>
        <source>Include the GLSL or the HLSL to sample a table on the GPU.</source>
        <translation>包含 GLSL 或 HLSL 文件，即可在 GPU 上对表采样。</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender 插件</translation>
    </message>
    <message>
        <source>Install the archive from Blender&apos;s Preferences, under Add-ons, then tick Batten curves.</source>
        <translation>在 Blender 偏好设置的“插件”中安装此压缩包，然后勾选 Batten curves。</translation>
    </message>
    <message>
        <source>The commands work without it: see batten --help.</source>
        <translation>命令行无需它也能运行：请参阅 batten --help。</translation>
    </message>
    <message>
        <source>the editor needs a display, and none could be opened.</source>
        <translation>编辑器需要显示器，但无法打开任何显示器。</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display lacks.</source>
        <translation>编辑器需要 OpenGL 3.3，但当前显示环境不支持。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the graphics driver has no room for a buffer of {0} bytes</source>
        <translation>显卡驱动没有空间容纳 {0} 字节的缓冲区</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} points, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer)</source>
        <translation>样条“{0}”使 GPU 上的点数达到 {1}，超过此驱动的上限 {2}（存储缓冲区中 {3:.0f} MiB）</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} entries, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer): use fewer samples, or a larger interval or tolerance</source>
        <translation>样条“{0}”使 GPU 上的条目数达到 {1}，超过此驱动的上限 {2}（存储缓冲区中 {3:.0f} MiB）：请减少采样数，或增大间隔或容差</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: {0}</source>
        <translation>显卡驱动拒绝了一个着色器：{0}</translation>
    </message>
    <message>
        <source>there is no built-in shader named {0}</source>
        <translation>没有名为 {0} 的内置着色器</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the EGL library (libEGL.so.1) is not installed</source>
        <translation>没有 OpenGL 上下文：未安装 EGL 库 (libEGL.so.1)</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the graphics driver does not offer OpenGL {0}.3</source>
        <translation>没有 OpenGL 上下文：显卡驱动不支持 OpenGL {0}.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot make a picture of {0} by {1} pixels</source>
        <translation>显卡驱动无法生成 {0} × {1} 像素的图像</translation>
    </message>
    <message>
        <source>there is no such model file</source>
        <translation>该模型文件不存在</translation>
    </message>
    <message>
        <source>a model must be a .{0} file</source>
        <translation>模型必须是 .{0} 文件</translation>
    </message>
    <message>
        <source>the file is over the limit of {0} MiB</source>
        <translation>文件超过 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>the image is over the limit of {0} pixels a side</source>
        <translation>图像超过每边 {0} 像素的上限</translation>
    </message>
    <message>
        <source>the image is damaged, or is not a PNG, JPEG, TGA or BMP</source>
        <translation>图像已损坏，或不是 PNG、JPEG、TGA 或 BMP</translation>
    </message>
    <message>
        <source>there is no such image file</source>
        <translation>该图像文件不存在</translation>
    </message>
    <message>
        <source>the preset has no spline</source>
        <translation>预设中没有样条</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>预设需要一个名称</translation>
    </message>
    <message>
        <source>cannot remove the file: {0}</source>
        <translation>无法删除文件：{0}</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>cameras that stand still</source>
        <translation>静止的相机</translation>
    </message>
    <message>
        <source>moving objects that are not cameras</source>
        <translation>非相机的运动物体</translation>
    </message>
    <message>
        <source>{0} has few keys, and they are joined by straight lines; if it should curve between them, export it with the animation baked</source>
        <translation>{0} 的关键帧很少，且以直线相连；若关键帧之间应为曲线，请烘焙动画后再导出</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of {0}</source>
        <translation>元素嵌套深度超过 {0} 的上限</translation>
    </message>
    <message>
        <source>spline elements</source>
        <translation>spline 元素</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>第 {0} 行，第 {1} 列</translation>
    </message>
    <message>
        <source>its NURBS curves are left out; export those as OBJ</source>
        <translation>其中的 NURBS 曲线已略过；请将它们导出为 OBJ</translation>
    </message>
    <message>
        <source>Batten reads an FBX file&apos;s camera paths and loose edges. Export with the animation baked, or in Blender tick Loose Edges under Geometry</source>
        <translation>Batten 读取 FBX 文件中的相机路径和松散边。请烘焙动画后导出，或在 Blender 中勾选“几何数据”下的“松散边”</translation>
    </message>
    <message>
        <source>Batten reads a DAE file&apos;s lines and camera paths. In Blender, convert the curve to a mesh before exporting it</source>
        <translation>Batten 读取 DAE 文件中的线和相机路径。在 Blender 中，请先将曲线转换为网格再导出</translation>
    </message>
    <message>
        <source>batten-assimp is a part of Batten, and is not for running by hand</source>
        <translation>batten-assimp 是 Batten 的一部分，不供手动运行</translation>
    </message>
    <message>
        <source>a texture of the model is left out: {0}</source>
        <translation>已略过模型的一个纹理：{0}</translation>
    </message>
    <message>
        <source>a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>有坐标不是有限值，或超过 1e9 的上限</translation>
    </message>
    <message>
        <source>the file is damaged or of another kind ({0})</source>
        <translation>文件已损坏或属于其他类型（{0}）</translation>
    </message>
    <message>
        <source>the file has no surfaces to make a model of</source>
        <translation>文件中没有可构成模型的表面</translation>
    </message>
    <message>
        <source>the FBX file could not be put together ({0})</source>
        <translation>无法生成 FBX 文件（{0}）</translation>
    </message>
    <message>
        <source>cannot start {0}, which is part of Batten: {1}</source>
        <translation>无法启动 Batten 的组件 {0}：{1}</translation>
    </message>
    <message>
        <source>Assimp did not finish with this file in {0} minutes</source>
        <translation>Assimp 未能在 {0} 分钟内处理完此文件</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, which may be damaged or too large</source>
        <translation>Assimp 处理此文件时崩溃，文件可能已损坏或过大</translation>
    </message>
    <message>
        <source>the answer from batten-assimp was cut short</source>
        <translation>batten-assimp 的响应被截断</translation>
    </message>
    <message>
        <source>{0} takes two or three columns, such as 1,2,3 or x,y</source>
        <translation>{0} 需要两列或三列，例如 1,2,3 或 x,y</translation>
    </message>
    <message>
        <source>{0} asks for column {1}, but the columns are numbered 1 to {2}, and those with numbers are {3}</source>
        <translation>{0} 指定了第 {1} 列，但列号为 1 到 {2}，其中含数字的列是 {3}</translation>
    </message>
    <message>
        <source>{0} is read as {1}, since nothing in the file shows what its comma means</source>
        <translation>文件中没有线索表明逗号的含义，因此将 {0} 读作 {1}</translation>
    </message>
    <message>
        <source>no points were found: a point is a row of two or three numbers, such as 1.5,0,-2</source>
        <translation>未找到点：一个点是一行两个或三个数字，例如 1.5,0,-2</translation>
    </message>
    <message>
        <source>no points were found below the header</source>
        <translation>表头下方未找到点</translation>
    </message>
    <message>
        <source>a coordinate is missing from the row {0}</source>
        <translation>行 {0} 中缺少一个坐标</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} 不是数字</translation>
    </message>
    <message>
        <source>{0} is not finite or is beyond the limit of 1e9</source>
        <translation>{0} 不是有限值，或超过 1e9 的上限</translation>
    </message>
    <message>
        <source>line {0}: {1} is among the points but is not one; remove it, or start it with #</source>
        <translation>第 {0} 行：{1} 位于点之间，但不是点；请删除它，或在行首加 #</translation>
    </message>
    <message>
        <source>there are more points than the limit of {0}</source>
        <translation>点数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>the text from line {0} on is left out: {1}</source>
        <translation>已略过从第 {0} 行起的文本：{1}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>{0} 到 {1} 之间的数字</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8000&quot; or [1, 0.5, 0]</source>
        <translation>&quot;#ff8000&quot; 或 [1, 0.5, 0] 这样的颜色</translation>
    </message>
    <message>
        <source>sizes of at least a micrometre</source>
        <translation>至少一微米的尺寸</translation>
    </message>
    <message>
        <source>a placement needs a &quot;box&quot; or a &quot;model&quot;</source>
        <translation>放置需要 &quot;box&quot; 或 &quot;model&quot;</translation>
    </message>
    <message>
        <source>this is JSON, but not a Batten document: it has no &quot;format&quot;: &quot;batten&quot;</source>
        <translation>这是 JSON，但不是 Batten 文档：其中没有 &quot;format&quot;: &quot;batten&quot;</translation>
    </message>
    <message>
        <source>this is a baked table, not a document</source>
        <translation>这是烘焙表，不是文档</translation>
    </message>
    <message>
        <source>this document is version {0}, and this Batten reads up to version {1}; open it with a newer Batten</source>
        <translation>此文档的版本为 {0}，而此 Batten 最高只能读取版本 {1}；请用更新的 Batten 打开</translation>
    </message>
    <message>
        <source>a quaternion such as [0, 0, 0, 1]</source>
        <translation>[0, 0, 0, 1] 这样的四元数</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>spline {0} is marked closed but has fewer than three points, so it is open</source>
        <translation>样条 {0} 标记为闭合，但少于三个点，因此为开放</translation>
    </message>
    <message>
        <source>spline {0} has an up of zero, so +Y is used</source>
        <translation>样条 {0} 的上方向为零，因此使用 +Y</translation>
    </message>
    <message>
        <source>spline {0} has handles that do nothing, on points whose mode is not &quot;user&quot;</source>
        <translation>样条 {0} 在模式不是 &quot;user&quot; 的点上有不起作用的控制柄</translation>
    </message>
    <message>
        <source>unknown keys are kept but have no effect: {0}</source>
        <translation>未知的键会保留，但不起作用：{0}</translation>
    </message>
    <message>
        <source>a path cannot hold a null character</source>
        <translation>路径不能包含空字符</translation>
    </message>
    <message>
        <source>spline {0} is not enabled, so it is left out</source>
        <translation>样条 {0} 未启用，已略过</translation>
    </message>
    <message>
        <source>spline {0} has no points, so it is left out</source>
        <translation>样条 {0} 没有点，已略过</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has points</source>
        <translation>已启用的样条都没有点，没有可导出的内容</translation>
    </message>
    <message>
        <source>{0} curves have no roll; bake a table for it</source>
        <translation>{0} 曲线没有滚转；如有需要请烘焙表</translation>
    </message>
    <message>
        <source>{0} curves have no scale; bake a table for it</source>
        <translation>{0} 曲线没有缩放；如有需要请烘焙表</translation>
    </message>
    <message>
        <source>this format holds only curves; export a .glb for the meshes and copies</source>
        <translation>此格式只包含曲线；网格和副本请导出为 .glb</translation>
    </message>
    <message>
        <source>32-bit floats are too coarse this far from the origin, so move it nearer or use --origin</source>
        <translation>离原点这么远时 32 位浮点数精度不足，请将其移近或使用 --origin</translation>
    </message>
    <message>
        <source>the engine cannot follow its corners and sharpest turns more closely</source>
        <translation>引擎无法更贴近地跟随其拐角和最急的弯道</translation>
    </message>
    <message>
        <source>spline {0} is up to {1} off, over the tolerance of {2}: {3}</source>
        <translation>样条 {0} 最多偏差 {1}，超过容差 {2}：{3}</translation>
    </message>
    <message>
        <source>the up of spline {0} is up to {1:.2f}° off, over the tolerance of {2}°: {3}</source>
        <translation>样条 {0} 的上方向最多偏差 {1:.2f}°，超过容差 {2}°：{3}</translation>
    </message>
    <message>
        <source>the up of spline {0} jumps at corners or flips ({1} in all), and the engine turns over a short stretch there instead</source>
        <translation>样条 {0} 的上方向在拐角或翻转处跳变（共 {1} 处），引擎会改为在一小段内转过去</translation>
    </message>
    <message>
        <source>keeping the up within tolerance takes more points than the limit of {0}; allow a larger error</source>
        <translation>要使上方向保持在容差内，所需点数超过 {0} 的上限；请允许更大的误差</translation>
    </message>
    <message>
        <source>{0}, 1 copy</source>
        <translation>{0}，1 个副本</translation>
    </message>
    <message>
        <source>{0}, {1} copies</source>
        <translation>{0}，{1} 个副本</translation>
    </message>
    <message>
        <source>{0}, worst error {1} and {2:.2f}°</source>
        <translation>{0}，最大误差 {1} 和 {2:.2f}°</translation>
    </message>
    <message>
        <source>{0}, worst error {1}</source>
        <translation>{0}，最大误差 {1}</translation>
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
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>无法读取文件：{0}</translation>
    </message>
    <message>
        <source>cannot write the file: {0}</source>
        <translation>无法写入文件：{0}</translation>
    </message>
    <message>
        <source>cannot write the file: it is a device or a pipe</source>
        <translation>无法写入文件：它是设备或管道</translation>
    </message>
    <message>
        <source>cannot write the file: its folder does not exist</source>
        <translation>无法写入文件：其文件夹不存在</translation>
    </message>
    <message>
        <source>cannot write the file: its links go round in a circle</source>
        <translation>无法写入文件：其链接形成了循环</translation>
    </message>
    <message>
        <source>A copy of the document.</source>
        <translation>文档的副本。</translation>
    </message>
    <message>
        <source>Meshes and copies. A spline with neither becomes a line.</source>
        <translation>网格和副本。两者都没有的样条会成为线。</translation>
    </message>
    <message>
        <source>Meshes and copies, without the curves.</source>
        <translation>网格和副本，不含曲线。</translation>
    </message>
    <message>
        <source>The exact curves, seen from above.</source>
        <translation>俯视的精确曲线。</translation>
    </message>
    <message>
        <source>An editable curve with its bank, in a file for each spline.</source>
        <translation>带侧倾的可编辑曲线，每条样条一个文件。</translation>
    </message>
    <message>
        <source>A path and a follower for each spline, with its bank.</source>
        <translation>每条样条一条路径和一个跟随体，带侧倾。</translation>
    </message>
    <message>
        <source>Editable knots with bank and scale, for Batten&apos;s Unity importer.</source>
        <translation>带侧倾和缩放的可编辑节点，供 Batten 的 Unity 导入器使用。</translation>
    </message>
    <message>
        <source>A DataTable with a row of points for each spline.</source>
        <translation>DataTable，每条样条的点占一行。</translation>
    </message>
    <message>
        <source>A DataTable with a row for each spline point.</source>
        <translation>DataTable，每个样条点占一行。</translation>
    </message>
    <message>
        <source>The exact curves, without bank or scale, for CurvePath.fromJSON.</source>
        <translation>精确曲线，不含侧倾和缩放，供 CurvePath.fromJSON 使用。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for the runtime readers and shaders.</source>
        <translation>等距标架，供运行时读取器和着色器使用。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, as text.</source>
        <translation>文本形式的等距标架。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, four texels each.</source>
        <translation>等距标架，每个占四个纹素。</translation>
    </message>
    <message>
        <source>Batten document</source>
        <translation>Batten 文档</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>点列表</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>二进制 glTF</translation>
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
        <translation>SVG 图形</translation>
    </message>
    <message>
        <source>Godot resource</source>
        <translation>Godot 资源</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>Unity splines</source>
        <translation>Unity 样条</translation>
    </message>
    <message>
        <source>Unreal spline points</source>
        <translation>Unreal 样条点</translation>
    </message>
    <message>
        <source>Unreal DataTable</source>
        <translation>Unreal DataTable</translation>
    </message>
    <message>
        <source>three.js curve path</source>
        <translation>three.js 曲线路径</translation>
    </message>
    <message>
        <source>Baked table as JSON</source>
        <translation>烘焙表（JSON）</translation>
    </message>
    <message>
        <source>Baked table as CSV</source>
        <translation>烘焙表（CSV）</translation>
    </message>
    <message>
        <source>Baked table as a texture</source>
        <translation>烘焙表（纹理）</translation>
    </message>
    <message>
        <source>in the Batten document that it carries: {0}</source>
        <translation>在其内嵌的 Batten 文档中：{0}</translation>
    </message>
    <message>
        <source>a chunk runs past the end, so the file may have been cut short</source>
        <translation>有数据块超出末尾，文件可能被截断</translation>
    </message>
    <message>
        <source>its data is in {0}, which is not beside it</source>
        <translation>其数据在 {0} 中，但该文件不在它旁边</translation>
    </message>
    <message>
        <source>{0} is not a component type of glTF</source>
        <translation>{0} 不是 glTF 的分量类型</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer</source>
        <translation>有访问器超出其缓冲区的末尾</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it may have been cut short</source>
        <translation>文件比文件头声明的短，可能被截断</translation>
    </message>
    <message>
        <source>this is glTF version {0}; export it as glTF 2.0</source>
        <translation>这是 glTF 版本 {0}；请导出为 glTF 2.0</translation>
    </message>
    <message>
        <source>there are {0} bytes of the {1} stated, so the data may have been cut short</source>
        <translation>声明为 {1} 字节，实际只有 {0} 字节，数据可能被截断</translation>
    </message>
    <message>
        <source>this is not valid glTF: {0}</source>
        <translation>这不是有效的 glTF：{0}</translation>
    </message>
    <message>
        <source>accessors[{0}] is of the wrong type for its use</source>
        <translation>accessors[{0}] 的类型与其用途不符</translation>
    </message>
    <message>
        <source>accessors[{0}] has a sparse index past its end</source>
        <translation>accessors[{0}] 有超出其末尾的稀疏索引</translation>
    </message>
    <message>
        <source>the file refers to {0}[{1}], which it does not have</source>
        <translation>文件引用了不存在的 {0}[{1}]</translation>
    </message>
    <message>
        <source>point clouds</source>
        <translation>点云</translation>
    </message>
    <message>
        <source>triangle meshes</source>
        <translation>三角网格</translation>
    </message>
    <message>
        <source>animation channels that are not translations</source>
        <translation>非平移的动画通道</translation>
    </message>
    <message>
        <source>translations that stand still</source>
        <translation>静止不动的平移</translation>
    </message>
    <message>
        <source>nodes[{0}] has more than one parent</source>
        <translation>nodes[{0}] 有多个父级</translation>
    </message>
    <message>
        <source>a node is its own ancestor</source>
        <translation>有节点是其自身的祖先</translation>
    </message>
    <message>
        <source>accessors[{0}] refers to vertex {1}, but there are only {2}</source>
        <translation>accessors[{0}] 引用了顶点 {1}，但只有 {2} 个顶点</translation>
    </message>
    <message>
        <source>line primitives without a line</source>
        <translation>不含线的线图元</translation>
    </message>
    <message>
        <source>an animation has {0} times but {1} values</source>
        <translation>有动画包含 {0} 个时间，却有 {1} 个值</translation>
    </message>
    <message>
        <source>its data is compressed with meshopt; export it again without compression</source>
        <translation>其数据经 meshopt 压缩；请不压缩重新导出</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or use Batten&apos;s Blender add-on, which keeps handles and tilt too</source>
        <translation>Blender 默认不把曲线写入 glTF：请在导出选项中勾选“网格”下的“松散边”，或使用 Batten 的 Blender 插件，它还能保留控制柄和倾斜</translation>
    </message>
    <message>
        <source>the {0} of {1} must be {2} numbers</source>
        <translation>{1} 的 {0} 必须是 {2} 个数字</translation>
    </message>
    <message>
        <source>this is Godot&apos;s binary format; save it from Godot as .tres or .tscn</source>
        <translation>这是 Godot 的二进制格式；请在 Godot 中保存为 .tres 或 .tscn</translation>
    </message>
    <message>
        <source>{0} was not found in the Godot project or beside the scene</source>
        <translation>在 Godot 项目中和场景旁边都未找到 {0}</translation>
    </message>
    <message>
        <source>scenes instance themselves, or are nested deeper than the limit of {0}</source>
        <translation>场景实例化了自身，或嵌套深度超过 {0} 的上限</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of {0}</source>
        <translation>节点数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>the curve has {0} numbers, but needs {1} for each point</source>
        <translation>曲线有 {0} 个数字，但每个点需要 {1} 个</translation>
    </message>
    <message>
        <source>the curve has {0} points but {1} tilts</source>
        <translation>曲线有 {0} 个点，却有 {1} 个倾斜值</translation>
    </message>
    <message>
        <source>resources of type {0}</source>
        <translation>{0} 类型的资源</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>其他节点</translation>
    </message>
    <message>
        <source>In Godot, save a scene that has a Path3D or Path2D with points, or save its curve as a .tres</source>
        <translation>请在 Godot 中保存含有带点的 Path3D 或 Path2D 的场景，或将其曲线保存为 .tres</translation>
    </message>
    <message>
        <source>paths without a curve</source>
        <translation>没有曲线的路径</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>第 {0} 行：{1}</translation>
    </message>
    <message>
        <source>curves without points</source>
        <translation>没有点的曲线</translation>
    </message>
    <message>
        <source>the bank of {0} is Godot&apos;s at each point, but differs by up to {1:.1f}° between them</source>
        <translation>{0} 的侧倾在各点处与 Godot 一致，但在点之间最多相差 {1:.1f}°</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>expected {0}</source>
        <translation>应为 {0}</translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <translation>此括号没有对应的左括号</translation>
    </message>
    <message>
        <source>the text ends too soon, so the file may have been cut short</source>
        <translation>文本过早结束，文件可能被截断</translation>
    </message>
    <message>
        <source>the file holds an unresolved merge conflict</source>
        <translation>文件中有未解决的合并冲突</translation>
    </message>
    <message>
        <source>this is not a Godot text file, which starts with [gd_scene or [gd_resource</source>
        <translation>这不是 Godot 文本文件，此类文件以 [gd_scene 或 [gd_resource 开头</translation>
    </message>
    <message>
        <source>expected a dictionary in braces, but found {0}</source>
        <translation>应为花括号中的字典，实际为 {0}</translation>
    </message>
    <message>
        <source>Godot measures spline {0} roughly, and its length will be {1} off</source>
        <translation>Godot 对样条 {0} 的测量较粗略，其长度会偏差 {1}</translation>
    </message>
    <message>
        <source>there are more notes than can be listed</source>
        <translation>提示太多，无法全部列出</translation>
    </message>
    <message>
        <source>the file holds no curve</source>
        <translation>文件中没有曲线</translation>
    </message>
    <message>
        <source>the file holds no curve, only {0}</source>
        <translation>文件中没有曲线，只有 {0}</translation>
    </message>
    <message>
        <source>left out: {0}</source>
        <translation>已略过：{0}</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>应为{0}，实际为 {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>{0} is beyond the limit of 1e9</source>
        <translation>{0} 超过 1e9 的上限</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数字</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} 到 {1} 之间的整数</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>含 {0} 个数字的列表</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>{0} 之一</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>花括号中的对象</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is missing</source>
        <translation>缺少 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>the key {0} appears twice in one object</source>
        <translation>键 {0} 在同一对象中出现了两次</translation>
    </message>
    <message>
        <source>the number {0} is not finite; the limit is 1e9</source>
        <translation>数字 {0} 不是有限值；上限为 1e9</translation>
    </message>
    <message>
        <source>the JSON ends too soon, so the file may have been cut short</source>
        <translation>JSON 过早结束，文件可能被截断</translation>
    </message>
    <message>
        <source>this is not valid JSON at {0}: {1}</source>
        <translation>{0} 处不是有效的 JSON：{1}</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of {0}</source>
        <translation>JSON 嵌套深度超过 {0} 的上限</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files; it reads {1}</source>
        <translation>Batten 不能读取 .{0} 文件；它能读取 {1}</translation>
    </message>
    <message>
        <source>spline {0}, point {1}: a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>样条 {0}，点 {1}：有坐标不是有限值，或超过 1e9 的上限</translation>
    </message>
    <message>
        <source>some splines shared an id, so the later ones were given new ids</source>
        <translation>有些样条的 ID 相同，已为靠后的样条分配新 ID</translation>
    </message>
    <message>
        <source>nothing is built along the splines that are enabled, and FBX holds only meshes; add an extrusion or a placement, or write .glb or .obj to get the curves as lines</source>
        <translation>已启用的样条上未生成任何内容，而 FBX 只包含网格；请添加挤出或放置，或写入 .glb 或 .obj 以将曲线导出为线</translation>
    </message>
    <message>
        <source>spline {0} is left out: nothing is built along it, and FBX holds only meshes</source>
        <translation>已略过样条 {0}：其上未生成任何内容，而 FBX 只包含网格</translation>
    </message>
    <message>
        <source>the glTF file would be over its limit of {0} GiB; export fewer splines at once</source>
        <translation>glTF 文件将超过 {0} GiB 的上限；请减少一次导出的样条数</translation>
    </message>
    <message>
        <source>no spline is enabled, so only Batten will find anything in the file</source>
        <translation>没有已启用的样条，因此只有 Batten 能在文件中找到内容</translation>
    </message>
    <message>
        <source>the file is over {0} MiB, so Batten cannot open it again; keep the document</source>
        <translation>文件超过 {0} MiB，Batten 无法再次打开它；请保留文档</translation>
    </message>
    <message>
        <source>spline {0}: {1}</source>
        <translation>样条 {0}：{1}</translation>
    </message>
    <message>
        <source>it has no length, so there is nothing to draw</source>
        <translation>它没有长度，因此没有可绘制的内容</translation>
    </message>
    <message>
        <source>this {0} is in metres with +Y up; {1} converts it on import, and then it meets the curves and tables written for {1}</source>
        <translation>此 {0} 以米为单位且 +Y 向上；{1} 会在导入时转换，之后即可与为 {1} 写入的曲线和表对齐</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has any length</source>
        <translation>已启用的样条都没有长度，没有可导出的内容</translation>
    </message>
    <message>
        <source>nothing is built along spline {0}, so it is written as a line, without handles, roll or scale</source>
        <translation>样条 {0} 上未生成任何内容，因此写为线，不含控制柄、滚转和缩放</translation>
    </message>
    <message>
        <source>at {0} m/s the animation would last over the limit of 1e9 seconds</source>
        <translation>速度为 {0} m/s 时，动画时长将超过 1e9 秒的上限</translation>
    </message>
    <message>
        <source>a curve of degree {0} needs at least {1} control points, but has {2}</source>
        <translation>{0} 次曲线至少需要 {1} 个控制点，但只有 {2} 个</translation>
    </message>
    <message>
        <source>{0} control points do not make whole Bézier segments of degree {1}</source>
        <translation>{0} 个控制点无法构成完整的 {1} 次贝塞尔段</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Batten reads an OBJ file&apos;s lines and free-form curves. In Blender, export a curve that has no bevel or extrusion, or a mesh of loose edges</source>
        <translation>Batten 读取 OBJ 文件中的线和自由曲线。在 Blender 中，请导出没有倒角或挤出的曲线，或由松散边构成的网格</translation>
    </message>
    <message>
        <source>the {0} record has too few numbers</source>
        <translation>{0} 记录中的数字太少</translation>
    </message>
    <message>
        <source>{0} is not the number of a vertex</source>
        <translation>{0} 不是顶点编号</translation>
    </message>
    <message>
        <source>the {0} record needs at least two vertices</source>
        <translation>{0} 记录至少需要两个顶点</translation>
    </message>
    <message>
        <source>single points</source>
        <translation>孤立的点</translation>
    </message>
    <message>
        <source>surfaces</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>trimming curves</source>
        <translation>修剪曲线</translation>
    </message>
    <message>
        <source>curves of type {0}</source>
        <translation>{0} 类型的曲线</translation>
    </message>
    <message>
        <source>a deg record from 1 to {0} must come before the curve</source>
        <translation>曲线之前必须有值为 1 到 {0} 的 deg 记录</translation>
    </message>
    <message>
        <source>the weight of vertex {0} must be above 0</source>
        <translation>顶点 {0} 的权重必须大于 0</translation>
    </message>
    <message>
        <source>line {0}: the curve has {1} parm values where {2} are needed, so even ones are used</source>
        <translation>第 {0} 行：曲线有 {1} 个 parm 值，而需要 {2} 个，因此改用均匀的值</translation>
    </message>
    <message>
        <source>{0} is both an input and an output</source>
        <translation>{0} 既是输入又是输出</translation>
    </message>
    <message>
        <source>{0} and {1} would both be written to {2}</source>
        <translation>{0} 和 {1} 都会写入 {2}</translation>
    </message>
    <message>
        <source>the document uses this file as a model or an image; choose another name</source>
        <translation>文档将此文件用作模型或图像；请选择其他名称</translation>
    </message>
    <message>
        <source>this format holds no animation; export a .glb for that</source>
        <translation>此格式不包含动画；如有需要请导出为 .glb</translation>
    </message>
    <message>
        <source>Batten reads the paths and shapes that an SVG file shows. Show hidden layers, and convert text to paths (in Inkscape, Path &gt; Object to Path)</source>
        <translation>Batten 读取 SVG 文件中显示的路径和形状。请显示隐藏的图层，并将文本转换为路径（在 Inkscape 中为“路径 &gt; 对象转路径”）</translation>
    </message>
    <message>
        <source>line {0}: {1} is beyond the limit of 1e9</source>
        <translation>第 {0} 行：{1} 超过 1e9 的上限</translation>
    </message>
    <message>
        <source>hidden shapes</source>
        <translation>隐藏的形状</translation>
    </message>
    <message>
        <source>line {0}: the {1} has a fault, and is left out from {2} on</source>
        <translation>第 {0} 行：{1} 有错误，已略过从 {2} 起的部分</translation>
    </message>
    <message>
        <source>empty shapes</source>
        <translation>空形状</translation>
    </message>
    <message>
        <source>line {0}: {1} is not in this file, so it is left out</source>
        <translation>第 {0} 行：{1} 不在此文件中，已略过</translation>
    </message>
    <message>
        <source>line {0}: use elements refer to themselves, or are nested deeper than the limit of {1}</source>
        <translation>第 {0} 行：use 元素引用了自身，或嵌套深度超过 {1} 的上限</translation>
    </message>
    <message>
        <source>there are more copies than the limit of {0}</source>
        <translation>副本数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>line {0}: the transform {1} is not understood, so it is not applied</source>
        <translation>第 {0} 行：无法识别变换 {1}，因此未应用</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>the file is compressed; save it as plain SVG</source>
        <translation>文件经过压缩；请保存为普通 SVG</translation>
    </message>
    <message>
        <source>this is not an SVG file: its first element is {0}</source>
        <translation>这不是 SVG 文件：其第一个元素是 {0}</translation>
    </message>
    <message>
        <source>SVG is the view from above, so spline {0} loses its heights</source>
        <translation>SVG 是俯视图，因此样条 {0} 会丢失高度</translation>
    </message>
    <message>
        <source>this is not an OpenEXR image, or is damaged: {0}</source>
        <translation>这不是 OpenEXR 图像，或已损坏：{0}</translation>
    </message>
    <message>
        <source>the image is larger than a table of the limit of {0} entries</source>
        <translation>图像大于条目数达到上限 {0} 的表</translation>
    </message>
    <message>
        <source>the image has been changed: a table is whole samples of four RGBA float32 texels</source>
        <translation>图像已被改动：表应由完整的采样组成，每个采样为四个 RGBA float32 纹素</translation>
    </message>
    <message>
        <source>this is a picture, not a table that Batten baked: it has no &quot;batten&quot; attribute</source>
        <translation>这是图片，不是 Batten 烘焙的表：它没有 &quot;batten&quot; 属性</translation>
    </message>
    <message>
        <source>OpenEXR could not write the image: {0}</source>
        <translation>OpenEXR 无法写入图像：{0}</translation>
    </message>
    <message>
        <source>no spline has a point, and an image cannot be empty</source>
        <translation>所有样条都没有点，而图像不能为空</translation>
    </message>
    <message>
        <source>the image has {0} rows, and most GPUs take no more than {1}</source>
        <translation>图像有 {0} 行，而多数 GPU 最多支持 {1} 行</translation>
    </message>
    <message>
        <source>the table has more entries than the limit of {0}</source>
        <translation>表的条目数超过 {0} 的上限</translation>
    </message>
    <message>
        <source>the table is of version {0}, and this Batten reads version {1}</source>
        <translation>表的版本为 {0}，而此 Batten 读取的是版本 {1}</translation>
    </message>
    <message>
        <source>this is not a Batten table, which starts with BATTENTB</source>
        <translation>这不是 Batten 表，Batten 表以 BATTENTB 开头</translation>
    </message>
    <message>
        <source>the header is incomplete, so the file may have been cut short</source>
        <translation>文件头不完整，文件可能被截断</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a number</source>
        <translation>第 {0} 行：{1} 为 {2}，不是数字</translation>
    </message>
    <message>
        <source>line {0}: the distance goes back; sort the rows by spline, then by distance</source>
        <translation>第 {0} 行：距离出现倒退；请先按样条、再按距离对行排序</translation>
    </message>
    <message>
        <source>a spline&apos;s points or samples run past the end of the table</source>
        <translation>有样条的点或采样超出表的末尾</translation>
    </message>
    <message>
        <source>the bank of spline {0} differs from the table&apos;s by up to {1:.1f}°</source>
        <translation>样条 {0} 的侧倾与表中的最多相差 {1:.1f}°</translation>
    </message>
    <message>
        <source>Bake the table again from a document that has an enabled spline</source>
        <translation>请从含有已启用样条的文档重新烘焙表</translation>
    </message>
    <message>
        <source>there are no splines to bake</source>
        <translation>没有可烘焙的样条</translation>
    </message>
    <message>
        <source>there is nothing to bake, because no spline is enabled</source>
        <translation>没有已启用的样条，没有可烘焙的内容</translation>
    </message>
    <message>
        <source>spline {0} has no points, so its table is empty</source>
        <translation>样条 {0} 没有点，因此其表为空</translation>
    </message>
    <message>
        <source>the splines that this target exports are no longer in the document</source>
        <translation>此目标导出的样条已不在文档中</translation>
    </message>
    <message>
        <source>some of the splines that this target exports are no longer in the document</source>
        <translation>此目标导出的部分样条已不在文档中</translation>
    </message>
    <message>
        <source>the engine {0} is not one of {1}</source>
        <translation>引擎 {0} 不是 {1} 之一</translation>
    </message>
    <message>
        <source>&quot;.{0}&quot; is for {1}, not {2}</source>
        <translation>&quot;.{0}&quot; 用于 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>curves and meshes are written as {0}, and tables as {1}</source>
        <translation>曲线和网格写为 {0}，表写为 {1}</translation>
    </message>
    <message>
        <source>target {0}</source>
        <translation>目标 {0}</translation>
    </message>
    <message>
        <source>target {0} of {1}</source>
        <translation>{1} 的目标 {0}</translation>
    </message>
    <message>
        <source>this leads to {0}, outside the document&apos;s folder</source>
        <translation>它指向文档所在文件夹之外的 {0}</translation>
    </message>
    <message>
        <source>this is a spreadsheet or an archive, not text; save it as CSV</source>
        <translation>这是电子表格或压缩包，不是文本；请保存为 CSV</translation>
    </message>
    <message>
        <source>there would be more copies than the limit of {0}; space them further apart</source>
        <translation>副本数将超过 {0} 的上限；请增大间距</translation>
    </message>
    <message>
        <source>there would be more triangles than the limit of {0}; use a wider spacing or tolerance, or a simpler shape</source>
        <translation>三角形数将超过 {0} 的上限；请增大间距或容差，或使用更简单的形状</translation>
    </message>
    <message>
        <source>nothing is built, because its shape has no size or does not fit in its range</source>
        <translation>其形状没有大小或放不进其范围，因此未生成任何内容</translation>
    </message>
    <message>
        <source>the copies leave a gap of {0:.3f} m at the end</source>
        <translation>副本在末端留下 {0:.3f} m 的空隙</translation>
    </message>
    <message>
        <source>{0}: files cannot be read here</source>
        <translation>{0}：此处无法读取文件</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot;: {1}</source>
        <translation>样条“{0}”：{1}</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Left kerb</source>
        <translation>左路缘</translation>
    </message>
    <message>
        <source>Right kerb</source>
        <translation>右路缘</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>左钢轨</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>右钢轨</translation>
    </message>
    <message>
        <source>Sleepers</source>
        <translation>轨枕</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Tunnel floor</source>
        <translation>隧道地面</translation>
    </message>
    <message>
        <source>Top rail</source>
        <translation>上横杆</translation>
    </message>
    <message>
        <source>Bottom rail</source>
        <translation>下横杆</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>立柱</translation>
    </message>
    <message>
        <source>River</source>
        <translation>河流</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>the spline has no points, so there is nothing to sample</source>
        <translation>样条没有点，因此无法采样</translation>
    </message>
    <message>
        <source>a step of {0} m gives {1} samples, over the limit of {2}</source>
        <translation>步长为 {0} m 时有 {1} 个采样，超过 {2} 的上限</translation>
    </message>
    <message>
        <source>use fewer samples, or a larger interval or tolerance</source>
        <translation>请减少采样数，或增大间隔或容差</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the table to {1} entries, over the limit of {2}: {3}</source>
        <translation>样条“{0}”使表达到 {1} 个条目，超过 {2} 的上限：{3}</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached because of the sharp corner {1:.2f} m along the curve; round it off or raise the tolerance</source>
        <translation>曲线 {1:.2f} m 处有尖角，无法达到 {0} m 的容差；请将其倒圆或增大容差</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached: {1:.0f} m from the origin, float32 rounds by up to {2:.2g} m, so the table is good to {3:.2g} m. Move the curve nearer the origin (--origin=auto) or raise the tolerance</source>
        <translation>无法达到 {0} m 的容差：距原点 {1:.0f} m 处，float32 的舍入误差可达 {2:.2g} m，因此表的精度为 {3:.2g} m。请将曲线移近原点 (--origin=auto) 或增大容差</translation>
    </message>
    <message>
        <source>there is no room to ease this bend enough; move its points apart</source>
        <translation>没有足够的空间放缓此弯道；请将其各点移开一些</translation>
    </message>
    <message>
        <source>Ease the bend</source>
        <translation>放缓弯道</translation>
    </message>
    <message>
        <source>Extrusion {0}</source>
        <translation>挤出 {0}</translation>
    </message>
    <message>
        <source>There is a sharp corner here, and the least radius allowed is {0} m.</source>
        <translation>此处有尖角，而允许的最小半径为 {0} m。</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>将拐角倒圆</translation>
    </message>
    <message>
        <source>The bend tightens to a radius of {0:.3g} m, and the least allowed is {1} m.</source>
        <translation>弯道半径小至 {0:.3g} m，而允许的最小值为 {1} m。</translation>
    </message>
    <message>
        <source>The slope reaches {0:.1f}° here, and the most allowed is {1}°.</source>
        <translation>此处坡度达到 {0:.1f}°，而允许的最大值为 {1}°。</translation>
    </message>
    <message>
        <source>The curve doubles back between points {0} and {1}.</source>
        <translation>曲线在点 {0} 和点 {1} 之间折返。</translation>
    </message>
    <message>
        <source>A short segment beside a long one makes it overshoot.</source>
        <translation>长段旁边的短段使其过冲。</translation>
    </message>
    <message>
        <source>Use bounded tangents</source>
        <translation>使用受限切线</translation>
    </message>
    <message>
        <source>Their handles reach past each other.</source>
        <translation>它们的控制柄相互越过。</translation>
    </message>
    <message>
        <source>Shorten the handles</source>
        <translation>缩短控制柄</translation>
    </message>
    <message>
        <source>A handle points the wrong way.</source>
        <translation>有一个控制柄方向反了。</translation>
    </message>
    <message>
        <source>Make the points Auto</source>
        <translation>将这些点设为“自动”</translation>
    </message>
    <message>
        <source>It overshoots a point and returns.</source>
        <translation>它冲过一个点后又折回。</translation>
    </message>
    <message>
        <source>Straighten the segment</source>
        <translation>拉直该段</translation>
    </message>
    <message>
        <source>The curve turns straight back on itself at point {0}.</source>
        <translation>曲线在点 {0} 处原路折返。</translation>
    </message>
    <message>
        <source>Make the point Auto</source>
        <translation>将该点设为“自动”</translation>
    </message>
    <message>
        <source>Points {0} and {1} are in the same place.</source>
        <translation>点 {0} 和点 {1} 位置相同。</translation>
    </message>
    <message>
        <source>Points {0} to {1} are all in the same place.</source>
        <translation>点 {0} 到点 {1} 的位置都相同。</translation>
    </message>
    <message>
        <source>Merge the points</source>
        <translation>合并这些点</translation>
    </message>
    <message>
        <source>The loop closes with a kink of {0:.0f}°, because the first point&apos;s handles are not in line. Make the point Linear if a corner is meant.</source>
        <translation>第一个点的控制柄不共线，因此环路闭合处有 {0:.0f}° 的折角。如果本就想要拐角，请将该点设为“线性”。</translation>
    </message>
    <message>
        <source>Line up the handles</source>
        <translation>对齐控制柄</translation>
    </message>
    <message>
        <source>The ends meet, but the spline is not closed, so they meet with a kink of {0:.0f}°.</source>
        <translation>两端相接，但样条未闭合，因此相接处有 {0:.0f}° 的折角。</translation>
    </message>
    <message>
        <source>Close it smoothly</source>
        <translation>平滑闭合</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>“{0}”需要文件 {1}，但该文件不存在。</translation>
    </message>
    <message>
        <source>Do without the texture</source>
        <translation>不使用纹理</translation>
    </message>
    <message>
        <source>Use a box instead</source>
        <translation>改用长方体</translation>
    </message>
    <message>
        <source>The spline has no points, so there is nothing to follow or build along.</source>
        <translation>样条没有点，因此无法跟随或沿它生成。</translation>
    </message>
    <message>
        <source>The spline has only one point, so there is nothing to follow or build along.</source>
        <translation>样条只有一个点，因此无法跟随或沿它生成。</translation>
    </message>
    <message>
        <source>All the points are in one place, so the spline has no length.</source>
        <translation>所有点都在同一位置，因此样条没有长度。</translation>
    </message>
    <message>
        <source>The spline is scaled to nothing, so it has no length.</source>
        <translation>样条被缩放为零，因此没有长度。</translation>
    </message>
    <message>
        <source>Up flips</source>
        <translation>上方向翻转</translation>
    </message>
    <message>
        <source>Ends upside down</source>
        <translation>末端倒置</translation>
    </message>
    <message>
        <source>Doubles back</source>
        <translation>折返</translation>
    </message>
    <message>
        <source>Repeated point</source>
        <translation>重复的点</translation>
    </message>
    <message>
        <source>Kink at the seam</source>
        <translation>接缝处有折角</translation>
    </message>
    <message>
        <source>Coarse table</source>
        <translation>表太粗糙</translation>
    </message>
    <message>
        <source>No length</source>
        <translation>没有长度</translation>
    </message>
    <message>
        <source>Missing file</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>Too tight</source>
        <translation>弯道太急</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>坡度太陡</translation>
    </message>
    <message>
        <source>at {0:.1f} m</source>
        <translation>{0:.1f} m 处</translation>
    </message>
    <message>
        <source>{0:.1f} to {1:.1f} m</source>
        <translation>{0:.1f} 至 {1:.1f} m</translation>
    </message>
    <message>
        <source>The reference &quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>参考“{0}”需要文件 {1}，但该文件不存在。</translation>
    </message>
    <message>
        <source>Set the up mode to Level</source>
        <translation>将上方向模式设为“水平”</translation>
    </message>
    <message>
        <source>Set the up mode to Transport</source>
        <translation>将上方向模式设为“平行传输”</translation>
    </message>
    <message>
        <source>The curve passes through vertical here, and the Reference up mode spins it round to keep it upright.</source>
        <translation>曲线在此处经过竖直方向，“基准”上方向模式为保持正立而使其急转。</translation>
    </message>
    <message>
        <source>The loop would close upside down, so it turns over here, all in {0:.2g} m.</source>
        <translation>环路闭合时会上下颠倒，因此在此处仅 {0:.2g} m 内翻转过来。</translation>
    </message>
    <message>
        <source>The corner at point {0} leans past vertical, so up jumps to the other side.</source>
        <translation>点 {0} 处的拐角倾斜超过竖直方向，因此上方向跳到另一侧。</translation>
    </message>
    <message>
        <source>The curve goes over the top and never comes back, so it ends upside down.</source>
        <translation>曲线翻过顶部后没有再翻回来，因此末端上下颠倒。</translation>
    </message>
    <message>
        <source>Roll it upright</source>
        <translation>滚转回正</translation>
    </message>
    <message>
        <source>choose a point that is not an end of the spline to split at</source>
        <translation>请选择样条上非端点的点进行拆分</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so it has no end to join; split it first</source>
        <translation>“{0}”是闭合的，没有可连接的端点；请先拆分</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no points</source>
        <translation>“{0}”没有点</translation>
    </message>
    <message>
        <source>A new segment crosses the gap of {0:.4g} m.</source>
        <translation>已用新的一段跨过 {0:.4g} m 的空隙。</translation>
    </message>
    <message>
        <source>Both pairs of ends met, so the spline is now closed.</source>
        <translation>两对端点都相接，因此样条现已闭合。</translation>
    </message>
    <message>
        <source>only a closed spline can start at another point</source>
        <translation>只有闭合样条才能改从其他点开始</translation>
    </message>
    <message>
        <source>the spline needs two points before it can be subdivided</source>
        <translation>样条需要有两个点才能细分</translation>
    </message>
    <message>
        <source>The spline&apos;s up took on the transform&apos;s turn.</source>
        <translation>样条的上方向已并入变换的旋转。</translation>
    </message>
    <message>
        <source>The transform was applied, because it scales an axis to nothing.</source>
        <translation>变换将某个轴缩放为零，因此已应用该变换。</translation>
    </message>
    <message>
        <source>One point became User, to keep the shape.</source>
        <translation>为保持形状，有一个点变为“自定义”。</translation>
    </message>
    <message>
        <source>{0} points became User, to keep the shape.</source>
        <translation>为保持形状，有 {0} 个点变为“自定义”。</translation>
    </message>
    <message>
        <source>the spline has no length, so it has no sides</source>
        <translation>样条没有长度，因此没有左右两侧</translation>
    </message>
    <message>
        <source>The offset is wider than {0} of the bends, so it has a corner there.</source>
        <translation>偏移量超过了 {0} 处弯道的半径，因此在那里形成拐角。</translation>
    </message>
    <message>
        <source>there is no point between the ends to smooth</source>
        <translation>两端之间没有可平滑的点</translation>
    </message>
    <message>
        <source>the spline has no length to bank</source>
        <translation>样条没有长度，无法设置侧倾</translation>
    </message>
    <message>
        <source>The limit of {0}° holds back {1} of the points.</source>
        <translation>有 {1} 个点受到 {0}° 上限的限制。</translation>
    </message>
    <message>
        <source>Roll and scale now blend smoothly.</source>
        <translation>滚转和缩放现在平滑插值。</translation>
    </message>
    <message>
        <source>Roll was solved again, so that up stays as it was.</source>
        <translation>已重新求解滚转，使上方向保持不变。</translation>
    </message>
    <message>
        <source>One point was added, to keep up and scale.</source>
        <translation>为保持上方向和缩放，已添加一个点。</translation>
    </message>
    <message>
        <source>{0} points were added, to keep up and scale.</source>
        <translation>为保持上方向和缩放，已添加 {0} 个点。</translation>
    </message>
    <message>
        <source>Up or scale jumps in one place, and now does so over a millimetre.</source>
        <translation>上方向或缩放在一处跳变，现在改为在一毫米内完成。</translation>
    </message>
    <message>
        <source>the spline has no corner to round</source>
        <translation>样条没有可倒圆的拐角</translation>
    </message>
    <message>
        <source>no selected point is a corner</source>
        <translation>选中的点都不是拐角</translation>
    </message>
    <message>
        <source>There was room only for a smaller radius at {0} of the corners.</source>
        <translation>有 {0} 个拐角的空间只够使用较小的半径。</translation>
    </message>
    <message>
        <source>that would take {0} points, over the limit of {1}</source>
        <translation>这需要 {0} 个点，超过 {1} 的上限</translation>
    </message>
    <message>
        <source>No point can be spared within {0} m.</source>
        <translation>在 {0} m 的容差内没有可省去的点。</translation>
    </message>
    <message>
        <source>The spline has no length to resample.</source>
        <translation>样条没有长度，无法重采样。</translation>
    </message>
    <message>
        <source>Corners kept their points, so the spacing is even between corners.</source>
        <translation>拐角保留了其点，因此间距在拐角之间是均匀的。</translation>
    </message>
    <message>
        <source>The curve moved by up to {0:.2f} m.</source>
        <translation>曲线最多移动了 {0:.2f} m。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移动(&amp;M)</translation>
    </message>
    <message>
        <source>Select, and move with the gizmo.</source>
        <translation>选择并用操纵器移动。</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Select, and rotate with the gizmo.</source>
        <translation>选择并用操纵器旋转。</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>Select, and scale with the gizmo.</source>
        <translation>选择并用操纵器缩放。</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>钢笔(&amp;P)</translation>
    </message>
    <message>
        <source>Click to place points, or drag for handles. Click the first point to close the loop.</source>
        <translation>单击放置点，拖动可拉出控制柄。单击第一个点可闭合环路。</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>手绘(&amp;F)</translation>
    </message>
    <message>
        <source>Draw a stroke, which becomes a spline with few points.</source>
        <translation>画一笔，即可得到点数很少的样条。</translation>
    </message>
    <message>
        <source>&amp;Grab</source>
        <translation>抓取(&amp;G)</translation>
    </message>
    <message>
        <source>Move, rotate or scale without holding a button. X, Y or Z locks an axis, and a number sets the amount.</source>
        <translation>无需按住鼠标键即可移动、旋转或缩放。按 X、Y 或 Z 锁定轴，输入数字指定数值。</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>吸附(&amp;N)</translation>
    </message>
    <message>
        <source>Snap while dragging. Holding Ctrl does the opposite.</source>
        <translation>拖动时吸附。按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>S&amp;oft Falloff</source>
        <translation>柔和衰减(&amp;O)</translation>
    </message>
    <message>
        <source>Nearby points follow a drag in part. The wheel sets how far.</source>
        <translation>附近的点会部分跟随拖动。用滚轮调整范围。</translation>
    </message>
    <message>
        <source>Gizmo &amp;Axes</source>
        <translation>操纵器坐标轴(&amp;A)</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>操纵器的坐标轴</translation>
    </message>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>The gizmo follows the world&apos;s axes.</source>
        <translation>操纵器跟随世界坐标轴。</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>The gizmo follows the spline&apos;s transform.</source>
        <translation>操纵器跟随样条的变换。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The gizmo follows the curve: right, up and along.</source>
        <translation>操纵器跟随曲线：向右、向上和沿线。</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>吸附到</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>栅格</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>栅格步长</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>角度步长</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>其他点</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>其他曲线</translation>
    </message>
    <message>
        <source>Soft falloff</source>
        <translation>柔和衰减</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Options for snapping, surfaces and falloff</source>
        <translation>吸附、表面和衰减的选项</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>旋转点</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>旋转点</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>缩放点</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>缩放点</translation>
    </message>
    <message>
        <source>X, Y, Z: lock to an axis   ·   Type an amount   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>X、Y、Z：锁定到轴   ·   输入数值   ·   Ctrl：吸附   ·   Esc：取消</translation>
    </message>
    <message>
        <source>A shader would read nothing, because there are no splines.</source>
        <translation>没有样条，着色器读不到任何内容。</translation>
    </message>
    <message>
        <source>Add a Spline</source>
        <translation>添加样条</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because its Send To GPU is off.</source>
        <translation>“发送到 GPU”已关闭，着色器无法读取“%1”。</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because it is not enabled.</source>
        <translation>“%1”未启用，着色器无法读取。</translation>
    </message>
    <message>
        <source>Enable Spline</source>
        <translation>启用样条</translation>
    </message>
    <message>
        <source>A shader would read nothing from “%1”, because it has no points.</source>
        <translation>“%1”没有点，着色器读不到任何内容。</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>“%1” is uploaded, but hidden in the view.</source>
        <translation>“%1”已上传，但在视图中被隐藏。</translation>
    </message>
    <message>
        <source>Use Fewer Entries</source>
        <translation>减少条目</translation>
    </message>
    <message>
        <source>Uploaded tables</source>
        <translation>已上传的表</translation>
    </message>
    <message>
        <source>For the colours, and for fitting.</source>
        <translation>用于颜色显示和适配。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Fit to Tolerance</source>
        <translation>适配容差</translation>
    </message>
    <message>
        <source>Gives the active spline the fewest entries that stay within the tolerance.</source>
        <translation>在容差范围内，让活动样条使用最少的条目。</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>全部适配</translation>
    </message>
    <message>
        <source>Does the same for every uploaded spline.</source>
        <translation>对每条已上传的样条执行同样的操作。</translation>
    </message>
    <message>
        <source>Read by compute shaders, as in a game.</source>
        <translation>与游戏中一样，由计算着色器读取。</translation>
    </message>
    <message>
        <source>No OpenGL 4.3, so this runs on the CPU.</source>
        <translation>没有 OpenGL 4.3，因此在 CPU 上运行。</translation>
    </message>
    <message>
        <source>The preview has stopped: %1</source>
        <translation>预览已停止：%1</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>正在烘焙…</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>%1 以内</translation>
    </message>
    <message>
        <source>over %1 mm</source>
        <translation>超过 %1 mm</translation>
    </message>
    <message>
        <source>Uploaded splines</source>
        <translation>已上传的样条</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>The index that a shader passes. It changes as splines come and go.</source>
        <translation>着色器传入的索引。它会随样条的增删而改变。</translation>
    </message>
    <message>
        <source>For FindSplineById. It lasts.</source>
        <translation>供 FindSplineById 使用。它保持不变。</translation>
    </message>
    <message>
        <source>The furthest that a blend of two entries gets from the true curve.</source>
        <translation>两个条目的插值偏离真实曲线的最大距离。</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>索引(&amp;I)</translation>
    </message>
    <message>
        <source>Number the active spline&apos;s points.</source>
        <translation>显示活动样条各点的编号。</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>栅格(&amp;G)</translation>
    </message>
    <message>
        <source>Show the grid and the axes.</source>
        <translation>显示栅格和坐标轴。</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>聚焦所选(&amp;S)</translation>
    </message>
    <message>
        <source>Fill the view with the selection, or with everything.</source>
        <translation>让所选内容或全部内容充满视图。</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>聚焦全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透视(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>顶视图(&amp;T)</translation>
    </message>
    <message>
        <source>Look straight down.</source>
        <translation>垂直向下看。</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>前视图(&amp;F)</translation>
    </message>
    <message>
        <source>Look along −Z.</source>
        <translation>沿 −Z 方向看。</translation>
    </message>
    <message>
        <source>Look along −X.</source>
        <translation>沿 −X 方向看。</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Put the panels back where they began.</source>
        <translation>将面板放回初始位置。</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>Search every command by name.</source>
        <translation>按名称搜索所有命令。</translation>
    </message>
    <message>
        <source>&amp;About Batten</source>
        <translation>关于 Batten(&amp;A)</translation>
    </message>
    <message>
        <source>About Batten</source>
        <translation>关于 Batten</translation>
    </message>
    <message>
        <source>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;A spline editor for roads, rails, rivers and camera paths.&lt;p&gt;Free software under the MIT licence.</source>
        <translation>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;用于道路、轨道、河流和相机路径的样条编辑器。&lt;p&gt;采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>%1[*] – Batten</source>
        <translation>%1[*] – Batten</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>内存不足，无法执行此操作。</translation>
    </message>
    <message>
        <source>Grid %1 m</source>
        <translation>栅格 %1 m</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>栅格 %1</translation>
    </message>
    <message>
        <source>Arrows face out</source>
        <translation>箭头朝外</translation>
    </message>
    <message>
        <source>With a texture, only its opacity counts</source>
        <translation>有纹理时，只使用其不透明度</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Road with markings</source>
        <translation>带标线的道路</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>混凝土</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Wood, grain across</source>
        <translation>木材（横纹）</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>砖</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Red and white stripes</source>
        <translation>红白条纹</translation>
    </message>
    <message>
        <source>A built-in texture, tinted by the colour. It is exported as an image.</source>
        <translation>内置纹理，按所选颜色着色。导出时为图像。</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, because autosave failed. %1</source>
        <translation>自动保存失败，崩溃时未保存的工作将会丢失。%1</translation>
    </message>
    <message>
        <source>&amp;Extrusion</source>
        <translation>挤出(&amp;E)</translation>
    </message>
    <message>
        <source>Sweep a profile along the active spline.</source>
        <translation>沿活动样条扫掠截面。</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>长方体(&amp;B)</translation>
    </message>
    <message>
        <source>Place copies of a box along the active spline.</source>
        <translation>沿活动样条放置长方体的副本。</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Place copies of a model along the active spline.</source>
        <translation>沿活动样条放置模型的副本。</translation>
    </message>
    <message>
        <source>&amp;Built Part</source>
        <translation>生成的部件(&amp;B)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Part</source>
        <translation>创建部件副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Part</source>
        <translation>删除部件(&amp;D)</translation>
    </message>
    <message>
        <source>Save Parts as a &amp;Preset…</source>
        <translation>将部件保存为预设(&amp;P)…</translation>
    </message>
    <message>
        <source>Keep the active spline&apos;s parts, to put on others.</source>
        <translation>保存活动样条的部件，以用于其他样条。</translation>
    </message>
    <message>
        <source>Choose an extrusion in the Build panel first.</source>
        <translation>请先在“生成”面板中选择一个挤出。</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>移除预设</translation>
    </message>
    <message>
        <source>+ Boxes</source>
        <translation>+ 长方体</translation>
    </message>
    <message>
        <source>Place copies of a box along the spline</source>
        <translation>沿样条放置长方体的副本</translation>
    </message>
    <message>
        <source>+ Model…</source>
        <translation>+ 模型…</translation>
    </message>
    <message>
        <source>Place copies of a model along the spline, or bend it</source>
        <translation>沿样条放置模型的副本，或弯曲模型</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>Place a Model</source>
        <translation>放置模型</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>模型 (*.%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selected points or splines to the clipboard.</source>
        <translation>将选中的点或样条移到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active spline, as text that any Batten window can paste.</source>
        <translation>将所选内容（若无则为活动样条）复制为文本，可粘贴到任何 Batten 窗口。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Points go in beside a lone selected point, and otherwise make a new spline.</source>
        <translation>只选中一个点时，点会插入到它旁边，否则构成新样条。</translation>
    </message>
    <message>
        <source>Pasted where it was copied from. Press G to move it, or F to see it.</source>
        <translation>已粘贴到原位置。按 G 移动，或按 F 查看。</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>Copy and paste the selection, and leave the clipboard alone.</source>
        <translation>复制并粘贴所选内容，不改动剪贴板。</translation>
    </message>
    <message>
        <source>The copy lies on the original. Press G to move it.</source>
        <translation>副本与原件重叠。按 G 移动。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Curvature Com&amp;b</source>
        <translation>曲率梳(&amp;B)</translation>
    </message>
    <message>
        <source>Draw teeth on the active spline, longer where it bends more tightly.</source>
        <translation>在活动样条上绘制梳齿，弯得越急梳齿越长。</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>在此拆分</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>从磁盘重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Read the file again. Undo brings back what is here now.</source>
        <translation>重新读取文件。撤销可恢复当前内容。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Save will ask before it replaces the file.</source>
        <translation>保存时会先询问再替换文件。</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes too.</source>
        <translation>其他程序更改了 %1，而你也有未保存的更改。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程序更改了 %1。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. It is still open here, and Save writes it again.</source>
        <translation>%1 已被移动或删除。它仍在此处打开，保存即可重新写入。</translation>
    </message>
    <message>
        <source>%1 is no longer a Batten document, so it was not reloaded.</source>
        <translation>%1 已不再是 Batten 文档，因此未重新加载。</translation>
    </message>
    <message>
        <source>Add a point 4 m past the last one, or 64 px in 2D mode.</source>
        <translation>在最后一个点前方 4 m 处添加点，2D 模式下为 64 px。</translation>
    </message>
    <message>
        <source>A table&apos;s error is that of straight lines between its entries; more entries lessen it.</source>
        <translation>表的误差来自条目之间的直线连接；条目越多，误差越小。</translation>
    </message>
    <message>
        <source>A mesh&apos;s error comes from its extrusions&apos; spacing, in the Build panel.</source>
        <translation>网格的误差取决于“生成”面板中挤出的间距。</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>2D 模式(&amp;2)</translation>
    </message>
    <message>
        <source>Lock the document to a plane, in pixels, for paths in a 2D game.</source>
        <translation>将文档锁定在以像素为单位的平面上，用于 2D 游戏中的路径。</translation>
    </message>
    <message>
        <source>New &amp;2D Document</source>
        <translation>新建 2D 文档(&amp;2)</translation>
    </message>
    <message>
        <source>Start a document for paths in a 2D game, in a new tab.</source>
        <translation>在新标签页中新建用于 2D 游戏路径的文档。</translation>
    </message>
    <message>
        <source>Drop an image here to trace it, then press P to draw. Positions are its pixels.</source>
        <translation>将要描摹的图像拖放到此处，然后按 P 绘制。位置以其像素为单位。</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>拐角</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>has corners</source>
        <translation>有拐角</translation>
    </message>
    <message>
        <source>least %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>侧倾</translation>
    </message>
    <message>
        <source>G, seat</source>
        <translation>垂向 G</translation>
    </message>
    <message>
        <source>G, side</source>
        <translation>侧向 G</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Grap&amp;h</source>
        <translation>图表(&amp;H)</translation>
    </message>
    <message>
        <source>Plot height, slope, radius, bank and g-force along the active spline.</source>
        <translation>绘制沿活动样条的高度、坡度、半径、侧倾和 G 力。</translation>
    </message>
    <message>
        <source>Graph along the spline</source>
        <translation>沿样条的图表</translation>
    </message>
    <message>
        <source>Click: select the nearest point   ·   Double-click: frame the place   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>单击：选择最近的点   ·   双击：聚焦该处   ·   滚轮：缩放   ·   拖动：平移</translation>
    </message>
    <message>
        <source>Draw or select a spline to see its height, slope, radius, bank and g-force.</source>
        <translation>绘制或选择一条样条，即可查看其高度、坡度、半径、侧倾和 G 力。</translation>
    </message>
    <message>
        <source>This folder has %1 already. Replace what is there?</source>
        <translation>此文件夹中已有 %1。要替换吗？</translation>
    </message>
    <message>
        <source>Choose a Folder for the %1</source>
        <translation>选择保存 %1 的文件夹</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>已将 %1 保存到 %2</translation>
    </message>
    <message>
        <source>Save a Rea&amp;der or Add-on</source>
        <translation>保存读取器或插件(&amp;D)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Of all the splines together.</source>
        <translation>所有样条的总和。</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>沿 X、Y 和 Z 方向。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 条开放</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>%1 条闭合</translation>
    </message>
    <message>
        <source>%1 open, %2 closed</source>
        <translation>%1 条开放，%2 条闭合</translation>
    </message>
    <message>
        <source>The curves are %1 from the origin, where engines lose precision. Set Origin to their middle.</source>
        <translation>曲线距原点 %1，引擎在此处会损失精度。请将“原点”设为曲线的中心。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>&amp;Close into loops</source>
        <translation>闭合为环路(&amp;C)</translation>
    </message>
    <message>
        <source>Join the end of each curve to its start.</source>
        <translation>将每条曲线的终点连到起点。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The column that holds the file&apos;s %1 coordinate.</source>
        <translation>文件中存放 %1 坐标的列。</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>What the file&apos;s numbers measure.</source>
        <translation>文件中数值的单位。</translation>
    </message>
    <message>
        <source>Metres in one of the file&apos;s units.</source>
        <translation>文件中一个单位等于多少米。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Y, as in glTF and Godot</source>
        <translation>Y（如 glTF 和 Godot）</translation>
    </message>
    <message>
        <source>Z, as in Blender and maps</source>
        <translation>Z（如 Blender 和地图）</translation>
    </message>
    <message>
        <source>The axis that points up in the file. It becomes Batten&apos;s Y.</source>
        <translation>文件中朝上的轴。它将成为 Batten 的 Y 轴。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Middle of the curves</source>
        <translation>曲线的中心</translation>
    </message>
    <message>
        <source>A given place</source>
        <translation>指定位置</translation>
    </message>
    <message>
        <source>The place that becomes (0, 0, 0).</source>
        <translation>将成为 (0, 0, 0) 的位置。</translation>
    </message>
    <message>
        <source>In Batten&apos;s axes and metres.</source>
        <translation>使用 Batten 的坐标轴，单位为米。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Add the curves of another file to this document.</source>
        <translation>将另一个文件的曲线添加到此文档。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Choose the columns to read: %1.</source>
        <translation>请选择要读取的列：%1。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Import Settings for %1</source>
        <translation>%1 的导入设置</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>已导入 %1</translation>
    </message>
    <message>
        <source>Only the splines of %1 were imported, not its references.</source>
        <translation>只导入了 %1 的样条，未导入其参考。</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>切割次数</translation>
    </message>
    <message>
        <source>The points to add to each segment</source>
        <translation>每段要添加的点数</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>拆分(&amp;P)</translation>
    </message>
    <message>
        <source>Cut at the selected points, or with none selected, where you click.</source>
        <translation>在选中的点处切开；未选择时在单击处切开。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>连接(&amp;J)</translation>
    </message>
    <message>
        <source>Merge the selected splines into one, at the selected or the nearest ends.</source>
        <translation>在选中的或最近的端点处，将选中的样条合并为一条。</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>反向(&amp;V)</translation>
    </message>
    <message>
        <source>Switch direction, keeping the shape and the bank.</source>
        <translation>切换方向，保持形状和侧倾不变。</translation>
    </message>
    <message>
        <source>Set &amp;First Point</source>
        <translation>设为起点(&amp;F)</translation>
    </message>
    <message>
        <source>Start a closed loop at the selected point.</source>
        <translation>让闭合环路从选中的点开始。</translation>
    </message>
    <message>
        <source>Sub&amp;divide…</source>
        <translation>细分(&amp;D)…</translation>
    </message>
    <message>
        <source>Add points without changing the shape.</source>
        <translation>添加点而不改变形状。</translation>
    </message>
    <message>
        <source>Apply &amp;Transform</source>
        <translation>应用变换(&amp;T)</translation>
    </message>
    <message>
        <source>Move the spline&apos;s position, rotation and scale into its points.</source>
        <translation>将样条的位置、旋转和缩放并入其各点。</translation>
    </message>
    <message>
        <source>Selected points only</source>
        <translation>仅选中的点</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>Y (height)</source>
        <translation>Y（高度）</translation>
    </message>
    <message>
        <source>The farthest that the curve may move</source>
        <translation>曲线可移动的最大距离</translation>
    </message>
    <message>
        <source>The most that points may be apart, along the curve</source>
        <translation>点之间沿曲线的最大距离</translation>
    </message>
    <message>
        <source>Keep corners</source>
        <translation>保留拐角</translation>
    </message>
    <message>
        <source>A corner of over 30° keeps its point</source>
        <translation>超过 30° 的拐角会保留其点</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>More passes even out longer wobbles</source>
        <translation>次数越多，越能抚平较长的起伏</translation>
    </message>
    <message>
        <source>Mirror at</source>
        <translation>镜像位置</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>保留原件</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>As seen along the curve. A negative distance goes to the left.</source>
        <translation>以沿曲线前进的方向为准。距离为负则向左。</translation>
    </message>
    <message>
        <source>A new spline</source>
        <translation>新样条</translation>
    </message>
    <message>
        <source>One on each side</source>
        <translation>两侧各一条</translation>
    </message>
    <message>
        <source>Move this spline</source>
        <translation>移动此样条</translation>
    </message>
    <message>
        <source>Copy what is built</source>
        <translation>复制生成的内容</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Design speed</source>
        <translation>设计速度</translation>
    </message>
    <message>
        <source>At this speed a rider feels no sideways force</source>
        <translation>在此速度下，乘坐者感觉不到侧向力</translation>
    </message>
    <message>
        <source>In km/h</source>
        <translation>以 km/h 计</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Steepest bank</source>
        <translation>最大侧倾</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>简化(&amp;S)…</translation>
    </message>
    <message>
        <source>Use fewer points, within a tolerance.</source>
        <translation>在容差范围内减少点数。</translation>
    </message>
    <message>
        <source>R&amp;esample…</source>
        <translation>重采样(&amp;E)…</translation>
    </message>
    <message>
        <source>Put points at even distances along the curve.</source>
        <translation>沿曲线等距放置点。</translation>
    </message>
    <message>
        <source>Sm&amp;ooth…</source>
        <translation>平滑(&amp;O)…</translation>
    </message>
    <message>
        <source>Relax the points, to even out wobbles.</source>
        <translation>松弛各点，以抚平起伏。</translation>
    </message>
    <message>
        <source>F&amp;latten…</source>
        <translation>压平(&amp;L)…</translation>
    </message>
    <message>
        <source>Move points onto one height, or one X or Z.</source>
        <translation>将点移到同一高度，或同一 X 或 Z。</translation>
    </message>
    <message>
        <source>M&amp;irror…</source>
        <translation>镜像(&amp;I)…</translation>
    </message>
    <message>
        <source>Flip the spline, or a copy, across a plane.</source>
        <translation>以一个平面为镜面翻转样条或其副本。</translation>
    </message>
    <message>
        <source>Ro&amp;und Corners…</source>
        <translation>圆角(&amp;U)…</translation>
    </message>
    <message>
        <source>Fillet sharp corners with arcs.</source>
        <translation>用圆弧将尖角倒圆。</translation>
    </message>
    <message>
        <source>P&amp;arallel Offset…</source>
        <translation>平行偏移(&amp;A)…</translation>
    </message>
    <message>
        <source>Make a curve beside or above this one.</source>
        <translation>在此曲线的旁边或上方创建曲线。</translation>
    </message>
    <message>
        <source>Auto-&amp;Bank…</source>
        <translation>自动侧倾(&amp;B)…</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Ground (XZ)</source>
        <translation>地面 (XZ)</translation>
    </message>
    <message>
        <source>Front (XY)</source>
        <translation>正面 (XY)</translation>
    </message>
    <message>
        <source>Side (YZ)</source>
        <translation>侧面 (YZ)</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Turns the shape about the vertical</source>
        <translation>绕竖直轴旋转形状</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>A negative angle turns right</source>
        <translation>角度为负则向右转</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>圆角半径</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Of all the turns together</source>
        <translation>所有圈的总高度</translation>
    </message>
    <message>
        <source>Negative turns go right</source>
        <translation>圈数为负则向右转</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>螺旋线</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Measured level. Select two points first to hang the cable between them.</source>
        <translation>按水平距离测量。先选择两个点，即可将缆线悬挂在它们之间。</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>垂度</translation>
    </message>
    <message>
        <source>How far the middle hangs below the line between the ends</source>
        <translation>中点低于两端连线的距离</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>高差</translation>
    </message>
    <message>
        <source>How much higher the far end is</source>
        <translation>远端高出多少</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>缆线</translation>
    </message>
    <message>
        <source>Add a straight spline.</source>
        <translation>添加一条笔直的样条。</translation>
    </message>
    <message>
        <source>&amp;Circle…</source>
        <translation>圆(&amp;C)…</translation>
    </message>
    <message>
        <source>Add a closed ring.</source>
        <translation>添加一个闭合的圆环。</translation>
    </message>
    <message>
        <source>&amp;Arc…</source>
        <translation>圆弧(&amp;A)…</translation>
    </message>
    <message>
        <source>Add part of a circle.</source>
        <translation>添加圆的一部分。</translation>
    </message>
    <message>
        <source>Rounded Rec&amp;tangle…</source>
        <translation>圆角矩形(&amp;T)…</translation>
    </message>
    <message>
        <source>Add a rectangle with round or sharp corners.</source>
        <translation>添加圆角或尖角的矩形。</translation>
    </message>
    <message>
        <source>&amp;Helix…</source>
        <translation>螺旋线(&amp;H)…</translation>
    </message>
    <message>
        <source>Add a climbing spiral.</source>
        <translation>添加一条盘旋上升的螺旋线。</translation>
    </message>
    <message>
        <source>Hanging Ca&amp;ble…</source>
        <translation>悬垂缆线(&amp;B)…</translation>
    </message>
    <message>
        <source>Add a catenary, which hangs between two points if two are selected.</source>
        <translation>添加悬链线；若选中了两个点，则悬挂在它们之间。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep the result (Enter). So does going on to anything else.</source>
        <translation>保留结果 (Enter)。转去做其他操作也会保留。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>%1: There was nothing to change.</source>
        <translation>%1：没有需要更改的内容。</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>无结果</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>A square is %1</source>
        <translation>每格为 %1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode, before the spline&apos;s transform.</source>
        <translation>样条变换之前的值，单位为米，2D 模式下为像素。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln 个点</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit preview shows up to %L1 triangles. Hide some splines, or space rings by tolerance.</source>
        <translation>光照预览最多显示 %L1 个三角形。请隐藏一些样条，或按容差排布环。</translation>
    </message>
    <message>
        <source>Delete the spline</source>
        <translation>删除样条</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Find File</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>修复所有问题</translation>
    </message>
    <message>
        <source>What is still in the Problems panel needs editing by hand.</source>
        <translation>“问题”面板中剩余的问题需要手动编辑。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be checked: %2.</source>
        <translation>无法检查“%1”：%2。</translation>
    </message>
    <message>
        <source>Fix the chosen problem, as one undo step</source>
        <translation>修复所选问题，可一步撤销</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Say where the missing file is now</source>
        <translation>指定缺失文件现在的位置</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>全部修复</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing, as one undo step</source>
        <translation>执行所有不删除内容的修复，可一步撤销</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>最小半径</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Also list the places that pass this limit</source>
        <translation>同时列出超出此限制的位置</translation>
    </message>
    <message>
        <source>Next Proble&amp;m</source>
        <translation>下一个问题(&amp;M)</translation>
    </message>
    <message>
        <source>Open the Problems panel and frame the next problem.</source>
        <translation>打开“问题”面板并聚焦下一个问题。</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem</source>
        <translation>修复问题(&amp;X)</translation>
    </message>
    <message>
        <source>Fix the problem that is chosen in the Problems panel.</source>
        <translation>修复“问题”面板中所选的问题。</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing.</source>
        <translation>执行所有不删除内容的修复。</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>显示或隐藏“问题”面板</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problems</source>
        <translation>
            <numerusform>%Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not all checked</source>
        <translation>未全部检查</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Problems (first %1 of %L2)</source>
        <translation>问题（前 %1 个，共 %L2 个）</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Resize Profile</source>
        <translation>调整截面大小</translation>
    </message>
    <message>
        <source>Fl&amp;at Profile</source>
        <translation>平直截面(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;quare Profile</source>
        <translation>方形截面(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Octagonal Profile</source>
        <translation>八边形截面(&amp;O)</translation>
    </message>
    <message>
        <source>Rou&amp;nd Profile</source>
        <translation>圆形截面(&amp;N)</translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half to the Left</source>
        <translation>将右半边镜像到左侧(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half to the Right</source>
        <translation>将左半边镜像到右侧(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Flip Profile</source>
        <translation>翻转截面(&amp;F)</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>恢复未保存的工作(&amp;V)…</translation>
    </message>
    <message>
        <source>Bring back what was open when Batten did not close properly.</source>
        <translation>恢复 Batten 未正常关闭时打开的内容。</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>没有可恢复的工作。</translation>
    </message>
    <message>
        <source>•  %1, as of %2</source>
        <translation>•  %1（截至 %2）</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>…另有 %1 项</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>Batten did not close properly, and kept this unsaved work:</source>
        <translation>Batten 未正常关闭，保留了以下未保存的工作：</translation>
    </message>
    <message>
        <source>Your files stay as they are until you save.</source>
        <translation>在你保存之前，文件保持不变。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>稍后决定(&amp;L)</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>正在恢复 %1</translation>
    </message>
    <message>
        <source>Reference &amp;Mesh…</source>
        <translation>参考网格(&amp;M)…</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>网格…</translation>
    </message>
    <message>
        <source>Reference &amp;Image…</source>
        <translation>参考图像(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a map or a plan to trace.</source>
        <translation>添加要描摹的地图或平面图。</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>图像…</translation>
    </message>
    <message>
        <source>Drape on the Ground</source>
        <translation>贴合地面</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>贴地</translation>
    </message>
    <message>
        <source>Drop Points to the Ground</source>
        <translation>将点落到地面</translation>
    </message>
    <message>
        <source>Drop Points</source>
        <translation>点落地</translation>
    </message>
    <message>
        <source>No curve could be read from %1, so its surfaces were added as a reference to draw on.</source>
        <translation>无法从 %1 读取曲线，因此已将其表面添加为可在其上绘制的参考。</translation>
    </message>
    <message>
        <source>Draping</source>
        <translation>正在贴地</translation>
    </message>
    <message>
        <source>For fewer, undo, and raise “Drape within” in the References panel.</source>
        <translation>要减少点数，请撤销，然后在“参考”面板中调高“贴地容差”。</translation>
    </message>
    <message>
        <source>It lies on the ground already.</source>
        <translation>它已经贴在地面上。</translation>
    </message>
    <message>
        <source>Add Reference Image</source>
        <translation>添加参考图像</translation>
    </message>
    <message>
        <source>Add Reference Mesh</source>
        <translation>添加参考网格</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>移除参考</translation>
    </message>
    <message>
        <source>Turn 2D Mode On</source>
        <translation>开启 2D 模式</translation>
    </message>
    <message>
        <source>Turn 2D Mode Off</source>
        <translation>关闭 2D 模式</translation>
    </message>
    <message>
        <source>Of a mesh&apos;s origin, or an image&apos;s top left corner.</source>
        <translation>网格原点或图像左上角的位置。</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y. X = −90 stands a Z-up mesh upright.</source>
        <translation>单位为度：依次绕 Z、X、Y 旋转。X = −90 可使 Z 向上的网格立正。</translation>
    </message>
    <message>
        <source>0.01 suits a mesh that was made in centimetres.</source>
        <translation>以厘米为单位制作的网格适合用 0.01。</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素大小</translation>
    </message>
    <message>
        <source>How much ground one pixel of the image covers.</source>
        <translation>图像的一个像素覆盖多大的地面。</translation>
    </message>
    <message>
        <source>From side to side. Setting it scales the reference evenly.</source>
        <translation>从一侧到另一侧的宽度。设置后会等比缩放参考。</translation>
    </message>
    <message>
        <source>Move Reference</source>
        <translation>移动参考</translation>
    </message>
    <message>
        <source>Rotate Reference</source>
        <translation>旋转参考</translation>
    </message>
    <message>
        <source>Scale Reference</source>
        <translation>缩放参考</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>未显示：%1。</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 像素</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln 个三角形</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>参考(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Frame Reference</source>
        <translation>聚焦参考(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the view with it.</source>
        <translation>让它充满视图。</translation>
    </message>
    <message>
        <source>&amp;Move Reference</source>
        <translation>移动参考(&amp;M)</translation>
    </message>
    <message>
        <source>Drag it into place in the view.</source>
        <translation>在视图中将它拖到合适的位置。</translation>
    </message>
    <message>
        <source>&amp;Scale Reference by Measuring</source>
        <translation>通过测量缩放参考(&amp;S)</translation>
    </message>
    <message>
        <source>Drag along something of a known length, and type that length.</source>
        <translation>沿已知长度的物体拖动，然后输入该长度。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Reference</source>
        <translation>隐藏或显示参考(&amp;H)</translation>
    </message>
    <message>
        <source>Points do not land on a hidden reference.</source>
        <translation>点不会落在隐藏的参考上。</translation>
    </message>
    <message>
        <source>Hide Reference</source>
        <translation>隐藏参考</translation>
    </message>
    <message>
        <source>Show Reference</source>
        <translation>显示参考</translation>
    </message>
    <message>
        <source>&amp;Choose Reference File…</source>
        <translation>选择参考文件(&amp;C)…</translation>
    </message>
    <message>
        <source>Use another file in the same place, or find one that has moved.</source>
        <translation>在同一位置改用其他文件，或查找已移动的文件。</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>移除参考(&amp;R)</translation>
    </message>
    <message>
        <source>Its file stays on the disk.</source>
        <translation>其文件仍保留在磁盘上。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考</translation>
    </message>
    <message>
        <source>Rename Reference</source>
        <translation>重命名参考</translation>
    </message>
    <message>
        <source>Drawing over them</source>
        <translation>在参考上绘制</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Dimmer references make the curves stand out.</source>
        <translation>调暗参考可使曲线更醒目。</translation>
    </message>
    <message>
        <source>How far above a surface points land when they are drawn, dragged or draped.</source>
        <translation>绘制、拖动或贴地时，点落在表面上方多高处。</translation>
    </message>
    <message>
        <source>Drape within</source>
        <translation>贴地容差</translation>
    </message>
    <message>
        <source>How far a draped curve may stray from that height between its points. Less takes more points.</source>
        <translation>贴地的曲线在点之间可偏离该高度多远。值越小，所需的点越多。</translation>
    </message>
    <message>
        <source>The tick shows it. Double-click to rename it.</source>
        <translation>勾选即显示。双击可重命名。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>A reference cannot be shown. %1. Its path is kept, and the References panel can change it.</source>
        <translation>有一个参考无法显示。%1。其路径已保留，可在“参考”面板中更改。</translation>
    </message>
    <message>
        <source>Drag in the view to move the reference.</source>
        <translation>在视图中拖动以移动参考。</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a map&apos;s scale bar.</source>
        <translation>沿已知长度的物体拖动，例如地图的比例尺。</translation>
    </message>
    <message>
        <source>Drag: move the reference   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>拖动：移动参考   ·   Ctrl：吸附   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: measure a known length   ·   Esc: cancel</source>
        <translation>拖动：测量已知长度   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Scale by Measuring</source>
        <translation>通过测量缩放</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in pixels:</source>
        <translation>线段的实际长度（像素）：</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in metres:</source>
        <translation>线段的实际长度（米）：</translation>
    </message>
    <message>
        <source>Meshes and images</source>
        <translation>网格和图像</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Add Reference</source>
        <translation>添加参考</translation>
    </message>
    <message>
        <source>Choose the Reference&apos;s File</source>
        <translation>选择参考文件</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Set Reference File</source>
        <translation>设置参考文件</translation>
    </message>
    <message>
        <source>Drag: select points   ·   Middle drag: pan   ·   Wheel: zoom   ·   F: frame</source>
        <translation>拖动：选择点   ·   中键拖动：平移   ·   滚轮：缩放   ·   F：聚焦</translation>
    </message>
    <message>
        <source>Click a curve where it should be split.</source>
        <translation>在曲线上单击要拆分的位置。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode.</source>
        <translation>单位为米，2D 模式下为像素。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, %1</source>
        <translation>
            <numerusform>%Ln 个条目，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy points or splines first.</source>
        <translation>剪贴板中没有文本。请先复制点或样条。</translation>
    </message>
    <message>
        <source>Nothing was pasted. In the clipboard&apos;s text, {0}</source>
        <translation>未粘贴任何内容。剪贴板中的文本有问题：{0}</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds other text, not points or splines copied from Batten.</source>
        <translation>未粘贴任何内容：剪贴板中是其他文本，不是从 Batten 复制的点或样条。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the document on the clipboard has no splines.</source>
        <translation>未粘贴任何内容：剪贴板中的文档没有样条。</translation>
    </message>
    <message>
        <source>That could not be fixed: {0}.</source>
        <translation>无法修复：{0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; went from {1} points to {2}.</source>
        <translation>“{0}”的点数从 {1} 变为 {2}。</translation>
    </message>
    <message>
        <source>cannot write in this folder</source>
        <translation>无法写入此文件夹</translation>
    </message>
    <message>
        <source>Positions are now in the pixels of {0}.</source>
        <translation>位置现在以 {0} 的像素为单位。</translation>
    </message>
    <message>
        <source>The curves were laid flat. Undo brings their heights back.</source>
        <translation>曲线已被压平。撤销可恢复其高度。</translation>
    </message>
    <message>
        <source>the image is damaged, or too large for the memory</source>
        <translation>图像已损坏，或太大而内存不足</translation>
    </message>
    <message>
        <source>a reference must be a .{0} file</source>
        <translation>参考必须是 .{0} 文件</translation>
    </message>
    <message>
        <source>select a point that is not an end, or select none and then click the curve</source>
        <translation>请选择一个非端点的点，或不选择任何点再单击曲线</translation>
    </message>
    <message>
        <source>select two or more splines, or an end point of each, with Shift+click</source>
        <translation>请用 Shift+单击选择两条或更多样条，或各选一个端点</translation>
    </message>
    <message>
        <source>two of the splines must have ends; split a closed one first</source>
        <translation>必须有两条带端点的样条；请先拆分闭合的样条</translation>
    </message>
    <message>
        <source>Splines with no free end to join were left alone.</source>
        <translation>没有可连接端点的样条保持不变。</translation>
    </message>
    <message>
        <source>select the one point where the loop should start</source>
        <translation>请选择一个点作为环路的起点</translation>
    </message>
    <message>
        <source>The loop is now open, with both its ends at the cut.</source>
        <translation>环路已打开，两端都在切口处。</translation>
    </message>
    <message>
        <source>an arc needs an angle other than 0</source>
        <translation>圆弧的角度不能为 0</translation>
    </message>
    <message>
        <source>There is room only for a radius of {0:g} m.</source>
        <translation>空间只够 {0:g} m 的半径。</translation>
    </message>
    <message>
        <source>a helix needs some part of a turn</source>
        <translation>螺旋线的圈数不能为 0</translation>
    </message>
    <message>
        <source>objects without lines</source>
        <translation>没有线的物体</translation>
    </message>
    <message>
        <source>a count of {0} is stated, which the file is too small to hold</source>
        <translation>声明的数量为 {0}，但文件太小，不可能容纳</translation>
    </message>
    <message>
        <source>its animation curves between keys, but keys are joined by straight lines; export it with the animation sampled</source>
        <translation>其动画在关键帧之间为曲线，但关键帧会以直线相连；请对动画采样后再导出</translation>
    </message>
    <message>
        <source>there is not enough memory for the sizes that the file states, so it may be damaged</source>
        <translation>内存不足以容纳文件声明的大小，文件可能已损坏</translation>
    </message>
    <message>
        <source>this FBX file is too old; export it as FBX 2011 or later</source>
        <translation>此 FBX 文件太旧；请导出为 FBX 2011 或更高版本</translation>
    </message>
    <message>
        <source>cannot start this part of Batten: {0}</source>
        <translation>无法启动 Batten 的此组件：{0}</translation>
    </message>
    <message>
        <source>use {0} to choose otherwise</source>
        <translation>可用 {0} 另行选择</translation>
    </message>
    <message>
        <source>columns {0} could each be the same coordinate</source>
        <translation>列 {0} 都可能是同一个坐标</translation>
    </message>
    <message>
        <source>column {0} is taken as up</source>
        <translation>列 {0} 被视为上方向</translation>
    </message>
    <message>
        <source>use {0} and --import-up to choose otherwise</source>
        <translation>可用 {0} 和 --import-up 另行选择</translation>
    </message>
    <message>
        <source>the coordinates are columns {0}, leaving out {1}</source>
        <translation>坐标取自列 {0}，略过 {1}</translation>
    </message>
    <message>
        <source>the header says {0}, but numbers are metres unless a scale is given</source>
        <translation>表头写的是 {0}，但除非指定缩放，否则数值按米处理</translation>
    </message>
    <message>
        <source>give one with --import-scale</source>
        <translation>请用 --import-scale 指定</translation>
    </message>
    <message>
        <source>the coordinates are taken to be columns {0}, because column {1} is the distance along them</source>
        <translation>坐标取自列 {0}，因为列 {1} 是沿线距离</translation>
    </message>
    <message>
        <source>two or three columns of coordinates are needed</source>
        <translation>需要两列或三列坐标</translation>
    </message>
    <message>
        <source>columns {0} all hold numbers, and no header says which are x, y and z</source>
        <translation>列 {0} 都是数字，且没有表头说明哪些是 x、y 和 z</translation>
    </message>
    <message>
        <source>no header names the coordinates, so columns {0} are taken as {1}</source>
        <translation>没有表头标明坐标，因此将列 {0} 视为 {1}</translation>
    </message>
    <message>
        <source>line {0}: there are {1} values under {2} headings. If commas are both decimal marks and separators, save the file with semicolons</source>
        <translation>第 {0} 行：{2} 个标题下有 {1} 个值。如果逗号既是小数点又是分隔符，请改用分号保存文件</translation>
    </message>
    <message>
        <source>otherwise choose columns with {0}</source>
        <translation>否则请用 {0} 选择列</translation>
    </message>
    <message>
        <source>a row has more than {0} cells, where each point needs a row of its own</source>
        <translation>有一行超过 {0} 个单元格，而每个点需要单独占一行</translation>
    </message>
    <message>
        <source>instances of scenes that were not found</source>
        <translation>未找到的场景的实例</translation>
    </message>
    <message>
        <source>the document is 2D, so spline {0} loses its heights</source>
        <translation>文档为 2D，因此样条 {0} 会丢失高度</translation>
    </message>
    <message>
        <source>other things</source>
        <translation>其他内容</translation>
    </message>
    <message>
        <source>Export its curves with Batten&apos;s Blender add-on, or as OBJ</source>
        <translation>请用 Batten 的 Blender 插件导出其曲线，或导出为 OBJ</translation>
    </message>
    <message>
        <source>Save it from Godot as .tres or .tscn</source>
        <translation>请在 Godot 中保存为 .tres 或 .tscn</translation>
    </message>
    <message>
        <source>Save the drawing as plain SVG</source>
        <translation>请将图形保存为普通 SVG</translation>
    </message>
    <message>
        <source>Save the sheet as CSV</source>
        <translation>请将工作表保存为 CSV</translation>
    </message>
    <message>
        <source>Export its curves as OBJ, or a camera&apos;s path as glTF or FBX</source>
        <translation>请将其曲线导出为 OBJ，或将相机路径导出为 glTF 或 FBX</translation>
    </message>
    <message>
        <source>this is not valid XML: {0}</source>
        <translation>这不是有效的 XML：{0}</translation>
    </message>
    <message>
        <source>recentred on ({0}, {1}, {2})</source>
        <translation>已以 ({0}, {1}, {2}) 为中心重新定位</translation>
    </message>
    <message>
        <source>use --origin={0},{1},{2} to do the same to other files</source>
        <translation>可用 --origin={0},{1},{2} 对其他文件做同样处理</translation>
    </message>
    <message>
        <source>spline {0}: a roll, a scale or its position is beyond the limit of 1e9</source>
        <translation>样条 {0}：滚转、缩放或其位置超过 1e9 的上限</translation>
    </message>
    <message>
        <source>this is only a Git LFS pointer to the file; fetch the file with git lfs pull</source>
        <translation>这只是指向该文件的 Git LFS 指针；请用 git lfs pull 获取文件</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files. {1}</source>
        <translation>Batten 不能读取 .{0} 文件。{1}</translation>
    </message>
    <message>
        <source>line {0}: there is no vertex {1}; the file has {2}</source>
        <translation>第 {0} 行：没有顶点 {1}；文件中有 {2} 个顶点</translation>
    </message>
    <message>
        <source>shapes that are only definitions, such as clip paths, markers and unused symbols</source>
        <translation>仅作为定义的形状，如剪切路径、标记和未使用的符号</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a length, so it is taken as absent</source>
        <translation>第 {0} 行：{1} 为 {2}，不是长度，因此视为未指定</translation>
    </message>
    <message>
        <source>an image cannot be the page: {0}</source>
        <translation>无法将图像用作页面：{0}</translation>
    </message>
    <message>
        <source>the splines claim more points or samples than the table has</source>
        <translation>样条声明的点或采样多于表中实有的数量</translation>
    </message>
    <message>
        <source>One point has no surface above or below it, and stayed.</source>
        <translation>有一个点的上下方都没有表面，保持原位。</translation>
    </message>
    <message>
        <source>{0} points have no surface above or below them, and stayed.</source>
        <translation>有 {0} 个点的上下方都没有表面，保持原位。</translation>
    </message>
    <message>
        <source>Handles were set to follow the ground.</source>
        <translation>已设置控制柄以贴合地面。</translation>
    </message>
    <message>
        <source>One point was added, and handles set, to follow the ground.</source>
        <translation>已添加一个点并设置控制柄，以贴合地面。</translation>
    </message>
    <message>
        <source>{0} points were added, and handles set, to follow the ground.</source>
        <translation>已添加 {0} 个点并设置控制柄，以贴合地面。</translation>
    </message>
    <message>
        <source>The curve crosses a step in the ground, which it cannot follow closely.</source>
        <translation>曲线跨过了地面上的台阶，无法紧贴。</translation>
    </message>
    <message>
        <source>Embree, which casts rays at meshes, does not run on this computer</source>
        <translation>用于向网格投射射线的 Embree 无法在此计算机上运行</translation>
    </message>
    <message>
        <source>Embree cannot sort the mesh for ray casts (error {0})</source>
        <translation>Embree 无法为射线投射整理网格（错误 {0}）</translation>
    </message>
    <message>
        <source>Ease the slopes</source>
        <translation>放缓坡度</translation>
    </message>
    <message>
        <source>Reset the scale</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>there is no room to ease this slope enough; move its points apart</source>
        <translation>没有足够的空间放缓此坡度；请将其各点移开一些</translation>
    </message>
    <message>
        <source>The new points are User where the shape needs handles.</source>
        <translation>在形状需要控制柄的地方，新点为“自定义”。</translation>
    </message>
    <message>
        <source>no two of the selected points are neighbours</source>
        <translation>选中的点中没有相邻的两个点</translation>
    </message>
    <message>
        <source>To start, press + for a point or P to draw.</source>
        <translation>按 + 添加点，或按 P 开始绘制。</translation>
    </message>
    <message>
        <source>Press + for another point, or P to draw.</source>
        <translation>按 + 再添加一个点，或按 P 绘制。</translation>
    </message>
    <message>
        <source>Hidden: click its eye in the outliner.</source>
        <translation>已隐藏：请在大纲视图中单击其眼睛图标。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>&amp;GPU Preview</source>
        <translation>GPU 预览(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Fit Table to Tolerance</source>
        <translation>使表适配容差(&amp;F)</translation>
    </message>
    <message>
        <source>Give the active spline the fewest entries that stay within the tolerance.</source>
        <translation>在容差范围内，让活动样条使用最少的条目。</translation>
    </message>
    <message>
        <source>Fit &amp;All Tables to Tolerance</source>
        <translation>使所有表适配容差(&amp;A)</translation>
    </message>
    <message>
        <source>Give every uploaded spline the fewest entries that stay within the tolerance.</source>
        <translation>在容差范围内，让每条已上传的样条使用最少的条目。</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Probe</source>
        <translation>显示或隐藏探针(&amp;P)</translation>
    </message>
    <message>
        <source>A point to drag, whose nearest point on the splines is found by a shader.</source>
        <translation>一个可拖动的点，由着色器找出样条上离它最近的点。</translation>
    </message>
    <message>
        <source>2D, grid %1 px</source>
        <translation>2D，栅格 %1 px</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>a factor</comment>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Click a curve to split it there   ·   Esc: cancel</source>
        <translation>单击曲线以在该处拆分   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Put everything back (Esc)</source>
        <translation>全部还原 (Esc)</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>presets</comment>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Drag to move the probe. Esc puts it back.</source>
        <translation>拖动以移动探针。按 Esc 放回原处。</translation>
    </message>
    <message>
        <source>Snap to the grid. Holding Ctrl does the opposite.</source>
        <translation>吸附到栅格。按住 Ctrl 则相反。</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a direction</comment>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Click near where the ride should start. Esc cancels.</source>
        <translation>在行驶起点附近单击。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Left barrier</source>
        <translation>左护栏</translation>
    </message>
    <message>
        <source>Right barrier</source>
        <translation>右护栏</translation>
    </message>
    <message>
        <source>Left posts</source>
        <translation>左立柱</translation>
    </message>
    <message>
        <source>Right posts</source>
        <translation>右立柱</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>护栏</translation>
    </message>
    <message>
        <source>Import Settin&amp;gs…</source>
        <translation>导入设置(&amp;G)…</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>过渡段</translation>
    </message>
    <message>
        <source>The distance over which the bank eases into a sudden bend</source>
        <translation>进入急弯时倾斜逐渐增加的距离</translation>
    </message>
    <message>
        <source>Add points as needed</source>
        <translation>按需添加点</translation>
    </message>
    <message>
        <source>Roll is set only on points. More of them let it follow the bends, and keep the curve&apos;s shape.</source>
        <translation>滚转只设置在点上。增加点可使其跟随弯道，且曲线形状不变。</translation>
    </message>
    <message>
        <source>Li&amp;ne…</source>
        <translation>直线(&amp;N)…</translation>
    </message>
    <message>
        <source>%1 points  ·  %2</source>
        <translation>%1 个点  ·  %2</translation>
    </message>
    <message>
        <source>Tilt with the ground</source>
        <translation>随地面倾斜</translation>
    </message>
    <message>
        <source>Draping sets roll too, so that one side of a road is not buried in a hillside.</source>
        <translation>同时设置滚转，使道路一侧不会埋入山坡。</translation>
    </message>
    <message>
        <source>Points were added where the bank changes.</source>
        <translation>已在倾斜变化处添加点。</translation>
    </message>
    <message>
        <source>Some bends change between points, so the bank would fit better with points added.</source>
        <translation>有些弯道在点之间发生变化，添加点可使倾斜更贴合。</translation>
    </message>
    <message>
        <source>line {0} is taken as a header, not a point: {1}</source>
        <translation>第 {0} 行被视为表头而不是点：{1}</translation>
    </message>
    <message>
        <source>spline {0} is {1:.2f} m long, but its table says {2:.2f} m: the entries are too sparse to give the curve back</source>
        <translation>样条线 {0} 长 {1:.2f} m，但其表中为 {2:.2f} m：条目过于稀疏，无法还原曲线</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>赛道</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>过山车</translation>
    </message>
    <message>
        <source>Minecart</source>
        <translation>矿车</translation>
    </message>
    <message>
        <source>This document is 2D, so the curves were laid flat.</source>
        <translation>此文档为 2D，因此曲线已被压平。</translation>
    </message>
    <message>
        <source>“%1” has that id already.</source>
        <translation>“%1”已使用该 ID。</translation>
    </message>
    <message>
        <source>bounds are written only beside a .btable</source>
        <translation>包围盒只会随 .btable 一起写出</translation>
    </message>
    <message>
        <source>this format holds no table, so the table&apos;s density has no effect</source>
        <translation>此格式不包含表，因此表的密度不起作用</translation>
    </message>
    <message>
        <source>The table would have more entries than the limit of {0}. Use fewer samples, or a larger interval.</source>
        <translation>表的条目数将超过上限 {0}。请减少采样数或增大间隔。</translation>
    </message>
    <message>
        <source>Nothing can be built: {0}.</source>
        <translation>无法生成任何内容：{0}。</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>过大</translation>
    </message>
    <message>
        <source>the spline is too long to follow so closely; raise the tolerance, or split it</source>
        <translation>样条过长，无法如此精确地跟随；请增大容差或将其拆分</translation>
    </message>
    <message>
        <source>Wheel: falloff, now %1</source>
        <translation>滚轮：衰减范围，当前 %1</translation>
    </message>
    <message>
        <source>the document is now version 2, which has its own use for these keys, so yours were moved under &quot;user&quot;: {0}</source>
        <translation>文档现在是版本 2，该版本会使用这些键，因此您的键已移到 &quot;user&quot; 之下：{0}</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>%1 已被其他程序修改，现已重新加载。</translation>
    </message>
    <message>
        <source>Select some points, or a whole spline, first.</source>
        <translation>请先选择一些点或整条样条。</translation>
    </message>
    <message>
        <source>The spline is so far from the origin that the GPU&apos;s numbers are up to {0:.2f} m out. Move it nearer.</source>
        <translation>样条离原点太远，GPU 的数值最多偏差 {0:.2f} m。请将其移近。</translation>
    </message>
    <message>
        <source>The table sent to the GPU has too few samples, and cuts the curve by {0:.3f} m here.</source>
        <translation>发送到 GPU 的表采样太少，在此处偏离曲线 {0:.3f} m。</translation>
    </message>
    <message>
        <source>Bake to within {0} m</source>
        <translation>烘焙到误差 {0} m 以内</translation>
    </message>
    <message>
        <source>Some points were held back, since a bend would have become tighter.</source>
        <translation>为避免弯道变急，限制了部分点的移动。</translation>
    </message>
    <message>
        <source>over %1 m</source>
        <translation>超过 %1 m</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>关闭此面板</translation>
    </message>
    <message>
        <source>Include each spline&apos;s &amp;table</source>
        <translation>包含每条样条的表(&amp;T)</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for your own code to read. Blender 4.3 to 5.0 cannot import them unless the engine is Blender.</source>
        <translation>等距的标架，供您自己的代码读取。除非引擎选为 Blender，否则 Blender 4.3 至 5.0 无法导入。</translation>
    </message>
    <message>
        <source>Any: +Y up, in pixels</source>
        <translation>通用：+Y 向上，单位为像素</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>How the rows are sorted into separate splines.</source>
        <translation>如何将各行分到不同的样条。</translation>
    </message>
    <message>
        <source>All rows are one spline</source>
        <translation>所有行为一条样条</translation>
    </message>
    <message>
        <source>At blank lines</source>
        <translation>按空行</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>UTF-8, or as the file says</source>
        <translation>UTF-8，或按文件声明</translation>
    </message>
    <message>
        <source>Choose another if letters in names are lost.</source>
        <translation>若名称中有字符丢失，请另选一种。</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Read the last imported file again, with other columns, splitting, scale, up axis, origin or encoding.</source>
        <translation>以不同的列、拆分、缩放、向上轴、原点或编码重新读取上次导入的文件。</translation>
    </message>
    <message>
        <source>To choose the columns, splitting, scale, up axis, origin or encoding: File &gt; Import Settings (%1)</source>
        <translation>要选择列、拆分、缩放、向上轴、原点或编码：文件 &gt; 导入设置（%1）</translation>
    </message>
    <message>
        <source>choose the coordinates, as in {0}={1}</source>
        <translation>请选择坐标，例如 {0}={1}</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>there is no column {0} to split by; give a heading, a number from 1 to {1}, or the word blank</source>
        <translation>没有可用于拆分的列 {0}；请给出标题、1 到 {1} 的编号或单词 blank</translation>
    </message>
    <message>
        <source>use --split-by={0} to keep them apart</source>
        <translation>可用 --split-by={0} 将它们分开</translation>
    </message>
    <message>
        <source>column {0} seems to tell {1} curves apart, but they are joined into one</source>
        <translation>列 {0} 似乎区分了 {1} 条曲线，但它们被连成了一条</translation>
    </message>
    <message>
        <source>blank lines, as before line {0}, seem to part several curves, but they are joined into one</source>
        <translation>空行（如第 {0} 行之前）似乎分隔了多条曲线，但它们被连成了一条</translation>
    </message>
    <message>
        <source>name the file&apos;s encoding, as in --encoding={0}</source>
        <translation>请指定文件的编码，例如 --encoding={0}</translation>
    </message>
    <message>
        <source>the encoding {0} is unknown</source>
        <translation>编码 {0} 未知</translation>
    </message>
    <message>
        <source>the text is not {0}, though it says so</source>
        <translation>文本声明为 {0}，但实际并非如此</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16 or UTF-32 without a byte order mark. In that case, {0}</source>
        <translation>这不是文本文件，除非它是没有字节顺序标记的 UTF-16 或 UTF-32。若是如此，{0}</translation>
    </message>
    <message>
        <source>a letter is lost here and wherever else the text is not valid {0}</source>
        <translation>此处及其他不是有效 {0} 的位置会丢失字符</translation>
    </message>
    <message>
        <source>its byte order mark outranks --encoding, so type the letter again</source>
        <translation>字节顺序标记优先于 --encoding，因此请重新输入该字符</translation>
    </message>
    <message>
        <source>mesh: {0} triangles</source>
        <translation>网格：{0} 个三角形</translation>
    </message>
    <message>
        <source>{0} splines</source>
        <translation>{0} 条样条</translation>
    </message>
    <message>
        <source>curve: 1 point</source>
        <translation>曲线：1 个点</translation>
    </message>
    <message>
        <source>curve: {0} points</source>
        <translation>曲线：{0} 个点</translation>
    </message>
    <message>
        <source>table: 1 entry</source>
        <translation>表：1 个条目</translation>
    </message>
    <message>
        <source>table: {0} entries</source>
        <translation>表：{0} 个条目</translation>
    </message>
    <message>
        <source>ride: {0} keys</source>
        <translation>行驶：{0} 个关键帧</translation>
    </message>
    <message>
        <source>{0} px</source>
        <translation>{0} px</translation>
    </message>
    <message>
        <source>Meshes, copies and the editable document, in one file.</source>
        <translation>网格、副本和可编辑的文档，合为一个文件。</translation>
    </message>
    <message>
        <source>Point list as JSON</source>
        <translation>JSON 点列表</translation>
    </message>
    <message>
        <source>the times of an animation are out of order</source>
        <translation>动画的时间顺序有误</translation>
    </message>
    <message>
        <source>moving nodes are nested deeper than the limit of {0}</source>
        <translation>运动节点的嵌套深度超过 {0} 的上限</translation>
    </message>
    <message>
        <source>a camera has a path only if keys move it or its parents, so bake its animation first</source>
        <translation>只有关键帧移动相机或其父级时相机才有路径，请先烘焙其动画</translation>
    </message>
    <message>
        <source>the followers of {0} bank in different ways, so it takes the first one&apos;s bank</source>
        <translation>{0} 的各个跟随体侧倾方式不同，因此采用第一个的侧倾</translation>
    </message>
    <message>
        <source>{0} turns straight back or runs straight up, where Godot&apos;s bank is a matter of chance, so check its rolls</source>
        <translation>{0} 有原路折返或垂直的地方，Godot 在那里的侧倾无法确定，请检查其滚转</translation>
    </message>
    <message>
        <source>it names no importer</source>
        <translation>其中未指定导入器</translation>
    </message>
    <message>
        <source>{0} is left as it is, so Godot may show more error than is reported here; delete it and export again. It cannot be read: {1}</source>
        <translation>{0} 保持原样，因此 Godot 中的误差可能大于此处的报告；请将其删除后重新导出。无法读取的原因：{1}</translation>
    </message>
    <message>
        <source>{0} keeps your own {1}={2}, where Batten would set {3}</source>
        <translation>{0} 保留您自己的设置 {1}={2}，Batten 原本会设为 {3}</translation>
    </message>
    <message>
        <source>rows that repeat the point before them are merged into it ({0})</source>
        <translation>与前一点重复的行已并入该点（{0}）</translation>
    </message>
    <message>
        <source>{0} has no coordinates, so it is left out</source>
        <translation>{0}没有坐标，因此已略过</translation>
    </message>
    <message>
        <source>{0} and later rows have no coordinates, so they are left out ({1})</source>
        <translation>{0}及之后的一些行没有坐标，因此已略过（{1}）</translation>
    </message>
    <message>
        <source>the numbers look like eastings, northings and heights, but y is taken as up, so the curves lie on their side</source>
        <translation>这些数字像是东坐标、北坐标和高程，但 y 被视为向上，因此曲线是侧倒的</translation>
    </message>
    <message>
        <source>use {0}</source>
        <translation>请使用 {0}</translation>
    </message>
    <message>
        <source>the curves are {0} km from the origin, where engines lose precision</source>
        <translation>曲线距原点 {0} km，引擎在此处会损失精度</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--origin=auto</comment>
        <translation>请使用 {0}</translation>
    </message>
    <message>
        <source>other arrays</source>
        <translation>其他数组</translation>
    </message>
    <message>
        <source>entries before an array&apos;s first point</source>
        <translation>数组中第一个点之前的条目</translation>
    </message>
    <message>
        <source>only the positions of the points are read</source>
        <translation>仅读取各点的位置</translation>
    </message>
    <message>
        <source>As JSON, Batten reads its own documents and tables, and arrays of points with two or three coordinates each, such as [[0, 0, 0], [10, 0, 5]]</source>
        <translation>对于 JSON，Batten 读取自己的文档和表，以及每点有两个或三个坐标的点数组，例如 [[0, 0, 0], [10, 0, 5]]</translation>
    </message>
    <message>
        <source>each point of this array needs the same two or three numbers</source>
        <translation>此数组中每个点都需要同样的两个或三个数字</translation>
    </message>
    <message>
        <source>{0}. The cause may be at {1}</source>
        <translation>{0}。原因可能在{1}</translation>
    </message>
    <message>
        <source>Godot cannot hold so long a ride at {0} frames a second; set its animation&apos;s FPS to {1} or less</source>
        <translation>Godot 无法以每秒 {0} 帧保存这么长的行驶；请将动画的 FPS 设为 {1} 或更低</translation>
    </message>
    <message>
        <source>Godot takes {0} keys a second, which leaves the ride of spline {1} up to {2} off; round its corners or lower the speed</source>
        <translation>Godot 每秒取 {0} 个关键帧，使样条 {1} 的行驶最多偏离 {2}；请将拐角倒圆或降低速度</translation>
    </message>
    <message>
        <source>nothing is built along spline {0} and its table is left out, so other programs will find only an empty node</source>
        <translation>样条 {0} 上未生成任何内容，且未包含它的表，因此其他程序只会看到一个空节点</translation>
    </message>
    <message>
        <source>there are {0} materials, and Godot reads only the first {1} of an OBJ; export a .glb instead</source>
        <translation>共有 {0} 种材质，而 Godot 只读取 OBJ 的前 {1} 种；请改为导出 .glb</translation>
    </message>
    <message>
        <source>{0} (one of {1} such warnings)</source>
        <translation>{0}（同类警告共 {1} 条）</translation>
    </message>
    <message>
        <source>the table is left out, so its density has no effect</source>
        <translation>未包含表，因此表的密度不起作用</translation>
    </message>
    <message>
        <source>a style sheet in another file is not applied</source>
        <translation>未应用其他文件中的样式表</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken at a font size of 16, whatever the styles say</source>
        <translation>第 {0} 行：{1} 按字号 16 计算，不论样式如何设置</translation>
    </message>
    <message>
        <source>foreign objects</source>
        <translation>外部对象</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken as fill-box, so the shape may be misplaced by the width of its stroke</source>
        <translation>第 {0} 行：{1} 被视为 fill-box，因此形状可能偏移一个描边宽度</translation>
    </message>
    <message>
        <source>line {0}: the style {1} is not understood, so it is not applied</source>
        <translation>第 {0} 行：无法识别样式 {1}，因此未应用</translation>
    </message>
    <message>
        <source>Unity resizes and compresses a texture by default, which spoils a table; add the Unity Table Importer (batten kit unity), which turns that off</source>
        <translation>Unity 默认会缩放并压缩纹理，这会损坏表；请添加 Unity 表导入器（batten kit unity），它会关闭这些处理</translation>
    </message>
    <message>
        <source>spline {0} is up to {1:.3f} m from its table, and its bank may differ too: some segments have too few entries to be found again. A .btable or .json table keeps the points themselves</source>
        <translation>样条 {0} 与其表最多相差 {1:.3f} m，侧倾也可能不同：有些段的条目太少，无法还原。.btable 或 .json 表会保留点本身</translation>
    </message>
    <message>
        <source>spline {0} is so far from the origin that 32-bit floats round it by up to {1}; recentre it, as --origin=auto does</source>
        <translation>样条 {0} 离原点太远，32 位浮点数的舍入误差可达 {1}；请重新居中，例如使用 --origin=auto</translation>
    </message>
    <message>
        <source>Whole turns of roll are kept.</source>
        <translation>横滚的整圈旋转已保留。</translation>
    </message>
    <message>
        <source>this far from the origin, a program that works in 32-bit floats shows it about {0} off; recentre it, as --origin=auto does</source>
        <translation>离原点这么远时，使用 32 位浮点数的程序显示它会偏差约 {0}；请重新居中，例如使用 --origin=auto</translation>
    </message>
    <message>
        <source>set Splitting to keep them apart</source>
        <translation>可设置“拆分”将它们分开</translation>
    </message>
    <message>
        <source>The parts of “%1” have been edited, so they stay. Delete them in the list if you mean to.</source>
        <translation>“%1”的部件已被编辑，因此予以保留。如需移除，请在列表中删除。</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 channel keys and markers.</source>
        <translation>未做任何更改：一个文档最多容纳 %1 个通道关键点和标记。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>未做任何更改：%1。</translation>
    </message>
    <message>
        <source>Delete the selected points, splines, marker, key or range.</source>
        <translation>删除所选的点、样条、标记、关键点或范围。</translation>
    </message>
    <message>
        <source>Shift: change only the distance or only the value   ·   Esc: cancel</source>
        <translation>Shift：只改变距离或只改变值   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: move it   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>拖动：移动   ·   双击：编辑   ·   单击后按 Delete：删除</translation>
    </message>
    <message>
        <source>Click the line, or double-click: add a key   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>单击线条或双击：添加关键点   ·   滚轮：缩放   ·   拖动：平移</translation>
    </message>
    <message>
        <source>Double-click: add a marker</source>
        <translation>双击：添加标记</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Other columns to read, as numbers along the spline or as its roll.</source>
        <translation>要读取的其他列，作为沿样条的数值或其滚转。</translation>
    </message>
    <message>
        <source>Columns read: %1</source>
        <translation>读取的列：%1</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>不读取</translation>
    </message>
    <message>
        <source>As “%1”</source>
        <translation>作为“%1”</translation>
    </message>
    <message>
        <source>As the Left Width</source>
        <translation>作为左侧宽度</translation>
    </message>
    <message>
        <source>As the Right Width</source>
        <translation>作为右侧宽度</translation>
    </message>
    <message>
        <source>As the Points&apos; Roll</source>
        <translation>作为点的滚转</translation>
    </message>
    <message>
        <source>Make Strai&amp;ght</source>
        <translation>变为直线(&amp;G)</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points a straight line.</source>
        <translation>将所选点之间的一段变为直线。</translation>
    </message>
    <message>
        <source>Make Ar&amp;c…</source>
        <translation>变为圆弧(&amp;C)…</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points an arc of a circle.</source>
        <translation>将所选点之间的一段变为圆弧。</translation>
    </message>
    <message>
        <source>Start and stop by distance</source>
        <translation>按距离指定起止</translation>
    </message>
    <message>
        <source>Add a named spot, such as a checkpoint, where the cursor is on a curve.</source>
        <translation>在曲线上的光标处添加一个有名称的位置，例如检查点。</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>在此添加标记</translation>
    </message>
    <message>
        <source>Channel &amp;Key</source>
        <translation>通道关键点(&amp;K)</translation>
    </message>
    <message>
        <source>Give the chosen channel a value where the cursor is on the curve.</source>
        <translation>在曲线上的光标处为所选通道设定一个值。</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>在此添加关键点</translation>
    </message>
    <message>
        <source>Delete Channel</source>
        <translation>删除通道</translation>
    </message>
    <message>
        <source>Delete the channel chosen in the Places panel.</source>
        <translation>删除在位置面板中选定的通道。</translation>
    </message>
    <message>
        <source>Markers and Keys</source>
        <translation>标记和关键点</translation>
    </message>
    <message>
        <source>Show markers and the chosen channel&apos;s keys on the curve.</source>
        <translation>在曲线上显示标记和所选通道的关键点。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>通道(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Channel</source>
        <translation>新建通道(&amp;N)</translation>
    </message>
    <message>
        <source>Add a number that changes along the spline, under a name of your own.</source>
        <translation>添加一个沿样条变化的数值，名称自定。</translation>
    </message>
    <message>
        <source>how fast to travel</source>
        <translation>行进速度</translation>
    </message>
    <message>
        <source>from the curve to the left edge</source>
        <translation>从曲线到左边缘</translation>
    </message>
    <message>
        <source>from the curve to the right edge</source>
        <translation>从曲线到右边缘</translation>
    </message>
    <message>
        <source>a camera&apos;s field of view</source>
        <translation>相机的视野角</translation>
    </message>
    <message>
        <source>Click the curve where it should go.</source>
        <translation>请在曲线上单击要放置的位置。</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>添加关键点</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>添加通道</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>重命名标记</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Set Marker Value</source>
        <translation>设置标记值</translation>
    </message>
    <message>
        <source>text or JSON</source>
        <translation>文本或 JSON</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>设置关键点的值</translation>
    </message>
    <message>
        <source>Range of “%1”</source>
        <translation>“%1”的范围</translation>
    </message>
    <message>
        <source>Key of “%1”</source>
        <translation>“%1”的关键点</translation>
    </message>
    <message>
        <source>Marker “%1”</source>
        <translation>标记“%1”</translation>
    </message>
    <message>
        <source>%1 was not changed: “%2” is not a finite number.</source>
        <translation>%1未更改：“%2”不是有限的数。</translation>
    </message>
    <message>
        <source>Along the curve, from its start.</source>
        <translation>从起点沿曲线测量。</translation>
    </message>
    <message>
        <source>Move Range</source>
        <translation>移动范围</translation>
    </message>
    <message>
        <source>Set Distance</source>
        <translation>设置距离</translation>
    </message>
    <message>
        <source>%1 stops at the end of the curve, which is %2 m long.</source>
        <translation>%1停在曲线的端点，曲线长 %2 m。</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1未更改。%2</translation>
    </message>
    <message>
        <source>Delete Range</source>
        <translation>删除范围</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>删除关键点</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>移动关键点</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>移动标记</translation>
    </message>
    <message>
        <source>Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>沿曲线拖动   ·   Ctrl：吸附   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Erase Range</source>
        <translation>擦除范围</translation>
    </message>
    <message>
        <source>Paint Range</source>
        <translation>绘制范围</translation>
    </message>
    <message>
        <source>Click the curve: add it there   ·   Enter: add it at the dot   ·   Esc: cancel</source>
        <translation>单击曲线：添加到该处   ·   Enter：添加到圆点处   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Click, then Delete: remove the range</source>
        <translation>拖动：沿曲线移动   ·   单击后按 Delete：删除范围</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>拖动：沿曲线移动   ·   双击：编辑   ·   单击后按 Delete：删除</translation>
    </message>
    <message>
        <source>Drag along the curve: build the part there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>沿曲线拖动：在该处生成部件   ·   Shift+拖动：擦除   ·   Esc：完成</translation>
    </message>
    <message>
        <source>Drag along the curve: erase the part there   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>沿曲线拖动：擦除该处的部件   ·   Shift+拖动：绘制   ·   Esc：完成</translation>
    </message>
    <message>
        <source>+ Channel</source>
        <translation>+ 通道</translation>
    </message>
    <message>
        <source>A number that changes along the spline, such as a speed limit.</source>
        <translation>沿样条变化的数值，例如限速。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Your game reads the channel by this name.</source>
        <translation>游戏按此名称读取通道。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶梯</translation>
    </message>
    <message>
        <source>How the value gets from one key to the next. Step holds it, as a speed limit does.</source>
        <translation>值如何从一个关键点变到下一个。“阶梯”会像限速那样保持不变。</translation>
    </message>
    <message>
        <source>Colour the curve</source>
        <translation>为曲线着色</translation>
    </message>
    <message>
        <source>From blue at the channel&apos;s lowest value to red at its highest.</source>
        <translation>通道的最小值为蓝色，最大值为红色。</translation>
    </message>
    <message>
        <source>+ Key</source>
        <translation>+ 关键点</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>+ Marker</source>
        <translation>+ 标记</translation>
    </message>
    <message>
        <source>A named spot on the spline, such as a checkpoint.</source>
        <translation>样条上有名称的位置，例如检查点。</translation>
    </message>
    <message>
        <source>The channel was not renamed: this spline already has one named “%1”.</source>
        <translation>通道未重命名：此样条已有名为“%1”的通道。</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>重命名通道</translation>
    </message>
    <message>
        <source>Drag along the curve to build the part only there.</source>
        <translation>沿曲线拖动，只在该处生成部件。</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the part out there.</source>
        <translation>沿曲线拖动，在该处不生成部件。</translation>
    </message>
    <message>
        <source>Build Along the Whole Spline</source>
        <translation>沿整条样条生成</translation>
    </message>
    <message>
        <source>Build the part along the whole spline again.</source>
        <translation>重新沿整条样条生成部件。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Whole Spline</source>
        <translation>整条样条</translation>
    </message>
    <message>
        <source>Drag along the curve. Esc ends.</source>
        <translation>沿曲线拖动。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Built along the whole spline.</source>
        <translation>沿整条样条生成。</translation>
    </message>
    <message>
        <source>Built nowhere. Paint a range.</source>
        <translation>没有生成范围。请绘制一个范围。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>光顺</translation>
    </message>
    <message>
        <source>Fair spreads each bend evenly, as a strip of wood does. Uniform is how engines do it, and Bounded is Uniform without doubling back.</source>
        <translation>“光顺”像木条一样均匀分布弯曲。“均匀”是引擎的做法，“有界”则是不会折返的“均匀”。</translation>
    </message>
    <message>
        <source>there is no column {0} to read as a channel; the columns of numbers are {1}</source>
        <translation>没有可作为通道读取的列 {0}；数值列为 {1}</translation>
    </message>
    <message>
        <source>two channels are named &quot;{0}&quot;</source>
        <translation>有两个通道名为 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>channel {0}: {1}</source>
        <translation>通道 {0}：{1}</translation>
    </message>
    <message>
        <source>this format holds no channels or markers; bake a table for them</source>
        <translation>此格式无法保存通道和标记；如需保留，请烘焙表格</translation>
    </message>
    <message>
        <source>marker {0} is {1} from its path, so it goes to the nearest spot</source>
        <translation>标记 {0} 距其路径 {1}，因此移到最近的位置</translation>
    </message>
    <message>
        <source>a value is nested deeper than the limit of {0}</source>
        <translation>值的嵌套深度超过了上限 {0}</translation>
    </message>
    <message>
        <source>the column for the channel {0} has no values</source>
        <translation>通道 {0} 对应的列没有值</translation>
    </message>
    <message>
        <source>there are {0} channel keys and markers, over the limit of {1}</source>
        <translation>共有 {0} 个通道关键点和标记，超过 {1} 的限制</translation>
    </message>
    <message>
        <source>this file has no columns, so none is read as a channel</source>
        <translation>此文件没有列，因此不会读取任何通道</translation>
    </message>
    <message>
        <source>FBX holds no channels and no values of markers; export a .glb for them</source>
        <translation>FBX 无法保存通道和标记的值；如需保留，请导出 .glb</translation>
    </message>
    <message>
        <source>{0} is at {1}, off a curve whose distances run from 0 to {2}</source>
        <translation>{0} 位于 {1}，不在曲线上；曲线的距离范围为 0 到 {2}</translation>
    </message>
    <message>
        <source>{0}: the place {1} is off the curve, whose places run from 0 to {2}</source>
        <translation>{0}：位置 {1} 不在曲线上，位置范围是 0 到 {2}</translation>
    </message>
    <message>
        <source>channel &quot;{0}&quot;</source>
        <translation>通道 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>a channel needs a name</source>
        <translation>通道需要名称</translation>
    </message>
    <message>
        <source>{0} needs at least one key</source>
        <translation>{0} 至少需要一个关键点</translation>
    </message>
    <message>
        <source>{0}: a value is not finite, or is beyond the limit of 1e9</source>
        <translation>{0}：某个值不是有限数，或超出 1e9 的限制</translation>
    </message>
    <message>
        <source>marker &quot;{0}&quot;</source>
        <translation>标记 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>part &quot;{0}&quot;</source>
        <translation>部件 &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>{0}: the range from {1} to {2} runs backwards, which only a closed spline allows</source>
        <translation>{0}：从 {1} 到 {2} 的范围是反向的，只有闭合样条允许这样</translation>
    </message>
    <message>
        <source>Points that had your own keys are gone, and the keys with them: {0}.</source>
        <translation>带有您自定义键的点已不存在，这些键也随之丢失：{0}。</translation>
    </message>
    <message>
        <source>select two or more neighbouring points first</source>
        <translation>请先选择两个或更多相邻的点</translation>
    </message>
    <message>
        <source>the stretch ends where it starts; select fewer points</source>
        <translation>该段的终点与起点重合；请少选一些点</translation>
    </message>
    <message>
        <source>Ranges: %1    Length: %2 m</source>
        <translation>范围：%1    长度：%2 m</translation>
    </message>
    <message>
        <source>a point of a channel is incomplete</source>
        <translation>通道的某个点不完整</translation>
    </message>
    <message>
        <source>Ma&amp;rker</source>
        <translation>标记(&amp;R)</translation>
    </message>
    <message>
        <source>For your game: text, a number or any JSON.</source>
        <translation>供游戏使用：文本、数字或任意 JSON。</translation>
    </message>
    <message>
        <source>This replaces the points of the splines that came from %1, with any changes made to them since. Their parts, channels and markers are kept.</source>
        <translation>这会替换来自 %1 的样条的点，此后对它们所做的更改也会丢失。其部件、通道和标记会保留。</translation>
    </message>
    <message>
        <source>x looks like a northing and y like an easting, which would mirror the curves</source>
        <translation>x 像是北坐标而 y 像是东坐标，这会使曲线镜像</translation>
    </message>
    <message>
        <source>swap the columns X and Y</source>
        <translation>请交换 X 列和 Y 列</translation>
    </message>
    <message>
        <source>choose the file&apos;s Text encoding in the import settings</source>
        <translation>请在导入设置中选择文件的文本编码</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no longer in the file, and is gone with all that lay along it. Undo brings it back.</source>
        <translation>&quot;{0}&quot; 已不在文件中，沿它的所有内容也一并移除。撤销可将其恢复。</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of a channel</comment>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Drag along the curve: build it there   ·   Esc: done</source>
        <translation>沿曲线拖动：在该处生成   ·   Esc：完成</translation>
    </message>
    <message>
        <source>Show the gallery of roads, rails, bridges and more</source>
        <translation>显示道路、轨道、桥梁等的图库</translation>
    </message>
    <message>
        <source>Where a preset goes</source>
        <translation>预设的放置位置</translation>
    </message>
    <message>
        <source>On the whole spline</source>
        <translation>整条样条</translation>
    </message>
    <message>
        <source>Between selected points</source>
        <translation>所选点之间</translation>
    </message>
    <message>
        <source>Where I paint it</source>
        <translation>我绘制的位置</translation>
    </message>
    <message>
        <source>Select the points at both ends of the stretch first.</source>
        <translation>请先选择该路段两端的点。</translation>
    </message>
    <message>
        <source>“%1” stands only outside bends that are tighter than %2 m, and there is none yet.</source>
        <translation>“%1”只出现在半径小于 %2 m 的弯道外侧，目前还没有这样的弯道。</translation>
    </message>
    <message>
        <source>Profile from an SVG</source>
        <translation>从 SVG 获取截面</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>图形 (*.svg)</translation>
    </message>
    <message>
        <source>Width in metres:</source>
        <translation>宽度（米）：</translation>
    </message>
    <message>
        <source>Draw the outline as another closed spline first.</source>
        <translation>请先把轮廓画成另一条闭合样条。</translation>
    </message>
    <message>
        <source>Profile from a Spline</source>
        <translation>从样条获取截面</translation>
    </message>
    <message>
        <source>Outline:</source>
        <translation>轮廓：</translation>
    </message>
    <message>
        <source>Profile from an S&amp;VG…</source>
        <translation>从 SVG 获取截面(&amp;V)…</translation>
    </message>
    <message>
        <source>Use the largest outline of a drawing. Those inside it become holes.</source>
        <translation>使用图形中最大的轮廓。其内部的轮廓会成为孔洞。</translation>
    </message>
    <message>
        <source>Profile from a &amp;Closed Spline…</source>
        <translation>从闭合样条获取截面(&amp;C)…</translation>
    </message>
    <message>
        <source>Use another spline as the outline. Those inside it become holes.</source>
        <translation>使用另一条样条作为轮廓。其内部的样条会成为孔洞。</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>沥青</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>铺路砖</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石材</translation>
    </message>
    <message>
        <source>Galvanised steel</source>
        <translation>镀锌钢</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>轮廓没有围住任何区域</translation>
    </message>
    <message>
        <source>the outline needs over {0} points; simplify it first</source>
        <translation>轮廓需要超过 {0} 个点；请先简化</translation>
    </message>
    <message>
        <source>the file has no outline</source>
        <translation>文件中没有轮廓</translation>
    </message>
    <message>
        <source>curves left out, as they are not holes in the largest outline: {0}</source>
        <translation>因不是最大轮廓中的孔洞而略去的曲线：{0}</translation>
    </message>
    <message>
        <source>a name or null for each edge of the profile, and no more</source>
        <translation>截面每条边一个名称或 null，不能更多</translation>
    </message>
    <message>
        <source>the metres on and off, such as [3, 9]</source>
        <translation>实线和空白的米数，例如 [3, 9]</translation>
    </message>
    <message>
        <source>a name that no other material has</source>
        <translation>与其他材质不重复的名称</translation>
    </message>
    <message>
        <source>it hangs between &quot;{0}&quot;, but no copies of that name are placed</source>
        <translation>它悬挂在 &quot;{0}&quot; 之间，但没有放置该名称的副本</translation>
    </message>
    <message>
        <source>copies with no reference mesh below or above them: {0}</source>
        <translation>上下都没有参考网格的副本：{0}</translation>
    </message>
    <message>
        <source>nothing is built between the edges, because the spline has no width</source>
        <translation>样条没有宽度，因此两侧边缘之间不会构建任何内容</translation>
    </message>
    <message>
        <source>the document has no material named &quot;{0}&quot;</source>
        <translation>文档中没有名为“{0}”的材质</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; takes the place of &quot;{1}&quot;.</source>
        <translation>“{0}”取代了“{1}”。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has been edited, so its parts stay. Delete them if they are in the way.</source>
        <translation>“{0}”已被编辑，因此其部件保留。如有妨碍，请将其删除。</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>乡村公路</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>边线</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心线</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>路缘</translation>
    </message>
    <message>
        <source>Pavements</source>
        <translation>人行道</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Dual carriageway</source>
        <translation>分隔式公路</translation>
    </message>
    <message>
        <source>Left lane line</source>
        <translation>左车道线</translation>
    </message>
    <message>
        <source>Right lane line</source>
        <translation>右车道线</translation>
    </message>
    <message>
        <source>Left inner line</source>
        <translation>左内侧线</translation>
    </message>
    <message>
        <source>Right inner line</source>
        <translation>右内侧线</translation>
    </message>
    <message>
        <source>Central barrier</source>
        <translation>中央隔离墩</translation>
    </message>
    <message>
        <source>Dirt track</source>
        <translation>土路</translation>
    </message>
    <message>
        <source>Grass strip</source>
        <translation>草带</translation>
    </message>
    <message>
        <source>Verges</source>
        <translation>路边草地</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>赛道</translation>
    </message>
    <message>
        <source>Inner kerbs</source>
        <translation>内侧路缘</translation>
    </message>
    <message>
        <source>Outer kerbs</source>
        <translation>外侧路缘</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>道砟</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>横撑</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Coaster track</source>
        <translation>过山车轨道</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>主梁</translation>
    </message>
    <message>
        <source>Shingle</source>
        <translation>卵石滩</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>河岸</translation>
    </message>
    <message>
        <source>Railing posts</source>
        <translation>栏杆立柱</translation>
    </message>
    <message>
        <source>Piers</source>
        <translation>桥墩</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥梁</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>桥面板</translation>
    </message>
    <message>
        <source>Parapets</source>
        <translation>护墙</translation>
    </message>
    <message>
        <source>Handrails</source>
        <translation>扶手</translation>
    </message>
    <message>
        <source>Tunnel walls</source>
        <translation>隧道侧墙</translation>
    </message>
    <message>
        <source>Tunnel roof</source>
        <translation>隧道顶</translation>
    </message>
    <message>
        <source>Tunnel lights</source>
        <translation>隧道灯</translation>
    </message>
    <message>
        <source>Guardrail beam</source>
        <translation>护栏板</translation>
    </message>
    <message>
        <source>Guardrail posts</source>
        <translation>护栏立柱</translation>
    </message>
    <message>
        <source>Guardrail ends</source>
        <translation>护栏端头</translation>
    </message>
    <message>
        <source>Fence posts</source>
        <translation>围栏立柱</translation>
    </message>
    <message>
        <source>Middle rail</source>
        <translation>中横杆</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Coping</source>
        <translation>压顶</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>电线杆</translation>
    </message>
    <message>
        <source>Left wire</source>
        <translation>左导线</translation>
    </message>
    <message>
        <source>Top wire</source>
        <translation>上导线</translation>
    </message>
    <message>
        <source>Right wire</source>
        <translation>右导线</translation>
    </message>
    <message>
        <source>Power line</source>
        <translation>电力线</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>法兰</translation>
    </message>
    <message>
        <source>Guardrail</source>
        <translation>弯道护栏</translation>
    </message>
    <message>
        <source>A part names the material &quot;{0}&quot;, which the document does not have.</source>
        <translation>有部件使用材质“{0}”，但文档中没有该材质。</translation>
    </message>
    <message>
        <source>Use the part&apos;s own look</source>
        <translation>使用部件的自有外观</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>材质缺失</translation>
    </message>
    <message>
        <source>Duplicate the parts chosen in the Build panel.</source>
        <translation>为“生成”面板中所选的部件创建副本。</translation>
    </message>
    <message>
        <source>Delete the parts chosen in the Build panel.</source>
        <translation>删除“生成”面板中所选的部件。</translation>
    </message>
    <message>
        <source>&amp;Copy Parts</source>
        <translation>复制部件(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the parts chosen in the Build panel, to paste on another spline.</source>
        <translation>复制“生成”面板中所选的部件，以便粘贴到另一条样条上。</translation>
    </message>
    <message>
        <source>&amp;Group Parts</source>
        <translation>将部件编组(&amp;G)</translation>
    </message>
    <message>
        <source>List the parts chosen in the Build panel as one row.</source>
        <translation>将“生成”面板中所选的部件列为一行。</translation>
    </message>
    <message>
        <source>Ungroup Par&amp;ts</source>
        <translation>取消部件编组(&amp;T)</translation>
    </message>
    <message>
        <source>Take the parts chosen in the Build panel out of their groups.</source>
        <translation>将“生成”面板中所选的部件移出其所在的组。</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>重命名组</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Change them all at once</source>
        <translation>一起修改</translation>
    </message>
    <message>
        <source>Duplicate the chosen parts</source>
        <translation>为所选部件创建副本</translation>
    </message>
    <message>
        <source>Delete the chosen parts</source>
        <translation>删除所选部件</translation>
    </message>
    <message>
        <source>Group Parts</source>
        <translation>将部件编组</translation>
    </message>
    <message>
        <source>Ungroup Parts</source>
        <translation>取消部件编组</translation>
    </message>
    <message>
        <source>The parts were copied. Select a spline and paste them.</source>
        <translation>部件已复制。请选择一条样条并粘贴。</translation>
    </message>
    <message>
        <source>These are the settings of “%1”. A change goes to each chosen part that has the setting.</source>
        <translation>这是“%1”的设置。修改会应用到每个具有该设置的所选部件。</translation>
    </message>
    <message>
        <source>Parts chosen: %1. Choose one, in the list or in the view, to see its settings.</source>
        <translation>已选部件：%1。在列表或视图中选择一个即可查看其设置。</translation>
    </message>
    <message>
        <source>The parts were pasted.</source>
        <translation>部件已粘贴。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds parts. Select a spline to put them on.</source>
        <translation>未粘贴任何内容：剪贴板中是部件。请选择要放置它们的样条。</translation>
    </message>
    <message>
        <source>Paste Parts</source>
        <translation>粘贴部件</translation>
    </message>
    <message>
        <source>Move Edge</source>
        <translation>移动边缘</translation>
    </message>
    <message>
        <source>Drag: move the edge here, as for a lay-by   ·   Select more points for a longer one</source>
        <translation>拖动：移动此处的边缘，如做停车带   ·   多选几个点可使其更长</translation>
    </message>
    <message>
        <source>Drag: move this edge along the whole spline</source>
        <translation>拖动：沿整条样条移动此边缘</translation>
    </message>
    <message>
        <source>Mix in…</source>
        <translation>混入…</translation>
    </message>
    <message>
        <source>Add other models. The seed chooses among them, by their weights.</source>
        <translation>添加其他模型。随机种子按权重从中选择。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How often it is chosen, against the others</source>
        <translation>相对于其他模型被选中的频率</translation>
    </message>
    <message>
        <source>Take this model out</source>
        <translation>移除此模型</translation>
    </message>
    <message>
        <source>Mix in Models</source>
        <translation>混入模型</translation>
    </message>
    <message>
        <source>Tiles and shading</source>
        <translation>平铺与着色</translation>
    </message>
    <message>
        <source>Mesh detail</source>
        <translation>网格精细度</translation>
    </message>
    <message>
        <source>Size and turn</source>
        <translation>大小与旋转</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>所在侧</translation>
    </message>
    <message>
        <source>On the curve</source>
        <translation>曲线上</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右边缘</translation>
    </message>
    <message>
        <source>Both edges</source>
        <translation>两侧边缘</translation>
    </message>
    <message>
        <source>Edges in turn</source>
        <translation>左右交替</translation>
    </message>
    <message>
        <source>Outside of bends</source>
        <translation>弯道外侧</translation>
    </message>
    <message>
        <source>Inside of bends</source>
        <translation>弯道内侧</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>横跨两边缘</translation>
    </message>
    <message>
        <source>What it follows. On an edge it moves with the spline&apos;s width, and keeps its size.</source>
        <translation>它跟随什么。在边缘上时，它随样条宽度移动，大小不变。</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>弯道半径</translation>
    </message>
    <message>
        <source>Only the bends that are tighter than this get it</source>
        <translation>仅用于比此更急的弯道</translation>
    </message>
    <message>
        <source>Fill Them</source>
        <translation>填上</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>孔洞</translation>
    </message>
    <message>
        <source>They are hatched in the profile</source>
        <translation>在轮廓中以斜线显示</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Length of a dash</source>
        <translation>每段虚线的长度</translation>
    </message>
    <message>
        <source>Gap between dashes</source>
        <translation>虚线之间的间隙</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Hang from</source>
        <translation>悬挂于</translation>
    </message>
    <message>
        <source>Makes it a cable from copy to copy of a placement. The offset is where it meets each copy.</source>
        <translation>使其成为在某个放置的各副本之间悬挂的缆线。偏移是它与每个副本的连接处。</translation>
    </message>
    <message>
        <source>How far it droops, as a share of the span</source>
        <translation>下垂量占跨度的比例</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Stand on it</source>
        <translation>立于其上</translation>
    </message>
    <message>
        <source>Reach down to it</source>
        <translation>向下伸到地面</translation>
    </message>
    <message>
        <source>Reach down to a height</source>
        <translation>向下伸到某高度</translation>
    </message>
    <message>
        <source>The ground is the reference meshes. Copies that reach down are stretched, as supports.</source>
        <translation>地面即参考网格。向下延伸的副本会被拉长，作为支撑。</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>向下至</translation>
    </message>
    <message>
        <source>To the right of the curve, or outward from an edge</source>
        <translation>曲线右侧，或从边缘向外</translation>
    </message>
    <message>
        <source>On each point</source>
        <translation>每个点上</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>标记上</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>节距</translation>
    </message>
    <message>
        <source>The length that each copy takes up, where it should overlap the next</source>
        <translation>需要与下一个重叠时，每个副本所占的长度</translation>
    </message>
    <message>
        <source>Multiplies what is built here: X across, and Y upward.</source>
        <translation>此处生成物的倍数：X 为横向，Y 为向上。</translation>
    </message>
    <message>
        <source>Start again from a plain shape of the same size</source>
        <translation>从同样大小的简单形状重新开始</translation>
    </message>
    <message>
        <source>Drag: scale what is built here, from side to side</source>
        <translation>拖动：横向缩放此处的生成物</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>A shared material looks the same on every part that has it, and is exported once</source>
        <translation>共享材质在每个部件上外观相同，且只导出一次</translation>
    </message>
    <message>
        <source>Rename the material</source>
        <translation>重命名材质</translation>
    </message>
    <message>
        <source>Delete the material; its parts keep its look</source>
        <translation>删除材质；其部件保留该外观</translation>
    </message>
    <message>
        <source>Own look</source>
        <translation>自有外观</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>共享为…</translation>
    </message>
    <message>
        <source>Share as</source>
        <translation>共享为</translation>
    </message>
    <message>
        <source>Rename Material</source>
        <translation>重命名材质</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>删除材质</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Green is up, as in OpenGL and glTF</source>
        <translation>绿色朝上，与 OpenGL 和 glTF 相同</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>粗糙度贴图</translation>
    </message>
    <message>
        <source>A grey image: black is smooth</source>
        <translation>灰度图像：黑色为光滑</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>遮蔽贴图</translation>
    </message>
    <message>
        <source>A grey image: black is in shade</source>
        <translation>灰度图像：黑色为阴影</translation>
    </message>
    <message>
        <source>Colour by channel</source>
        <translation>按通道着色</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Sets the vertex colours along the spline. Add channels in the Places panel.</source>
        <translation>沿样条设置顶点颜色。在“位置”面板中添加通道。</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>At the low value</source>
        <translation>下限颜色</translation>
    </message>
    <message>
        <source>At the high value</source>
        <translation>上限颜色</translation>
    </message>
    <message>
        <source>Edge material</source>
        <translation>边的材质</translation>
    </message>
    <message>
        <source>Edit this material</source>
        <translation>编辑此材质</translation>
    </message>
    <message>
        <source>Select both ends</source>
        <translation>请选择边的两端</translation>
    </message>
    <message>
        <source>The part&apos;s</source>
        <translation>与部件相同</translation>
    </message>
    <message>
        <source>New material…</source>
        <translation>新建材质…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新建材质</translation>
    </message>
    <message>
        <source>Another material has that name. Choose another:</source>
        <translation>已有同名材质。请另选名称：</translation>
    </message>
    <message>
        <source>Edit Material</source>
        <translation>编辑材质</translation>
    </message>
    <message>
        <source>the inner edge is gathered from {0:.2f} m to {1:.2f} m, where the turn is too tight for its width</source>
        <translation>从 {0:.2f} m 到 {1:.2f} m 的弯道对其宽度来说太急，内侧边缘已收拢</translation>
    </message>
    <message>
        <source>it has no vertex colours, because the spline has no channel named &quot;{0}&quot;</source>
        <translation>没有顶点颜色，因为样条没有名为“{0}”的通道</translation>
    </message>
    <message>
        <source>the caps of &quot;{0}&quot; cannot be filled: each hole must lie inside the profile, and no lines may cross</source>
        <translation>无法填充“{0}”的封盖：每个孔都必须位于截面之内，且线条不得相交</translation>
    </message>
    <message>
        <source>Mesh is gathered</source>
        <translation>网格被收拢</translation>
    </message>
    <message>
        <source>Mesh is pinched</source>
        <translation>网格被挤压</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>内外翻转</translation>
    </message>
    <message>
        <source>Up twists by {0:.0f}° at this corner, which squeezes &quot;{1}&quot; on both sides of it.</source>
        <translation>上方向在此拐角处扭转 {0:.0f}°，使“{1}”在拐角两侧被挤压。</translation>
    </message>
    <message>
        <source>The profile of &quot;{0}&quot; runs anticlockwise, so all its faces point inward.</source>
        <translation>“{0}”的截面为逆时针方向，因此所有面都朝内。</translation>
    </message>
    <message>
        <source>Flip the profile</source>
        <translation>翻转截面</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is wider than this bend, so its inner edge is gathered to a point.</source>
        <translation>“{0}”对此弯道来说太宽，其内侧边缘已收拢到一点。</translation>
    </message>
    <message>
        <source>From edge to edge. Parts on an edge move with it. For a lay-by, select a point and drag the teal grip beside it.</source>
        <translation>两边缘之间的距离。边缘上的部件随之移动。要做停车带，请选择一个点并拖动其旁边的青色手柄。</translation>
    </message>
    <message>
        <source>From the curve to the left edge</source>
        <translation>曲线到左边缘</translation>
    </message>
    <message>
        <source>From the curve to the right edge</source>
        <translation>曲线到右边缘</translation>
    </message>
    <message>
        <source>Left, right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Distances now count from the cut, so a game meets the markers in another order. Once it is a loop again, Set First Point moves the start back.</source>
        <translation>距离现在从切口算起，因此游戏遇到标记的顺序会改变。重新闭合后，可用“设为起点”把起点移回。</translation>
    </message>
    <message>
        <source>An end had handles, so the curve beside it has changed too. Make straights first, and arcs after.</source>
        <translation>一端带有控制柄，因此旁边的曲线也变了。请先做直线，再做圆弧。</translation>
    </message>
    <message>
        <source>The ends are so far apart that the radius is {0:.4g} m. For less, insert points nearer the bend, and select those.</source>
        <translation>两端相距较远，因此半径为 {0:.4g} m。若要更小，请在靠近弯道处插入点并选择它们。</translation>
    </message>
    <message>
        <source>An arc of this radius cannot leave the straight beside it, so that now bends.</source>
        <translation>此半径的圆弧无法与旁边的直线相切，因此该直线已弯曲。</translation>
    </message>
    <message>
        <source>Click for the view: %1   ·   Drag: orbit</source>
        <translation>单击切换到：%1   ·   拖动：环绕</translation>
    </message>
    <message>
        <source>Click a disc: look from that side   ·   Drag: orbit</source>
        <translation>单击圆点：从该方向查看   ·   拖动：环绕</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透视</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充面(&amp;F)</translation>
    </message>
    <message>
        <source>Cover the inside of the active spline, if it is closed.</source>
        <translation>若活动样条是闭合的，则覆盖其内部。</translation>
    </message>
    <message>
        <source>Add Fill</source>
        <translation>添加填充面</translation>
    </message>
    <message>
        <source>Esc: put the view back</source>
        <translation>Esc：还原视图</translation>
    </message>
    <message>
        <source>W, A, S, D: pan   ·   Q, E: zoom   ·   Shift: faster</source>
        <translation>W、A、S、D：平移   ·   Q、E：缩放   ·   Shift：加速</translation>
    </message>
    <message>
        <source>W, A, S, D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed, now %1 m/s</source>
        <translation>W、A、S、D：飞行   ·   Q、E：下降、上升   ·   Shift：加速   ·   滚轮：速度，当前 %1 m/s</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>黄绿色</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>其他颜色…</translation>
    </message>
    <message>
        <source>Set Spline Colour</source>
        <translation>设置样条颜色</translation>
    </message>
    <message>
        <source>Shape the ground to it</source>
        <translation>让地面贴合它</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain, so that the deck lies on it and no ground shows through.</source>
        <translation>对地形挖方和填方，使路面贴地且地面不会穿出。</translation>
    </message>
    <message>
        <source>Level the inside too</source>
        <translation>同时整平内部</translation>
    </message>
    <message>
        <source>For a building&apos;s plot, a square or a lake. Leave it off for a circuit.</source>
        <translation>用于建筑用地、广场或湖泊。环形赛道请保持关闭。</translation>
    </message>
    <message>
        <source>Water depth</source>
        <translation>水深</translation>
    </message>
    <message>
        <source>Digs a river&apos;s bed or a lake&apos;s basin this deep. 0 for a road.</source>
        <translation>将河床或湖盆挖到这个深度。道路为 0。</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the ground alone there.</source>
        <translation>沿曲线拖动，使该处地面保持原样。</translation>
    </message>
    <message>
        <source>Shape Again</source>
        <translation>重新整形</translation>
    </message>
    <message>
        <source>Drag along the curve to shape the ground there again.</source>
        <translation>沿曲线拖动，重新整形该处地面。</translation>
    </message>
    <message>
        <source>Slopes and verge</source>
        <translation>边坡与路肩</translation>
    </message>
    <message>
        <source>Cut slope</source>
        <translation>挖方坡度</translation>
    </message>
    <message>
        <source>How steeply the ground rises beside a cutting.</source>
        <translation>路堑两侧地面升起的陡度。</translation>
    </message>
    <message>
        <source>Fill slope</source>
        <translation>填方坡度</translation>
    </message>
    <message>
        <source>How steeply an embankment falls.</source>
        <translation>路堤下降的陡度。</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>Level ground beside the deck. It is never less than the diagonal of a cell.</source>
        <translation>路面两侧的平地。不会小于单元格的对角线。</translation>
    </message>
    <message>
        <source>From the deck down to the ground. More keeps an engine&apos;s coarser levels of detail from showing through.</source>
        <translation>从路面向下到地面的距离。加大可防止引擎较粗的细节层级穿出。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>净高</translation>
    </message>
    <message>
        <source>Where the ground is left alone, whatever is less than this above the deck becomes a tunnel&apos;s mouth.</source>
        <translation>在地面保持原样之处，路面上方这一高度以内的部分成为隧道口。</translation>
    </message>
    <message>
        <source>Switch Earthworks On</source>
        <translation>开启土方</translation>
    </message>
    <message>
        <source>Switch Earthworks Off</source>
        <translation>关闭土方</translation>
    </message>
    <message>
        <source>For a bridge or a tunnel, leave the ground alone.</source>
        <translation>桥梁或隧道处请让地面保持原样。</translation>
    </message>
    <message>
        <source>Ranges left alone: %1, of %2 m in all</source>
        <translation>保持原样的范围：%1 段，共 %2 m</translation>
    </message>
    <message>
        <source>Earthworks of “%1”</source>
        <translation>“%1”的土方</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Copy them all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>To type in on import</source>
        <translation>导入时输入</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On the longer side. The earthworks are carved on that grid, so no ground shows through.</source>
        <translation>指较长的一边。土方在该网格上计算，因此地面不会穿出。</translation>
    </message>
    <message>
        <source>Write &amp;masks too</source>
        <translation>同时写出遮罩(&amp;M)</translation>
    </message>
    <message>
        <source>Four pictures, of the decks, cuts, fills and holes, for painting the terrain.</source>
        <translation>路面、挖方、填方和孔洞四张图像，用于绘制地形。</translation>
    </message>
    <message>
        <source>As many as it has</source>
        <translation>与源相同</translation>
    </message>
    <message>
        <source>Export Terrai&amp;n…</source>
        <translation>导出地形(&amp;N)…</translation>
    </message>
    <message>
        <source>Write the carved terrain as a heightmap for an engine, or as a mesh.</source>
        <translation>将整形后的地形写为引擎用的高度图或网格。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Curves and heightmaps</source>
        <translation>曲线和高度图</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>从模板新建(&amp;T)</translation>
    </message>
    <message>
        <source>%1, %2 m below the ground</source>
        <translation>%1，低于地面 %2 m</translation>
    </message>
    <message>
        <source>%1, %2 m above the ground</source>
        <translation>%1，高于地面 %2 m</translation>
    </message>
    <message>
        <source>Ctrl: snap to the ground or the grid   ·   Esc: cancel</source>
        <translation>Ctrl：吸附到地面或网格   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: raise or lower the point   ·   Shift+click: add it to the selection</source>
        <translation>拖动：升高或降低该点   ·   Shift+单击：加入选择</translation>
    </message>
    <message>
        <source>Show only height and slope, with room to drag points</source>
        <translation>只显示高度和坡度，留出拖动点的空间</translation>
    </message>
    <message>
        <source>Terrain from %1</source>
        <translation>由 %1 生成地形</translation>
    </message>
    <message>
        <source>Replace Terrain</source>
        <translation>替换地形</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>添加地形</translation>
    </message>
    <message>
        <source>Use as a Picture</source>
        <translation>用作图片</translation>
    </message>
    <message>
        <source>From the left edge of the picture to the right.</source>
        <translation>从图片左边缘到右边缘。</translation>
    </message>
    <message>
        <source>Height factor</source>
        <translation>高度系数</translation>
    </message>
    <message>
        <source>1 if the file&apos;s heights are metres.</source>
        <translation>文件中的高度以米为单位时为 1。</translation>
    </message>
    <message>
        <source>From black to white.</source>
        <translation>从黑到白。</translation>
    </message>
    <message>
        <source>Keep its position</source>
        <translation>保留其位置</translation>
    </message>
    <message>
        <source>It stays where the file puts it, in line with other data from the same survey. Otherwise its middle goes to the origin.</source>
        <translation>保持在文件给定的位置，与同一测绘的其他数据对齐。否则其中心移到原点。</translation>
    </message>
    <message>
        <source>Columns by rows. The wrong choice shows as stripes.</source>
        <translation>列数乘行数。选错时会显示为条纹。</translation>
    </message>
    <message>
        <source>%1, of %2 bits</source>
        <translation>%1，%2 位</translation>
    </message>
    <message>
        <source>8 bits give only 256 heights, so the ground will have steps of %1 m. Use a 16-bit file if you have one.</source>
        <translation>8 位只有 256 级高度，地面会有 %1 m 的台阶。如有 16 位文件，请改用它。</translation>
    </message>
    <message>
        <source>The terrain cannot be shown. %1. Its settings are kept, and the Terrain panel can choose another file.</source>
        <translation>无法显示地形。%1。其设置已保留，可在“地形”面板中选择其他文件。</translation>
    </message>
    <message>
        <source>The terrain is shown without its earthworks: %1.</source>
        <translation>显示的地形不含土方：%1。</translation>
    </message>
    <message>
        <source>The terrain&apos;s colour image cannot be shown. %1.</source>
        <translation>无法显示地形的彩色图像。%1。</translation>
    </message>
    <message>
        <source>Reading the terrain</source>
        <translation>正在读取地形</translation>
    </message>
    <message>
        <source>Hide &amp;Meshes</source>
        <translation>隐藏网格(&amp;M)</translation>
    </message>
    <message>
        <source>A main road keeps under 4°, a mountain road under 7°, and a railway under 2°</source>
        <translation>干道小于 4°，山路小于 7°，铁路小于 2°</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>竖曲线半径</translation>
    </message>
    <message>
        <source>The tightest crest or sag. A larger one gives a smoother ride, and moves more earth.</source>
        <translation>最急的坡顶或坡底的半径。越大行驶越平顺，土方也越多。</translation>
    </message>
    <message>
        <source>Keep the ends</source>
        <translation>保持两端</translation>
    </message>
    <message>
        <source>Bridge over</source>
        <translation>架桥高度</translation>
    </message>
    <message>
        <source>A fill that is higher than this becomes a bridge</source>
        <translation>高于此值的填方改为桥梁</translation>
    </message>
    <message>
        <source>Tunnel under</source>
        <translation>隧道深度</translation>
    </message>
    <message>
        <source>A cut that is deeper than this becomes a tunnel</source>
        <translation>深于此值的挖方改为隧道</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖泊</translation>
    </message>
    <message>
        <source>Fit to the Ground…</source>
        <translation>贴合地面…</translation>
    </message>
    <message>
        <source>Set a road&apos;s heights to follow the land, within a steepest slope.</source>
        <translation>在最大坡度之内，让道路的高度跟随地形。</translation>
    </message>
    <message>
        <source>Find Bridges and Tunnels…</source>
        <translation>查找桥梁和隧道…</translation>
    </message>
    <message>
        <source>Turn a road&apos;s high fills into bridges, and its deep cuts into tunnels.</source>
        <translation>把道路的高填方改为桥梁，深挖方改为隧道。</translation>
    </message>
    <message>
        <source>Run Downhill</source>
        <translation>顺坡而下</translation>
    </message>
    <message>
        <source>Make a river fall all the way from its higher end.</source>
        <translation>让河流从较高的一端一路向下。</translation>
    </message>
    <message>
        <source>La&amp;ke…</source>
        <translation>湖泊(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a lake, and dig its basin.</source>
        <translation>添加湖泊并挖出湖盆。</translation>
    </message>
    <message>
        <source>Float this panel, or put it back</source>
        <translation>浮动此面板，或将其放回</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>填充面 %1</translation>
    </message>
    <message>
        <source>Skin on the curve</source>
        <translation>曲线上的蒙皮</translation>
    </message>
    <message>
        <source>Flat, at its lowest point</source>
        <translation>水平，位于最低点</translation>
    </message>
    <message>
        <source>Flat, at a level</source>
        <translation>水平，位于指定高度</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>An island builds nothing, and is left out of the fills around it</source>
        <translation>岛屿不生成任何东西，并从周围的填充面中挖去</translation>
    </message>
    <message>
        <source>Tiles and detail</source>
        <translation>平铺与细节</translation>
    </message>
    <message>
        <source>Distance between a skin&apos;s vertices</source>
        <translation>蒙皮顶点之间的距离</translation>
    </message>
    <message>
        <source>Click: add a point   ·   Enter: finish   ·   Drag: add one with handles   ·   Shift: even angles   ·   Click the other end: close</source>
        <translation>单击：添加点   ·   Enter：完成   ·   拖动：添加带控制柄的点   ·   Shift：规整角度   ·   单击另一端：闭合</translation>
    </message>
    <message>
        <source>Range without earthworks</source>
        <translation>无土方的范围</translation>
    </message>
    <message>
        <source>Drag along the curve: leave the ground alone there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>沿曲线拖动：该处地面保持原样   ·   Shift+拖动：擦除   ·   Esc：完成</translation>
    </message>
    <message>
        <source>Drag along the curve: shape the ground there again   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>沿曲线拖动：重新整形该处地面   ·   Shift+拖动：绘制   ·   Esc：完成</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>of two handles</comment>
        <translation>联动</translation>
    </message>
    <message>
        <source>“%1” fills a closed spline. Draw a new one round the area first.</source>
        <translation>“%1”用于填充闭合样条。请先围绕该区域绘制一条新样条。</translation>
    </message>
    <message>
        <source>Show the Presets</source>
        <translation>显示预设</translation>
    </message>
    <message>
        <source>Make it a road, a railway or a fence.</source>
        <translation>把它变成道路、铁路或栅栏。</translation>
    </message>
    <message>
        <source>Do without the file</source>
        <translation>不使用该文件</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>净空</translation>
    </message>
    <message>
        <source>Lay the selection on the ground, adding points where the curve between needs them.</source>
        <translation>将所选内容铺到地面上，并在中间的曲线需要处添加点。</translation>
    </message>
    <message>
        <source>Move the points straight up or down to the ground, and add none.</source>
        <translation>将点垂直移到地面上，不添加新点。</translation>
    </message>
    <message>
        <source>Add a level or a map to draw over, or drop one on the window. References are never exported.</source>
        <translation>添加关卡或地图以便在其上绘制，或将其拖到窗口上。参考不会被导出。</translation>
    </message>
    <message>
        <source>Turn into &amp;Terrain…</source>
        <translation>转为地形(&amp;T)…</translation>
    </message>
    <message>
        <source>Put a terrain of the same shape in this mesh&apos;s place, so that roads can cut into it.</source>
        <translation>用形状相同的地形替换此网格，使道路可以切入。</translation>
    </message>
    <message>
        <source>There is no ground on show. The Add menu has a terrain and reference meshes.</source>
        <translation>没有显示任何地面。“添加”菜单中有地形和参考网格。</translation>
    </message>
    <message>
        <source>A winding country road</source>
        <translation>蜿蜒的乡村公路</translation>
    </message>
    <message>
        <source>2D path</source>
        <translation>2D 路径</translation>
    </message>
    <message>
        <source>In pixels, for a 2D game</source>
        <translation>以像素为单位，用于 2D 游戏</translation>
    </message>
    <message>
        <source>A track with a grandstand</source>
        <translation>带看台的赛道</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>跨线桥</translation>
    </message>
    <message>
        <source>Road, railway and river</source>
        <translation>道路、铁路与河流</translation>
    </message>
    <message>
        <source>Posts, rails and corners</source>
        <translation>立柱、横杆与转角</translation>
    </message>
    <message>
        <source>Rails and sleepers</source>
        <translation>钢轨与轨枕</translation>
    </message>
    <message>
        <source>Raceway</source>
        <translation>8 字赛道</translation>
    </message>
    <message>
        <source>Kerbs, bank and a flyover</source>
        <translation>路缘、倾斜弯道与高架</translation>
    </message>
    <message>
        <source>Right or Alt drag: orbit   ·   Middle drag: pan   ·   Right button and W, A, S, D: fly</source>
        <translation>右键或 Alt 拖动：环绕   ·   中键拖动：平移   ·   右键加 W、A、S、D：飞行</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>实体(&amp;S)</translation>
    </message>
    <message>
        <source>Show shapes clearly, under a light that follows the view.</source>
        <translation>用跟随视图的灯光清晰地显示形状。</translation>
    </message>
    <message>
        <source>&amp;Daylight</source>
        <translation>日光(&amp;D)</translation>
    </message>
    <message>
        <source>Show sun, sky, shadows and the materials&apos; maps.</source>
        <translation>显示太阳、天空、阴影和材质贴图。</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>着色(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next Shading</source>
        <translation>下一种着色(&amp;N)</translation>
    </message>
    <message>
        <source>Go from solid to daylight to wireframe.</source>
        <translation>依次切换实体、日光和线框。</translation>
    </message>
    <message>
        <source>Of its curve in the view.</source>
        <translation>曲线在视图中的颜色。</translation>
    </message>
    <message>
        <source>Roll and up</source>
        <translation>滚转与上方向</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>起始页(&amp;P)</translation>
    </message>
    <message>
        <source>Recent files, templates and examples.</source>
        <translation>最近的文件、模板和示例。</translation>
    </message>
    <message>
        <source>Close the start page (Esc)</source>
        <translation>关闭起始页 (Esc)</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Empty document</source>
        <translation>空白文档</translation>
    </message>
    <message>
        <source>Draw your own curve</source>
        <translation>绘制自己的曲线</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Or drop a file here.</source>
        <translation>或将文件拖到此处。</translation>
    </message>
    <message>
        <source>F1 opens the manual.</source>
        <translation>按 F1 打开手册。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Other Hills</source>
        <translation>换一片丘陵</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>选择高度图</translation>
    </message>
    <message>
        <source>Save the Mesh&apos;s Heights</source>
        <translation>保存网格的高度</translation>
    </message>
    <message>
        <source>Making the terrain</source>
        <translation>正在生成地形</translation>
    </message>
    <message>
        <source>Turn into Terrain</source>
        <translation>转为地形</translation>
    </message>
    <message>
        <source>The ground now meets the roads. Curve ▸ Fit to the Ground makes a road follow the land.</source>
        <translation>地面现已与道路相接。曲线 ▸ 贴合地面 可让道路顺着地势。</translation>
    </message>
    <message>
        <source>Choose a Colour Image</source>
        <translation>选择彩色图像</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>移除地形</translation>
    </message>
    <message>
        <source>Terrai&amp;n</source>
        <translation>地形(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>地形(&amp;T)</translation>
    </message>
    <message>
        <source>Add hills to draw on.</source>
        <translation>添加可在其上绘制的丘陵。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘陵</translation>
    </message>
    <message>
        <source>&amp;Other Hills</source>
        <translation>换一片丘陵(&amp;O)</translation>
    </message>
    <message>
        <source>Make the hills again from the next seed.</source>
        <translation>用下一个随机种子重新生成丘陵。</translation>
    </message>
    <message>
        <source>Terrain from a Hei&amp;ghtmap…</source>
        <translation>由高度图生成地形(&amp;G)…</translation>
    </message>
    <message>
        <source>Use a PNG, raw, EXR or ASCII grid file as the terrain.</source>
        <translation>将 PNG、RAW、EXR 或 ASCII 格网文件用作地形。</translation>
    </message>
    <message>
        <source>Heightmap…</source>
        <translation>高度图…</translation>
    </message>
    <message>
        <source>Choose a &amp;Colour Image…</source>
        <translation>选择彩色图像(&amp;C)…</translation>
    </message>
    <message>
        <source>Lay a picture over the whole terrain.</source>
        <translation>将图片铺在整个地形上。</translation>
    </message>
    <message>
        <source>&amp;Drop the Colour Image</source>
        <translation>去掉彩色图像(&amp;D)</translation>
    </message>
    <message>
        <source>Colour the terrain by its slope.</source>
        <translation>按坡度为地形着色。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Terrain</source>
        <translation>隐藏或显示地形(&amp;H)</translation>
    </message>
    <message>
        <source>Points do not land on a hidden terrain. It is still exported.</source>
        <translation>点不会落在隐藏的地形上。它仍会被导出。</translation>
    </message>
    <message>
        <source>Hide Terrain</source>
        <translation>隐藏地形</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>显示地形</translation>
    </message>
    <message>
        <source>&amp;Frame Terrain</source>
        <translation>聚焦地形(&amp;F)</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>a button that fills the view</comment>
        <translation>聚焦</translation>
    </message>
    <message>
        <source>&amp;Remove Terrain</source>
        <translation>移除地形(&amp;R)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Earthworks On or Off</source>
        <translation>开关土方</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one, or drop a heightmap on the window.</source>
        <translation>还没有地形。请添加一个，或将高度图拖到窗口上。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A 2D document has no terrain. Start a new document first.</source>
        <translation>2D 文档没有地形。请先新建文档。</translation>
    </message>
    <message>
        <source>%1 now colours the terrain. For a flat picture instead, undo, and use Add ▸ Reference Image.</source>
        <translation>%1 现在为地形着色。若要平面图片，请撤销并使用 添加 ▸ 参考图像。</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>高度图</translation>
    </message>
    <message>
        <source>Batten reads it, and never changes it.</source>
        <translation>Batten 只读取它，绝不修改。</translation>
    </message>
    <message>
        <source>Each number gives other hills.</source>
        <translation>每个数字生成不同的丘陵。</translation>
    </message>
    <message>
        <source>Along X. Its middle stays where it is.</source>
        <translation>沿 X 方向。其中心保持不动。</translation>
    </message>
    <message>
        <source>Of its top left corner, at a height of zero.</source>
        <translation>其左上角在高度为零处的位置。</translation>
    </message>
    <message>
        <source>Move Terrain</source>
        <translation>移动地形</translation>
    </message>
    <message>
        <source>A picture that is laid over the whole of it.</source>
        <translation>铺在整个地形上的图片。</translation>
    </message>
    <message>
        <source>by slope</source>
        <translation>按坡度</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合计：%1</translation>
    </message>
    <message>
        <source>%1 × %2 m, in cells of %3 m. Heights from %4 to %5 m.</source>
        <translation>%1 × %2 m，单元格 %3 m。高度从 %4 到 %5 m。</translation>
    </message>
    <message>
        <source>The carved heights, in the size, depth and row order that it takes.</source>
        <translation>整形后的高度，尺寸、位深和行序均符合引擎要求。</translation>
    </message>
    <message>
        <source>Terrain for Unity</source>
        <translation>用于 Unity 的地形</translation>
    </message>
    <message>
        <source>Terrain for Unreal</source>
        <translation>用于 Unreal 的地形</translation>
    </message>
    <message>
        <source>Terrain for Godot&apos;s Terrain3D</source>
        <translation>用于 Godot Terrain3D 的地形</translation>
    </message>
    <message>
        <source>Terrain as a heightmap</source>
        <translation>地形高度图</translation>
    </message>
    <message>
        <source>The carved heights. Type .r16 or .exr for those formats.</source>
        <translation>整形后的高度。输入 .r16 或 .exr 可使用相应格式。</translation>
    </message>
    <message>
        <source>Terrain as a mesh</source>
        <translation>地形网格</translation>
    </message>
    <message>
        <source>The carved ground in square chunks, with holes at tunnels&apos; mouths.</source>
        <translation>整形后的地面分为方块，隧道口处留有孔洞。</translation>
    </message>
    <message>
        <source>There is no ground above or below these points.</source>
        <translation>这些点的上方和下方都没有地面。</translation>
    </message>
    <message>
        <source>a height, or &quot;lowest&quot;</source>
        <translation>高度或 &quot;lowest&quot;</translation>
    </message>
    <message>
        <source>a terrain has a path or hills, not both</source>
        <translation>地形只能有 path 或 hills 之一</translation>
    </message>
    <message>
        <source>its cell and its height must be at least 0.000001</source>
        <translation>cell 和 height 必须至少为 0.000001</translation>
    </message>
    <message>
        <source>degrees above 0 and up to 90</source>
        <translation>大于 0 且不超过 90 的度数</translation>
    </message>
    <message>
        <source>metres, 0 or more</source>
        <translation>米数，0 或以上</translation>
    </message>
    <message>
        <source>the image&apos;s compression cannot be read; save it with ZIP, PIZ or none</source>
        <translation>无法读取该图像的压缩方式；请以 ZIP、PIZ 或无压缩保存</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>this is not an ASCII grid: it does not start with ncols and nrows</source>
        <translation>这不是 ASCII 栅格：它没有以 ncols 和 nrows 开头</translation>
    </message>
    <message>
        <source>{0} must be a whole number</source>
        <translation>{0} 必须是整数</translation>
    </message>
    <message>
        <source>cellsize must be above zero</source>
        <translation>cellsize 必须大于零</translation>
    </message>
    <message>
        <source>this grid&apos;s cells are in degrees, or are not square, so it is stretched; project it to square cells in metres</source>
        <translation>此栅格的单元以度为单位或不是正方形，因此会被拉伸；请将其投影为以米为单位的正方形单元</translation>
    </message>
    <message>
        <source>the file is cut short: it ends in row {0} of {1}</source>
        <translation>文件不完整：在第 {0} 行（共 {1} 行）结束</translation>
    </message>
    <message>
        <source>there is more than the {0} × {1} heights that ncols and nrows give</source>
        <translation>内容多于 ncols 和 nrows 给出的 {0} × {1} 个高度</translation>
    </message>
    <message>
        <source>the image is deep, subsampled or has many layers; save it as one channel of floats</source>
        <translation>该图像为深度图像、经过子采样或图层过多；请保存为单个浮点通道</translation>
    </message>
    <message>
        <source>the file is cut short, or is not 16-bit samples: it has an odd number of bytes</source>
        <translation>文件不完整，或不是 16 位采样：其字节数为奇数</translation>
    </message>
    <message>
        <source>its {0} samples are not a square, so it is cut short, or the terrain needs its &quot;columns&quot;</source>
        <translation>其 {0} 个采样点不构成正方形：文件不完整，或地形需要指定列数（“columns”）</translation>
    </message>
    <message>
        <source>its {0} samples are not whole rows of {1}, so it is cut short, or has other &quot;columns&quot;</source>
        <translation>其 {0} 个采样点无法分成每行 {1} 个：文件不完整，或列数（“columns”）不同</translation>
    </message>
    <message>
        <source>this heightmap was written for Unity, so it is mirrored in X</source>
        <translation>此高度图是为 Unity 写出的，因此沿 X 轴镜像</translation>
    </message>
    <message>
        <source>there is no such heightmap file</source>
        <translation>没有这个高度图文件</translation>
    </message>
    <message>
        <source>a heightmap must be a .{0} file</source>
        <translation>高度图必须是 .{0} 文件</translation>
    </message>
    <message>
        <source>this heightmap has only 8 bits, so its slopes will show steps; save it with 16 bits</source>
        <translation>此高度图只有 8 位，斜坡上会出现台阶；请以 16 位保存</translation>
    </message>
    <message>
        <source>this heightmap has colours, and only its red is used</source>
        <translation>此高度图是彩色的，只使用其红色通道</translation>
    </message>
    <message>
        <source>the PNG image is damaged: {0}</source>
        <translation>PNG 图像已损坏：{0}</translation>
    </message>
    <message>
        <source>{0} × {1} samples, {2:.4g} m apart</source>
        <translation>{0} × {1} 个采样点，间距 {2:.4g} m</translation>
    </message>
    <message>
        <source>cut {0} m³, fill {1} m³</source>
        <translation>挖方 {0} m³，填方 {1} m³</translation>
    </message>
    <message>
        <source>the terrain is too large, or too far from the origin, for Terrain3D to place it</source>
        <translation>地形过大或离原点过远，Terrain3D 无法放置</translation>
    </message>
    <message>
        <source>Terrain3D starts a heightmap on the corner of a region, so the terrain was carried on to one</source>
        <translation>Terrain3D 从区域的角点开始放置高度图，因此地形已延伸到该处</translation>
    </message>
    <message>
        <source>{0} takes a size of {1}, not {2}</source>
        <translation>{0} 接受的尺寸为 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>{0} takes a square, so the terrain&apos;s shorter side was carried on</source>
        <translation>{0} 只接受正方形，因此地形的短边已被延伸</translation>
    </message>
    <message>
        <source>the earthworks leave the source&apos;s range of heights, so this file&apos;s runs from {0:.3f} to {1:.3f} m</source>
        <translation>土方超出了源文件的高度范围，因此此文件的范围为 {0:.3f} 至 {1:.3f} m</translation>
    </message>
    <message>
        <source>no spline has earthworks, so the terrain is written as it is</source>
        <translation>没有样条带有土方，因此地形按原样写出</translation>
    </message>
    <message>
        <source>spline {0} has earthworks, but is off the terrain</source>
        <translation>样条 {0} 带有土方，但位于地形之外</translation>
    </message>
    <message>
        <source>the document has no terrain</source>
        <translation>文档中没有地形</translation>
    </message>
    <message>
        <source>two of the terrain&apos;s files would have this name</source>
        <translation>地形的两个文件会使用这同一个名称</translation>
    </message>
    <message>
        <source>{0} triangles</source>
        <translation>{0} 个三角形</translation>
    </message>
    <message>
        <source>the terrain has holes, which a heightmap cannot hold; write its masks too</source>
        <translation>地形有洞，而高度图无法保存洞；请同时写出遮罩</translation>
    </message>
    <message>
        <source>Unreal may take a name with x, y, u or v before a number for one of many tiles</source>
        <translation>Unreal 可能会把数字前带有 x、y、u 或 v 的名称当作多个分块之一</translation>
    </message>
    <message>
        <source>a terrain for {0} is written as .{1}, not &quot;.{2}&quot;</source>
        <translation>用于 {0} 的地形应写为 .{1}，而不是“.{2}”</translation>
    </message>
    <message>
        <source>a terrain is written as .{0}, not &quot;.{1}&quot;</source>
        <translation>地形应写为 .{0}，而不是“.{1}”</translation>
    </message>
    <message>
        <source>the terrain has no heights, only gaps</source>
        <translation>地形没有高度，只有空缺</translation>
    </message>
    <message>
        <source>the terrain would be {0} triangles, over the limit of {1}; choose a smaller size</source>
        <translation>地形将有 {0} 个三角形，超过 {1} 的上限；请选择较小的尺寸</translation>
    </message>
    <message>
        <source>nothing is filled, because the spline is not closed</source>
        <translation>样条未闭合，因此没有填充</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>洞门</translation>
    </message>
    <message>
        <source>Portal wings</source>
        <translation>洞门翼墙</translation>
    </message>
    <message>
        <source>Portal lintel</source>
        <translation>洞门门楣</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>路缘</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>广场</translation>
    </message>
    <message>
        <source>there is no terrain or reference mesh above or below the spline</source>
        <translation>样条的上方和下方都没有地形或参考网格</translation>
    </message>
    <message>
        <source>only a road can have bridges; give the spline a road preset or a width first</source>
        <translation>只有道路才能有桥梁；请先为样条设置道路预设或宽度</translation>
    </message>
    <message>
        <source>No fill is high enough for a bridge, and no cut deep enough for a tunnel.</source>
        <translation>没有高到需要架桥的填方，也没有深到需要隧道的挖方。</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m, and the highest fill {1:.1f} m.</source>
        <translation>最深挖方为 {0:.1f} m，最高填方为 {1:.1f} m。</translation>
    </message>
    <message>
        <source>a loop cannot run downhill all the way round</source>
        <translation>闭环无法全程向下</translation>
    </message>
    <message>
        <source>It runs only downhill already.</source>
        <translation>它已经全程向下。</translation>
    </message>
    <message>
        <source>It runs from its last point, which is the higher end.</source>
        <translation>它从较高的一端，即最后一个点流出。</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m.</source>
        <translation>最深挖方为 {0:.1f} m。</translation>
    </message>
    <message>
        <source>the mesh covers no ground when it is seen from above</source>
        <translation>从上方看，该网格没有覆盖任何面积</translation>
    </message>
    <message>
        <source>the limits cannot be met where the spline doubles back; smooth it first</source>
        <translation>样条折返处无法满足限制；请先将其平滑</translation>
    </message>
    <message>
        <source>the spline has no length when it is seen from above</source>
        <translation>从上方看，样条没有长度</translation>
    </message>
    <message>
        <source>Cut and fill the ground</source>
        <translation>对地面挖填</translation>
    </message>
    <message>
        <source>The ground is up to {0:.2f} m above the deck.</source>
        <translation>地面最多高出路面 {0:.2f} m。</translation>
    </message>
    <message>
        <source>Raise it by {0:.1f} m</source>
        <translation>抬高 {0:.1f} m</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above itself, and the least allowed is {1} m.</source>
        <translation>路面从自身上方 {0:.2f} m 处通过，而允许的最小值为 {1} m。</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above &quot;{1}&quot;, and the least allowed is {2} m.</source>
        <translation>路面从“{1}”上方 {0:.2f} m 处通过，而允许的最小值为 {2} m。</translation>
    </message>
    <message>
        <source>Buried</source>
        <translation>被掩埋</translation>
    </message>
    <message>
        <source>Too little clearance</source>
        <translation>净空不足</translation>
    </message>
    <message>
        <source>The terrain needs the file {0}, which is not there.</source>
        <translation>地形需要文件 {0}，但该文件不存在。</translation>
    </message>
    <message>
        <source>earthworks</source>
        <translation>土方</translation>
    </message>
    <message>
        <source>a terrain of {0} × {1} samples is over the limit of {2} on a side</source>
        <translation>{0} × {1} 个采样点的地形超过了每边 {2} 的上限</translation>
    </message>
    <message>
        <source>a terrain needs at least 2 × 2 samples, not {0} × {1}</source>
        <translation>地形至少需要 2 × 2 个采样点，而不是 {0} × {1}</translation>
    </message>
    <message>
        <source>T&amp;wo Views</source>
        <translation>双视图(&amp;W)</translation>
    </message>
    <message>
        <source>Show the view from the top beside this one.</source>
        <translation>在此视图旁显示顶视图。</translation>
    </message>
    <message>
        <source>Fo&amp;ur Views</source>
        <translation>四视图(&amp;U)</translation>
    </message>
    <message>
        <source>Add views from the top, front and right, which pan and zoom together.</source>
        <translation>添加顶、前、右视图，它们会一起平移和缩放。</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>叠加层(&amp;O)</translation>
    </message>
    <message>
        <source>Show curves, points, names and the grid. Turn it off to see only the result.</source>
        <translation>显示曲线、点、名称和栅格。关闭后只显示结果。</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>Write each spline&apos;s name beside it.</source>
        <translation>在每条样条旁显示其名称。</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右视图(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>底视图(&amp;B)</translation>
    </message>
    <message>
        <source>Look straight up.</source>
        <translation>垂直向上看。</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>后视图(&amp;K)</translation>
    </message>
    <message>
        <source>Look along +Z.</source>
        <translation>沿 +Z 方向看。</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左视图(&amp;L)</translation>
    </message>
    <message>
        <source>Look along +X.</source>
        <translation>沿 +X 方向看。</translation>
    </message>
    <message>
        <source>Grid %1 m, contours %2 m</source>
        <translation>栅格 %1 m，等高线 %2 m</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>前视图</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>view</comment>
        <translation>右视图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>底视图</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>后视图</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>view</comment>
        <translation>左视图</translation>
    </message>
    <message>
        <source>Left edge %1 m</source>
        <translation>左边缘 %1 m</translation>
    </message>
    <message>
        <source>Right edge %1 m</source>
        <translation>右边缘 %1 m</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; moved by up to {1:.2f} m.</source>
        <translation>“{0}”最多移动了 {1:.2f} m。</translation>
    </message>
    <message>
        <source>Splines that moved: {0}. &quot;{1}&quot; moved most, by up to {2:.2f} m.</source>
        <translation>移动的样条：{0}。“{1}”移动最多，达 {2:.2f} m。</translation>
    </message>
    <message>
        <source>Hole out of place</source>
        <translation>孔的位置不对</translation>
    </message>
    <message>
        <source>A hole of &quot;{0}&quot; is not wholly inside its profile, or lines of the two cross.</source>
        <translation>“{0}”的某个孔没有完全位于截面之内，或者线条相交。</translation>
    </message>
    <message>
        <source>Fill such holes</source>
        <translation>填上这些孔</translation>
    </message>
    <message>
        <source>There is not enough memory to check the decks.</source>
        <translation>内存不足，无法检查路面。</translation>
    </message>
    <message>
        <source>spline {0} has no width, so only a verge is levelled</source>
        <translation>样条 {0} 没有宽度，因此只整平了路肩</translation>
    </message>
    <message>
        <source>Junction is not built</source>
        <translation>交叉口未生成</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>蒙皮</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>two junctions are named {0}, so one is now {1}</source>
        <translation>有两个交叉口名为 {0}，其中一个已改为 {1}</translation>
    </message>
    <message>
        <source>junction {0}: {1}</source>
        <translation>交叉口 {0}：{1}</translation>
    </message>
    <message>
        <source>junction {0} joins fewer than two points, so it is left out</source>
        <translation>交叉口 {0} 连接的点少于两个，已略去</translation>
    </message>
    <message>
        <source>no spline has the id {0}</source>
        <translation>没有 ID 为 {0} 的样条</translation>
    </message>
    <message>
        <source>spline {0} has no point {1}; it has {2}, which count from 0</source>
        <translation>样条 {0} 没有点 {1}；它有 {2} 个点，从 0 开始计数</translation>
    </message>
    <message>
        <source>junctions {0} and {1} share a point, so they are now one</source>
        <translation>交叉口 {0} 和 {1} 共用一个点，已合为一个</translation>
    </message>
    <message>
        <source>The deck overlaps itself. Move the two stretches apart, or raise one by {0} m.</source>
        <translation>路面与自身重叠。请将两段分开，或将其中一段抬高 {0} m。</translation>
    </message>
    <message>
        <source>there are {0} junctions, over the limit of {1}</source>
        <translation>共有 {0} 个交叉口，超过上限 {1}</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot; has {1} arms, over the limit of {2}</source>
        <translation>交叉口“{0}”有 {1} 条支路，超过上限 {2}</translation>
    </message>
    <message>
        <source>Places where over {0} arms meet were left unconnected: {1}.</source>
        <translation>支路超过 {0} 条的位置未连接：{1} 处。</translation>
    </message>
    <message>
        <source>the curves meet so often that they would pass the limit of {0} junctions</source>
        <translation>曲线相交次数过多，会超过 {0} 个交叉口的上限</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would be inside the ring; use a smaller radius</source>
        <translation>“{0}”会落在环道内；请减小半径</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends inside the ring; make it longer, or use a smaller radius</source>
        <translation>“{0}”止于环道内；请将其延长或减小半径</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>two arms would meet the ring in the same place; use a larger radius</source>
        <translation>两条支路会在同一处接入环道；请增大半径</translation>
    </message>
    <message>
        <source>only a junction of roads can become a roundabout</source>
        <translation>只有道路交叉口才能变成环岛</translation>
    </message>
    <message>
        <source>The nearest that the engine takes</source>
        <translation>引擎接受的最接近值</translation>
    </message>
    <message>
        <source>Release: join %1</source>
        <translation>松开：连接到 %1</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>Flyover, %1 above</source>
        <translation>上跨，高出 %1</translation>
    </message>
    <message>
        <source>Underpass, %1 below</source>
        <translation>下穿，低 %1</translation>
    </message>
    <message>
        <source>%1   ·   Ctrl: keep them apart</source>
        <translation>%1   ·   Ctrl：不连接</translation>
    </message>
    <message>
        <source>It names the junction&apos;s mesh in exported files.</source>
        <translation>导出文件中交叉口网格的名称。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>of a railway</comment>
        <translation>道岔</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>a kind of junction</comment>
        <translation>联动</translation>
    </message>
    <message>
        <source>Road paves the space between the arms, Switch gives them one direction and bank, and Link only holds them together.</source>
        <translation>“道路”铺设支路之间的路面，“道岔”使各支路的方向和倾斜一致，“链接”只把它们连在一起。</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>路缘半径</translation>
    </message>
    <message>
        <source>Of every corner. To change one, drag its grip.</source>
        <translation>用于所有转角。要改单个转角，请拖动其控制点。</translation>
    </message>
    <message>
        <source>Stop lines</source>
        <translation>停止线</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>人行横道</translation>
    </message>
    <message>
        <source>Stripes for people on foot.</source>
        <translation>供行人使用的斑马线。</translation>
    </message>
    <message>
        <source>Rename Junction</source>
        <translation>重命名交叉口</translation>
    </message>
    <message>
        <source>Set Kind of Junction</source>
        <translation>设置交叉口类型</translation>
    </message>
    <message>
        <source>Set Kerb Radius</source>
        <translation>设置路缘半径</translation>
    </message>
    <message>
        <source>Set Stop Lines</source>
        <translation>设置停止线</translation>
    </message>
    <message>
        <source>Set Crossings</source>
        <translation>设置人行横道</translation>
    </message>
    <message>
        <source>On every arm</source>
        <translation>所有支路</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>交叉口</translation>
    </message>
    <message>
        <source>Junctions: %L1</source>
        <translation>交叉口：%L1</translation>
    </message>
    <message>
        <source>Shift: all corners   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Shift：所有转角   ·   Ctrl：吸附   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: set the radius of this corner   ·   Shift: all corners</source>
        <translation>拖动：设置此转角的半径   ·   Shift：所有转角</translation>
    </message>
    <message>
        <source>Take the selected junctions apart, or free the selected splines from theirs.</source>
        <translation>拆开所选交叉口，或使所选样条脱离其交叉口。</translation>
    </message>
    <message>
        <source>An end that comes this near another curve is joined to it</source>
        <translation>与另一条曲线的距离在此范围内的端点会连接到该曲线</translation>
    </message>
    <message>
        <source>From the middle of the island to the middle of the ring</source>
        <translation>从中心岛的中心到环道的中线</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连成交叉口…</translation>
    </message>
    <message>
        <source>Make junctions where the selected splines cross or nearly touch. With none selected, do all.</source>
        <translation>在所选样条相交或几乎相接处生成交叉口。未选择时处理全部。</translation>
    </message>
    <message>
        <source>Roundabout…</source>
        <translation>环岛…</translation>
    </message>
    <message>
        <source>Turn the selected junction into a ring, with a junction for each arm.</source>
        <translation>把所选交叉口变成环道，每条支路各有一个交叉口。</translation>
    </message>
    <message>
        <source>Click: join %1</source>
        <translation>单击：连接到 %1</translation>
    </message>
    <message>
        <source>Click: add a point, and make a crossroads</source>
        <translation>单击：添加点并生成十字路口</translation>
    </message>
    <message>
        <source>Add a mesh, such as a level, for points to land on.</source>
        <translation>添加网格（如关卡），让点落在其上。</translation>
    </message>
    <message>
        <source>no curves that are not joined yet cross, or come that near, at the same height</source>
        <translation>没有尚未连接的曲线在同一高度相交或如此接近</translation>
    </message>
    <message>
        <source>Junctions made: {0}.</source>
        <translation>已生成交叉口：{0}。</translation>
    </message>
    <message>
        <source>its junctions and kept ends stay where they are, and no slope that is allowed joins them</source>
        <translation>其交叉口和保持的端点不能移动，而允许的坡度无法把它们连接起来</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no width there</source>
        <translation>“{0}”在该处没有宽度</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is too steep or too banked to meet the others</source>
        <translation>“{0}”的坡度或倾斜过大，无法与其他道路相接</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not part from the road beside it</source>
        <translation>“{0}”没有与旁边的道路分开</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends {1:.1f} m from it, and needs {2:.1f} m to get clear of the others</source>
        <translation>“{0}”在 {1:.1f} m 处结束，但需要 {2:.1f} m 才能与其他道路分开</translation>
    </message>
    <message>
        <source>no smooth surface joins its roads</source>
        <translation>无法用平滑的表面连接这些道路</translation>
    </message>
    <message>
        <source>the points of &quot;{0}&quot; are {1:.3f} m apart</source>
        <translation>“{0}”的各点相距 {1:.3f} m</translation>
    </message>
    <message>
        <source>{0} junctions are too close together to be paved apart</source>
        <translation>{0} 个交叉口相距太近，无法分别铺装</translation>
    </message>
    <message>
        <source>its roads are too short to reach beyond it</source>
        <translation>道路太短，无法伸出交叉口</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; bends too tightly there</source>
        <translation>“{0}”在该处转弯过急</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot;: {1}</source>
        <translation>交叉口“{0}”：{1}</translation>
    </message>
    <message>
        <source>its kerbs would cross each other</source>
        <translation>路缘会相互交叉</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>交叉口</translation>
    </message>
    <message>
        <source>Join curves that meet</source>
        <translation>连接相遇的曲线</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连成交叉口</translation>
    </message>
    <message>
        <source>Below deck</source>
        <translation>低于路面</translation>
    </message>
    <message>
        <source>Earth moved: %1</source>
        <translation>土方量：%1</translation>
    </message>
    <message>
        <source>Make junctions</source>
        <translation>生成交叉口</translation>
    </message>
    <message>
        <source>Connect curves where they cross, or where an end is within a metre of another.</source>
        <translation>在曲线相交处，或端点距另一条曲线一米以内处进行连接。</translation>
    </message>
    <message>
        <source>junction {0} cannot be built, because {1}; its roads are built whole</source>
        <translation>无法生成交叉口 {0}，因为{1}；各道路将完整生成</translation>
    </message>
    <message>
        <source>The junction &quot;{0}&quot; cannot be built, because {1}. Its roads are built whole.</source>
        <translation>无法生成交叉口“{0}”，因为{1}。各道路将完整生成。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>碰撞体</translation>
    </message>
    <message>
        <source>Its own shape</source>
        <translation>自身形状</translation>
    </message>
    <message>
        <source>What a game&apos;s cars and players hit, when an export has colliders</source>
        <translation>导出含碰撞体时，游戏中车辆和玩家碰到的形状</translation>
    </message>
    <message>
        <source>Splines that get the width and presets: %1</source>
        <translation>应用宽度和预设的样条：%1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>The rider is a camera</source>
        <translation>乘坐者是相机</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视野角</translation>
    </message>
    <message>
        <source>From the top of the frame to its bottom. Once it has a key, changing it sets one at this time.</source>
        <translation>从画面顶部到底部的角度。有了关键点之后，更改它会在此时刻设置一个关键点。</translation>
    </message>
    <message>
        <source>“%1”, %2 to %3 s</source>
        <translation>“%1”，%2 至 %3 s</translation>
    </message>
    <message>
        <source>The view at %1 s</source>
        <translation>%1 s 处的视图</translation>
    </message>
    <message>
        <source>A point, %1 to %2 s</source>
        <translation>一个点，%1 至 %2 s</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>选择一个以编辑</translation>
    </message>
    <message>
        <source>Delete this target</source>
        <translation>删除此目标</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>at a target, from one time to another</comment>
        <translation>注视时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Turns for</source>
        <translation>转向用时</translation>
    </message>
    <message>
        <source>How long it takes to turn towards the target, and away again</source>
        <translation>转向目标以及转开各需多长时间</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>驱动段</translation>
    </message>
    <message>
        <source>Paint Lift</source>
        <translation>绘制提升段</translation>
    </message>
    <message>
        <source>Paint Launch</source>
        <translation>绘制弹射段</translation>
    </message>
    <message>
        <source>Paint Brake</source>
        <translation>绘制制动段</translation>
    </message>
    <message>
        <source>Drag along the curve: add it there   ·   Esc: done</source>
        <translation>沿曲线拖动：在该处添加   ·   Esc：完成</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>驱动段</translation>
    </message>
    <message>
        <source>Delete Drive</source>
        <translation>删除驱动段</translation>
    </message>
    <message>
        <source>The rider heads for this speed, whatever the slope.</source>
        <translation>无论坡度如何，乘坐者都会趋向此速度。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> m/s²</translation>
    </message>
    <message>
        <source>How quickly it gets there. 9.8 is one g.</source>
        <translation>达到该速度的快慢。9.8 为一个 g。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>A share of the force on the track. Steel coasters have 0.01 to 0.03.</source>
        <translation>占轨道所受力的比例。钢制过山车为 0.01 到 0.03。</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Slows the rider by this times the square of its speed. A train has about 0.0003.</source>
        <translation>减速度为此值乘以速度的平方。列车约为 0.0003。</translation>
    </message>
    <message>
        <source>Heartline</source>
        <translation>心线</translation>
    </message>
    <message>
        <source>The track is built this far under the curve, so it rolls about the rider. About 1.1 m suits a seat.</source>
        <translation>轨道建在曲线下方此距离处，因此绕乘坐者滚转。坐姿约为 1.1 m。</translation>
    </message>
    <message>
        <source>Force limits</source>
        <translation>受力限值</translation>
    </message>
    <message>
        <source> g</source>
        <translation> g</translation>
    </message>
    <message>
        <source>A force past this is listed in the Problems panel.</source>
        <translation>超过此值的受力会列在“问题”面板中。</translation>
    </message>
    <message>
        <source>Seat, most</source>
        <translation>垂向最大</translation>
    </message>
    <message>
        <source>Seat, least</source>
        <translation>垂向最小</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>侧向</translation>
    </message>
    <message>
        <source>Ahead or back</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Choose one, and drag along the curve.</source>
        <translation>选择一种，然后沿曲线拖动。</translation>
    </message>
    <message>
        <source>%1, %2 to %3 m</source>
        <translation>%1，%2 到 %3 m</translation>
    </message>
    <message>
        <source>Write the &amp;whole level</source>
        <translation>写出整个关卡(&amp;W)</translation>
    </message>
    <message>
        <source>Meshes, terrain, colliders, markers and cameras, as well as the paths.</source>
        <translation>除路径外，还有网格、地形、碰撞体、标记和相机。</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>添加碰撞体(&amp;C)</translation>
    </message>
    <message>
        <source>Simple ones, named as the engine wants them. Each part has its own Collider setting in the Build panel.</source>
        <translation>简单碰撞体，按引擎的要求命名。每个部件都有自己的“碰撞体”设置。</translation>
    </message>
    <message>
        <source>Add &amp;lightmap UVs</source>
        <translation>添加光照贴图 UV(&amp;L)</translation>
    </message>
    <message>
        <source>A second UV set without overlaps, for baked light.</source>
        <translation>无重叠的第二套 UV，用于烘焙光照。</translation>
    </message>
    <message>
        <source>Cut meshes into c&amp;hunks</source>
        <translation>把网格切成分块(&amp;H)</translation>
    </message>
    <message>
        <source>Each has its own pivot, and an engine draws only those in sight.</source>
        <translation>每块有自己的轴心，引擎只绘制可见的分块。</translation>
    </message>
    <message>
        <source>Chunk length</source>
        <translation>分块长度</translation>
    </message>
    <message>
        <source>About this far along the spline.</source>
        <translation>沿样条的大致长度。</translation>
    </message>
    <message>
        <source>Coarser levels</source>
        <translation>较粗级别</translation>
    </message>
    <message>
        <source>Levels of detail, for the engine to show further away.</source>
        <translation>供引擎在远处显示的细节级别。</translation>
    </message>
    <message>
        <source>Write Frames</source>
        <translation>写出帧</translation>
    </message>
    <message>
        <source>Every frame, as PNG pictures</source>
        <translation>所有帧，PNG 图片</translation>
    </message>
    <message>
        <source>This frame, as a PNG picture</source>
        <translation>当前帧，PNG 图片</translation>
    </message>
    <message>
        <source>A video, as MP4</source>
        <translation>视频，MP4</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>what to write</comment>
        <translation>写出</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>Quick draft</source>
        <translation>快速草稿</translation>
    </message>
    <message>
        <source>Much quicker, with jagged edges</source>
        <translation>快得多，但边缘有锯齿</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>写出(&amp;W)</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>选择写出位置</translation>
    </message>
    <message>
        <source>The frame at %1 s, in daylight.</source>
        <translation>%1 s 处的帧，日光下。</translation>
    </message>
    <message>
        <source>Frames: %1, for %2 s, in daylight.</source>
        <translation>%1 帧，共 %2 s，日光下。</translation>
    </message>
    <message>
        <source>What is there already will be replaced.</source>
        <translation>已有的内容将被替换。</translation>
    </message>
    <message>
        <source>With ffmpeg installed, this can write a video too.</source>
        <translation>安装 ffmpeg 后还可以写出视频。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>正在绘制帧</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写出 %1。</translation>
    </message>
    <message>
        <source>G, ahead</source>
        <translation>纵向 G</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>Speed and forces</source>
        <translation>速度和受力</translation>
    </message>
    <message>
        <source>Plot the speed and the three forces of the spline&apos;s motion, instead of its shape</source>
        <translation>绘制样条运动的速度和三个方向的受力，而不是其形状</translation>
    </message>
    <message>
        <source>Keep timing and aim</source>
        <translation>保留时间与朝向</translation>
    </message>
    <message>
        <source>Make each animated camera a smooth curve with few points, which plays as it did.</source>
        <translation>把每个动画相机变成点数很少的平滑曲线，播放效果不变。</translation>
    </message>
    <message>
        <source>Motion of “%1”</source>
        <translation>“%1”的运动</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>运动方式</translation>
    </message>
    <message>
        <source>At a speed</source>
        <translation>按速度</translation>
    </message>
    <message>
        <source>In a set time</source>
        <translation>按设定时长</translation>
    </message>
    <message>
        <source>By gravity</source>
        <translation>靠重力</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>How long it takes to get up to speed</source>
        <translation>加速到正常速度所需的时间</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>How long it takes to come to rest</source>
        <translation>停下所需的时间</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>It needs a second point to move.</source>
        <translation>需要第二个点才能运动。</translation>
    </message>
    <message>
        <source>It takes %1 s for %2 m.</source>
        <translation>%2 m 用时 %1 s。</translation>
    </message>
    <message>
        <source>Height apart</source>
        <translation>高差</translation>
    </message>
    <message>
        <source>Curves that are further apart in height pass over each other</source>
        <translation>高差更大的曲线将上下跨越</translation>
    </message>
    <message>
        <source>The motion gives the speed at each place.</source>
        <translation>各处的速度由运动给出。</translation>
    </message>
    <message>
        <source>Set roll to lean into the bends, for the speed there.</source>
        <translation>按各处的速度设置滚转，使其向弯道内侧倾斜。</translation>
    </message>
    <message>
        <source>Force on top</source>
        <translation>顶部受力</translation>
    </message>
    <message>
        <source>0 is weightless, and less lifts the rider out of the seat</source>
        <translation>0 为失重，更小则使乘坐者离开座位</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>A spline&apos;s motion gives this by itself, if the rider gets to the end</source>
        <translation>若乘坐者能到达末端，样条的运动会自动给出此值</translation>
    </message>
    <message>
        <source>&amp;Straight…</source>
        <translation>直道(&amp;S)…</translation>
    </message>
    <message>
        <source>Carry the active spline on, level and straight.</source>
        <translation>将活动样条水平笔直地延长。</translation>
    </message>
    <message>
        <source>Cli&amp;mb…</source>
        <translation>爬坡(&amp;M)…</translation>
    </message>
    <message>
        <source>Join a slope for a lift to the end of the active spline.</source>
        <translation>在活动样条末端接上供提升用的斜坡。</translation>
    </message>
    <message>
        <source>&amp;Drop…</source>
        <translation>俯冲(&amp;D)…</translation>
    </message>
    <message>
        <source>Join a drop to the end of the active spline.</source>
        <translation>在活动样条末端接上俯冲段。</translation>
    </message>
    <message>
        <source>Banked &amp;Turn…</source>
        <translation>倾斜弯道(&amp;T)…</translation>
    </message>
    <message>
        <source>Join a banked turn with eased entries to the end of the active spline.</source>
        <translation>在活动样条末端接上带缓和段的倾斜弯道。</translation>
    </message>
    <message>
        <source>Airtime &amp;Hill…</source>
        <translation>失重坡(&amp;H)…</translation>
    </message>
    <message>
        <source>Join an airtime hill to the end of the active spline.</source>
        <translation>在活动样条末端接上失重坡。</translation>
    </message>
    <message>
        <source>Teardrop &amp;Loop…</source>
        <translation>水滴形立环(&amp;L)…</translation>
    </message>
    <message>
        <source>Join a vertical loop to the end of the active spline.</source>
        <translation>在活动样条末端接上立环。</translation>
    </message>
    <message>
        <source>&amp;Corkscrew…</source>
        <translation>螺旋翻滚(&amp;C)…</translation>
    </message>
    <message>
        <source>Join a corkscrew to the end of the active spline.</source>
        <translation>在活动样条末端接上螺旋翻滚。</translation>
    </message>
    <message>
        <source>More notes: %1</source>
        <translation>其他提示：%1</translation>
    </message>
    <message>
        <source>Delete Target</source>
        <translation>删除目标</translation>
    </message>
    <message>
        <source>By distance they keep to the spline&apos;s motion. By key, they bunch on short segments.</source>
        <translation>按距离时遵循样条的运动。按键值时会在短线段上聚集。</translation>
    </message>
    <message>
        <source>No way leads from the ride to “%1”. Join them with a junction.</source>
        <translation>从行驶位置到“%1”没有通路。请用交叉口连接它们。</translation>
    </message>
    <message>
        <source>Click a curve: ride there by the shortest way   ·   Esc: cancel</source>
        <translation>单击曲线：沿最短路线驶向该处   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Move the active spline&apos;s rider, and every other that has a motion.</source>
        <translation>让活动样条的乘坐者以及其他所有带运动的乘坐者动起来。</translation>
    </message>
    <message>
        <source>Repeat the Ride</source>
        <translation>重复行驶</translation>
    </message>
    <message>
        <source>Look through the active spline&apos;s camera, or from its rider.</source>
        <translation>透过活动样条的相机观看，或从其乘坐者处观看。</translation>
    </message>
    <message>
        <source>Look Through It</source>
        <translation>透过相机看</translation>
    </message>
    <message>
        <source>Send the Ride to a Place</source>
        <translation>让行驶前往某处</translation>
    </message>
    <message>
        <source>Click a curve, and the ride goes there through the junctions.</source>
        <translation>单击一条曲线，行驶将经过各交叉口到达那里。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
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
        <translation>曲线上的秒刻度</translation>
    </message>
    <message>
        <source>Show where the rider is at each second.</source>
        <translation>显示乘坐者每一秒所在的位置。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Play at</source>
        <translation>播放倍速</translation>
    </message>
    <message>
        <source>Under 1 is slow motion, and a negative rate plays backwards</source>
        <translation>小于 1 为慢动作，负值为倒放</translation>
    </message>
    <message>
        <source>A small circuit that coasts</source>
        <translation>靠重力滑行的小环线</translation>
    </message>
    <message>
        <source>Camera shot</source>
        <translation>相机镜头</translation>
    </message>
    <message>
        <source>Half round a sculpture</source>
        <translation>绕雕塑半圈</translation>
    </message>
    <message>
        <source>A lift, a loop and a corkscrew</source>
        <translation>提升段、立环和螺旋翻滚</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>雕像</translation>
    </message>
    <message>
        <source>Coa&amp;ster Track</source>
        <translation>过山车轨道(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Speed as a Curve</source>
        <translation>以曲线编辑速度</translation>
    </message>
    <message>
        <source>Show the speed in the Graph, with keys to drag up and down.</source>
        <translation>在图表中显示速度，关键点可上下拖动。</translation>
    </message>
    <message>
        <source>Keep One Speed</source>
        <translation>保持匀速</translation>
    </message>
    <message>
        <source>Delete the speed&apos;s curve.</source>
        <translation>删除速度曲线。</translation>
    </message>
    <message>
        <source>Add Point from View</source>
        <translation>从视图添加点</translation>
    </message>
    <message>
        <source>Make a camera&apos;s path pass here, looking this way. The first one starts a shot.</source>
        <translation>让相机路径经过此处并朝此方向看。第一个点会开始一个镜头。</translation>
    </message>
    <message>
        <source>Move Point to View</source>
        <translation>将点移到视图处</translation>
    </message>
    <message>
        <source>Put the selected point here, looking this way.</source>
        <translation>将选中的点放到此处，并朝此方向看。</translation>
    </message>
    <message>
        <source>Camera Target</source>
        <translation>相机目标</translation>
    </message>
    <message>
        <source>Click something for the camera to look at, or another rider for it to follow.</source>
        <translation>单击相机要注视的物体，或它要跟随的另一个乘坐者。</translation>
    </message>
    <message>
        <source>Look At…</source>
        <translation>注视…</translation>
    </message>
    <message>
        <source>Zoom Key</source>
        <translation>变焦关键点</translation>
    </message>
    <message>
        <source>Hold the field of view at this time. Then change it at another time, to zoom.</source>
        <translation>固定此时刻的视野角。再在另一时刻更改它，即可变焦。</translation>
    </message>
    <message>
        <source>Write Frames…</source>
        <translation>写出帧…</translation>
    </message>
    <message>
        <source>Draw a camera&apos;s shot as pictures or a video.</source>
        <translation>将相机的镜头绘制为图片或视频。</translation>
    </message>
    <message>
        <source>A camera needs a view in perspective. Press 5, and fly to where it should be.</source>
        <translation>相机需要透视视图。请按 5，再飞到它应在的位置。</translation>
    </message>
    <message>
        <source>This is the ride&apos;s own view. Fly to where the next point should be.</source>
        <translation>这是行驶本身的视图。请飞到下一个点应在的位置。</translation>
    </message>
    <message>
        <source>“%1” starts here. Fly to the next view, and add another point.</source>
        <translation>“%1”从这里开始。飞到下一个视图，再添加一个点。</translation>
    </message>
    <message>
        <source>Points in “%1”: %2. Press 0 and then Space to watch it.</source>
        <translation>“%1”中的点数：%2。按 0 再按空格键即可观看。</translation>
    </message>
    <message>
        <source>Click what the camera should look at.</source>
        <translation>请单击相机要注视的物体。</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>移动目标</translation>
    </message>
    <message>
        <source>Ctrl: leave the surface   ·   Esc: cancel</source>
        <translation>Ctrl：离开表面   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Ctrl: land on a surface   ·   Esc: cancel</source>
        <translation>Ctrl：落到表面上   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Add Target</source>
        <translation>添加目标</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>跟随“%1”</translation>
    </message>
    <message>
        <source>Click what the camera should look at, or a rider to follow   ·   Esc: cancel</source>
        <translation>单击相机要注视的物体或要跟随的乘坐者   ·   Esc：取消</translation>
    </message>
    <message>
        <source>Drag: move the target   ·   Click, then Delete: remove it</source>
        <translation>拖动：移动目标   ·   单击后按 Delete：移除</translation>
    </message>
    <message>
        <source>this is a Godot project already; choose a new folder</source>
        <translation>这里已是 Godot 项目；请选择新文件夹</translation>
    </message>
    <message>
        <source>Godot 4 Add-on</source>
        <translation>Godot 4 插件</translation>
    </message>
    <message>
        <source>With this in your project&apos;s top folder, enable Batten in Project Settings, under Plugins. Each .batten file then imports as a scene.</source>
        <translation>将其放在项目的顶层文件夹中，然后在项目设置的插件页启用 Batten。此后每个 .batten 文件都会导入为场景。</translation>
    </message>
    <message>
        <source>Godot 4 Demo Project</source>
        <translation>Godot 4 演示项目</translation>
    </message>
    <message>
        <source>Open the folder in Godot, and press Play. Save Stage.batten in Batten to change the road.</source>
        <translation>在 Godot 中打开该文件夹并运行。在 Batten 中保存 Stage.batten 即可更改道路。</translation>
    </message>
    <message>
        <source>Unity Package</source>
        <translation>Unity 包</translation>
    </message>
    <message>
        <source>In your project&apos;s Packages folder, this imports splines, tables and their data.</source>
        <translation>放在项目的 Packages 文件夹中，即可导入样条、表及其数据。</translation>
    </message>
    <message>
        <source>Unreal Editor Script</source>
        <translation>Unreal 编辑器脚本</translation>
    </message>
    <message>
        <source>Export Unreal spline points into the same folder, then choose the script in Unreal&apos;s Tools &gt; Execute Python Script.</source>
        <translation>将 Unreal 样条点导出到同一文件夹，然后在 Unreal 的 Tools &gt; Execute Python Script 中选择该脚本。</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m. The Problems panel can add a lift.</source>
        <translation>乘坐者在 {0:.1f} m 处停住。可在“问题”面板中添加提升段。</translation>
    </message>
    <message>
        <source>The rider feels {0:.1f} to {1:.1f} g, and leaves at {2:.1f} m/s.</source>
        <translation>乘坐者承受 {0:.1f} 到 {1:.1f} g，并以 {2:.1f} m/s 驶出。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so this is a new spline. Split it to give it an end.</source>
        <translation>“{0}”是闭合的，因此这是一条新样条。将其拆分即可得到末端。</translation>
    </message>
    <message>
        <source>was {0}, now {1}</source>
        <translation>原为 {0}，现为 {1}</translation>
    </message>
    <message>
        <source>moved by {0}</source>
        <translation>移动了 {0}</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}</source>
        <translation>最多相差 {0:.4g}</translation>
    </message>
    <message>
        <source>added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>renamed from {0}</source>
        <translation>原名为 {0}</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>顺序不同</translation>
    </message>
    <message>
        <source>moved by up to {0}, at x {1:.1f}, z {2:.1f}</source>
        <translation>最多移动了 {0}，在 x {1:.1f}、z {2:.1f} 处</translation>
    </message>
    <message>
        <source>its contents differ</source>
        <translation>内容不同</translation>
    </message>
    <message>
        <source>{0:.3f} m</source>
        <translation>{0:.3f} m</translation>
    </message>
    <message>
        <source>the terrains&apos; heights were not compared, since {0}</source>
        <translation>未比较地形的高度：{0}</translation>
    </message>
    <message>
        <source>moved by up to {0}, at {1:.1f} m</source>
        <translation>最多移动了 {0}，在 {1:.1f} m 处</translation>
    </message>
    <message>
        <source>its length was {0:.3f} m, now {1:.3f} m</source>
        <translation>长度原为 {0:.3f} m，现为 {1:.3f} m</translation>
    </message>
    <message>
        <source>runs the other way</source>
        <translation>方向相反</translation>
    </message>
    <message>
        <source>its start moved by {0}</source>
        <translation>起点移动了 {0}</translation>
    </message>
    <message>
        <source>the curves are within {0}</source>
        <translation>曲线相差不超过 {0}</translation>
    </message>
    <message>
        <source>changed at these points: {0}</source>
        <translation>在这些点上有变化：{0}</translation>
    </message>
    <message>
        <source>moved by up to {0}</source>
        <translation>最多移动了 {0}</translation>
    </message>
    <message>
        <source>differs by up to {0:.2f}°, at {1:.1f} m</source>
        <translation>最多相差 {0:.2f}°，在 {1:.1f} m 处</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}, at {1:.1f} m</source>
        <translation>最多相差 {0:.4g}，在 {1:.1f} m 处</translation>
    </message>
    <message>
        <source>a &quot;duration&quot; cannot go with a &quot;speed&quot; or with &quot;gravity&quot;</source>
        <translation>&quot;duration&quot; 不能与 &quot;speed&quot; 或 &quot;gravity&quot; 同时使用</translation>
    </message>
    <message>
        <source>spline {0} has friction, drag or drives, which do nothing without &quot;gravity&quot;</source>
        <translation>样条 {0} 设有摩擦、阻力或驱动段，但没有 &quot;gravity&quot; 时不起作用</translation>
    </message>
    <message>
        <source>spline {0} has eases, which do nothing without a &quot;duration&quot;</source>
        <translation>样条 {0} 设有缓入或缓出，但没有 &quot;duration&quot; 时不起作用</translation>
    </message>
    <message>
        <source>a target needs either a &quot;position&quot; or a &quot;spline&quot;</source>
        <translation>目标需要 &quot;position&quot; 或 &quot;spline&quot; 二者之一</translation>
    </message>
    <message>
        <source>a camera cannot follow its own spline</source>
        <translation>相机不能跟随自己的样条</translation>
    </message>
    <message>
        <source>no spline is named {0}</source>
        <translation>没有名为 {0} 的样条</translation>
    </message>
    <message>
        <source>a number of at least {0}</source>
        <translation>不小于 {0} 的数</translation>
    </message>
    <message>
        <source>this format holds no junctions; bake a table for them</source>
        <translation>此格式不保存交叉口；如有需要请烘焙表格</translation>
    </message>
    <message>
        <source>turns through junctions</source>
        <translation>交叉口内的转弯曲线</translation>
    </message>
    <message>
        <source>the camera of spline {0} is left out: only a 3D scene of Godot 4 holds one</source>
        <translation>已略去样条 {0} 的相机：只有 Godot 4 的 3D 场景能容纳相机</translation>
    </message>
    <message>
        <source>the terrain is over the limit of {0} triangles; export it as a heightmap</source>
        <translation>地形超过了 {0} 个三角形的上限；请将其导出为高度图</translation>
    </message>
    <message>
        <source>a scene with meshes needs Godot 4; for Godot 3, export the meshes as a .glb</source>
        <translation>带网格的场景需要 Godot 4；对于 Godot 3，请将网格导出为 .glb</translation>
    </message>
    <message>
        <source>the camera {0} moves too abruptly to follow closely, and is up to {1} and {2:.1f}° off</source>
        <translation>相机 {0} 的运动过于突然，无法紧密跟随，最大偏差为 {1} 和 {2:.1f}°</translation>
    </message>
    <message>
        <source>junctions whose splines no longer meet are left out ({0} in all)</source>
        <translation>样条不再相交的交叉口已略去（共 {0} 个）</translation>
    </message>
    <message>
        <source>--with-meshes is for a Godot scene (.tscn), so it has no effect here</source>
        <translation>--with-meshes 用于 Godot 场景 (.tscn)，在此无效</translation>
    </message>
    <message>
        <source>without --with-meshes a Godot scene holds only paths, so it gets no colliders, chunks, levels or lightmap UVs</source>
        <translation>没有 --with-meshes 时 Godot 场景只含路径，因此不会有碰撞体、分块、细节级别或光照贴图 UV</translation>
    </message>
    <message>
        <source>this format holds no meshes, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>此格式不含网格，因此不会有碰撞体、分块、细节级别或光照贴图 UV；如有需要请导出 .glb</translation>
    </message>
    <message>
        <source>{0} imports each level as a mesh of its own, and shows them all until you assign them</source>
        <translation>{0} 会把每个细节级别导入为单独的网格，在你指定之前会全部显示</translation>
    </message>
    <message>
        <source>Godot reads an OBJ as one mesh, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>Godot 把 OBJ 读作单个网格，因此不会有碰撞体、分块、细节级别或光照贴图 UV；如有需要请导出 .glb</translation>
    </message>
    <message>
        <source>an OBJ has one UV set, so it gets no lightmap UVs; export a .glb or an .fbx for them</source>
        <translation>OBJ 只有一套 UV，因此不会有光照贴图 UV；如有需要请导出 .glb 或 .fbx</translation>
    </message>
    <message>
        <source>an OBJ holds no pivots, so its chunks all have theirs at the origin</source>
        <translation>OBJ 不含轴心，因此所有分块的轴心都在原点</translation>
    </message>
    <message>
        <source>Unreal takes only convex colliders from a file, so roads and other surfaces have none; set their Collision Complexity to Use Complex Collision As Simple</source>
        <translation>Unreal 只从文件读取凸碰撞体，因此道路等表面没有碰撞体；请将它们的 Collision Complexity 设为 Use Complex Collision As Simple</translation>
    </message>
    <message>
        <source>the model of {0} keeps its own second UV set, because its material uses that</source>
        <translation>{0} 的模型保留自己的第二套 UV，因为其材质要用到</translation>
    </message>
    <message>
        <source>the animation would last over the limit of 1e9 seconds</source>
        <translation>动画时长将超过 1e9 秒的上限</translation>
    </message>
    <message>
        <source>the train of spline {0} is left out, since the export is not animated</source>
        <translation>导出不含动画，因此略去了样条 {0} 的列车</translation>
    </message>
    <message>
        <source>the rider of spline {0} stalls at {1:.1f} m, so its animation ends there</source>
        <translation>样条 {0} 的乘坐者在 {1:.1f} m 处停住，动画到此结束</translation>
    </message>
    <message>
        <source>there would be more chunks than the limit of {0}; make them longer</source>
        <translation>分块数将超过 {0} 的上限；请加长分块</translation>
    </message>
    <message>
        <source>Bridges: {0} ({1:.0f} m in all).</source>
        <translation>桥梁：{0}（共 {1:.0f} m）。</translation>
    </message>
    <message>
        <source>Tunnels: {0} ({1:.0f} m in all).</source>
        <translation>隧道：{0}（共 {1:.0f} m）。</translation>
    </message>
    <message>
        <source>Fills now slope at {0:.0f}°, to keep the gorge open.</source>
        <translation>填方坡度已改为 {0:.0f}°，以免堵住峡谷。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>中途停住</translation>
    </message>
    <message>
        <source>Too much force</source>
        <translation>受力过大</translation>
    </message>
    <message>
        <source>the force would still pass the limit; slow the rider down before it</source>
        <translation>受力仍会超过限值；请在此之前让乘坐者减速</translation>
    </message>
    <message>
        <source>the rider would then stall</source>
        <translation>这样乘坐者会中途停住</translation>
    </message>
    <message>
        <source>Bank for the speed here</source>
        <translation>按此处速度侧倾</translation>
    </message>
    <message>
        <source>Lower its acceleration to {0:g} m/s²</source>
        <translation>将加速度降至 {0:g} m/s²</translation>
    </message>
    <message>
        <source>The sideways force reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>此处侧向受力达到 {0:.2f} g，而允许的最大值为 {1} g。</translation>
    </message>
    <message>
        <source>The force along the track reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>此处纵向受力达到 {0:.2f} g，而允许的最大值为 {1} g。</translation>
    </message>
    <message>
        <source>The force from the seat reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>此处来自座位的力达到 {0:.2f} g，而允许的最大值为 {1} g。</translation>
    </message>
    <message>
        <source>The force from the seat falls to {0:.2f} g here, and the least allowed is {1} g.</source>
        <translation>此处来自座位的力降至 {0:.2f} g，而允许的最小值为 {1} g。</translation>
    </message>
    <message>
        <source>The rider hits a sharp corner here, at {0:.1f} m/s.</source>
        <translation>乘坐者在此以 {0:.1f} m/s 撞上尖角。</translation>
    </message>
    <message>
        <source>The rider runs out of speed here, {0:.1f} m below the top of the climb.</source>
        <translation>乘坐者在此失速，距坡顶还差 {0:.1f} m 高。</translation>
    </message>
    <message>
        <source>The rider comes to rest here, {0:.1f} m short of the end.</source>
        <translation>乘坐者在此停下，距末端还有 {0:.1f} m。</translation>
    </message>
    <message>
        <source>Add a lift</source>
        <translation>添加提升段</translation>
    </message>
    <message>
        <source>{0} must be above 0, but is {1}</source>
        <translation>{0} 必须大于 0，但实际为 {1}</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, but is {3}</source>
        <translation>{0} 必须在 {1:g} 到 {2:g} 之间，但实际为 {3}</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m, so the track is level from there on.</source>
        <translation>乘坐者在 {0:.1f} m 处停住，因此其后的轨道没有侧倾。</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, and it is {3:g}</source>
        <translation>{0}必须在 {1:g} 到 {2:g} 之间，但实际为 {3:g}</translation>
    </message>
    <message>
        <source>the shape&apos;s speed</source>
        <translation>形状的速度</translation>
    </message>
    <message>
        <source>the shape&apos;s size</source>
        <translation>形状的尺寸</translation>
    </message>
    <message>
        <source>the shape&apos;s angle</source>
        <translation>形状的角度</translation>
    </message>
    <message>
        <source>the force over the crest</source>
        <translation>坡顶的受力</translation>
    </message>
    <message>
        <source>The track levels out first.</source>
        <translation>轨道会先回到水平。</translation>
    </message>
    <message>
        <source>The up mode is now Level, which goes round a loop without flipping.</source>
        <translation>向上模式现为“水平”，经过立环时不会翻转。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Drag: move every rider in time   ·   Space: play or pause</source>
        <translation>拖动：在时间上移动所有乘坐者   ·   空格：播放或暂停</translation>
    </message>
    <message>
        <source>Colour the Curve By</source>
        <translation>曲线着色依据</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>of a coaster</comment>
        <translation>提升</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>弹射</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>制动</translation>
    </message>
    <message>
        <source>Stalls here</source>
        <translation>在此停住</translation>
    </message>
    <message>
        <source>%1 · %2 m/s</source>
        <translation>%1 · %2 m/s</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>速度（m/s）</translation>
    </message>
    <message>
        <source>Carry a model or a train</source>
        <translation>携带模型或列车</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>车厢数</translation>
    </message>
    <message>
        <source>Along the curve, from one car to the next</source>
        <translation>沿曲线从一节车厢到下一节的距离</translation>
    </message>
    <message>
        <source>Aim the Target Again</source>
        <translation>重新指定目标</translation>
    </message>
    <message>
        <source>Click something else for the selected target.</source>
        <translation>为选中的目标单击另一个物体。</translation>
    </message>
    <message>
        <source>Frame shape</source>
        <translation>画面比例</translation>
    </message>
    <message>
        <source>That is over the limit of %L1 frames.</source>
        <translation>这超过了 %L1 帧的上限。</translation>
    </message>
    <message>
        <source>Car offset</source>
        <translation>车厢偏移</translation>
    </message>
    <message>
        <source>this format holds no camera; export a .glb or an .fbx for that</source>
        <translation>此格式不包含相机；如需相机，请导出 .glb 或 .fbx</translation>
    </message>
    <message>
        <source>Up to %1 m/s, and %2 to %3 g.</source>
        <translation>最高 %1 m/s，%2 到 %3 g。</translation>
    </message>
    <message>
        <source>&amp;Back to the Start…</source>
        <translation>回到起点(&amp;B)…</translation>
    </message>
    <message>
        <source>Close the active spline with banked turns, a slope and brakes.</source>
        <translation>用倾斜弯道、斜坡和制动段闭合活动样条。</translation>
    </message>
    <message>
        <source>no way back to the start was found; try another radius</source>
        <translation>未找到回到起点的路线；请尝试其他半径</translation>
    </message>
    <message>
        <source>A lift takes the rider up.</source>
        <translation>提升段会把乘坐者送上去。</translation>
    </message>
    <message>
        <source>Brakes slow the rider before the start.</source>
        <translation>制动段会在起点前让乘坐者减速。</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>乘坐者</translation>
    </message>
    <message>
        <source>Rewind the Ride</source>
        <translation>行驶回到开头</translation>
    </message>
    <message>
        <source>A shot with a zoom</source>
        <translation>带变焦的镜头</translation>
    </message>
    <message>
        <source>It stalls after %1 of %2 m.</source>
        <translation>全长 %2 m，在 %1 m 处停住。</translation>
    </message>
    <message>
        <source>%1, %2 m</source>
        <translation>%1，%2 m</translation>
    </message>
    <message>
        <source>Rally stage</source>
        <translation>拉力赛段</translation>
    </message>
    <message>
        <source>Hairpins, ready to drive</source>
        <translation>发夹弯，即刻可驾驶</translation>
    </message>
    <message>
        <source>the frames from {0} on are older, and no part of this shot</source>
        <translation>从 {0} 起的帧是旧的，不属于这个镜头</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>ffmpeg 失败：{0}</translation>
    </message>
    <message>
        <source>no visible spline has a point, so there is nothing in the picture</source>
        <translation>可见的样条都没有点，因此图片是空的</translation>
    </message>
    <message>
        <source>a height, or &quot;surface&quot;</source>
        <translation>高度或 &quot;surface&quot;</translation>
    </message>
    <message>
        <source>Broadleaves</source>
        <translation>阔叶树</translation>
    </message>
    <message>
        <source>Firs</source>
        <translation>冷杉</translation>
    </message>
    <message>
        <source>Outer firs</source>
        <translation>外侧冷杉</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>The camera spins round here, as it passes over, under or through its target. Move either one aside.</source>
        <translation>相机从目标的正上方、正下方或中间经过，因此在这里急转。请把其中一个移到旁边。</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>小路</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>铁路</translation>
    </message>
    <message>
        <source>Place on Earth</source>
        <translation>地球上的位置</translation>
    </message>
    <message>
        <source>Imported maps line up with the origin&apos;s place, and GeoJSON and GPX are written from it. East is +X and north is -Z. Changing it moves nothing in the view.</source>
        <translation>导入的地图按原点的位置对齐，GeoJSON 和 GPX 也据此写出。东为 +X，北为 -Z。更改它不会移动视图中的任何内容。</translation>
    </message>
    <message>
        <source>The origin has a place</source>
        <translation>原点有地理位置</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>South is negative.</source>
        <translation>南纬为负。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>West is negative.</source>
        <translation>西经为负。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>What the makers of imported data ask to have shown with it, one on each line.</source>
        <translation>导入数据的作者要求随数据显示的内容，每行一条。</translation>
    </message>
    <message>
        <source>It is lined up with the map.</source>
        <translation>已与地图对齐。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>The classes of way to take, and how many the file has of each.</source>
        <translation>要导入的路径类别，以及文件中各类别的数量。</translation>
    </message>
    <message>
        <source>Line up with the document</source>
        <translation>与文档对齐</translation>
    </message>
    <message>
        <source>It goes where it is on Earth. Otherwise its middle goes to the origin.</source>
        <translation>放到它在地球上的位置。否则其中心将位于原点。</translation>
    </message>
    <message>
        <source>Keep times and speeds</source>
        <translation>保留时间和速度</translation>
    </message>
    <message>
        <source>As channels. A ride then goes at the recorded speed.</source>
        <translation>作为通道保留。行驶时将使用记录的速度。</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Make a fair curve of few points, without jitter or stops. Laps become one loop.</source>
        <translation>生成点数少的光顺曲线，去除抖动和停顿。多圈合并为一个环。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>More gives a smoother curve, which cuts corners more.</source>
        <translation>数值越大曲线越平滑，但切弯也越多。</translation>
    </message>
    <message>
        <source>Place on Earth…</source>
        <translation>地球上的位置…</translation>
    </message>
    <message>
        <source>The latitude and longitude of the origin, and the credits of imported maps.</source>
        <translation>原点的纬度和经度，以及导入地图的署名。</translation>
    </message>
    <message>
        <source>To clean it up, or choose what is read: File &gt; Import Settings (%1)</source>
        <translation>要清理或选择读取的内容：文件 &gt; 导入设置（%1）</translation>
    </message>
    <message>
        <source>Lay on the Ground</source>
        <translation>铺到地面</translation>
    </message>
    <message>
        <source>Bring the selected streets to the land together, with their junctions and flyovers.</source>
        <translation>将所选街道连同交叉口和立交一起铺到地形上。</translation>
    </message>
    <message>
        <source>Turn the wheel to look closer.</source>
        <translation>滚动滚轮可放大查看。</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>撤销内存</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>For each document. When its steps take more, the oldest are dropped.</source>
        <translation>按文档计算。步骤占用超出时，会丢弃最早的步骤。</translation>
    </message>
    <message>
        <source>Undo has used its %1 MB, so its oldest steps were dropped. Edit &gt; Preferences can give it more.</source>
        <translation>撤销已用完 %1 MB，因此丢弃了最早的步骤。可在 编辑 &gt; 偏好设置 中增加。</translation>
    </message>
    <message>
        <source>To bring the streets to the land, select them all and choose Curve ▸ Lay on the Ground.</source>
        <translation>要将街道铺到地形上，请全选后选择 曲线 ▸ 铺到地面。</translation>
    </message>
    <message>
        <source>More splines with notes: {0}.</source>
        <translation>其他有提示的样条：{0}。</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 50.4372 and -5.9714</source>
        <translation>纬度和经度必须是十进制度数，例如 50.4372 和 -5.9714</translation>
    </message>
    <message>
        <source>the columns hold latitude and longitude, but metres are needed here</source>
        <translation>这些列是纬度和经度，但此处需要米</translation>
    </message>
    <message>
        <source>these columns are left out: {0}</source>
        <translation>已略过这些列：{0}</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--channels</comment>
        <translation>请使用 {0}</translation>
    </message>
    <message>
        <source>A curve needs two different positions</source>
        <translation>曲线需要两个不同的位置</translation>
    </message>
    <message>
        <source>degrees from {0} to {1}</source>
        <translation>{0} 到 {1} 之间的度数</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>英寸</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>英尺</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>毫米</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>厘米</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>千米</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>美国测量英尺</translation>
    </message>
    <message>
        <source>entities in paper space</source>
        <translation>图纸空间中的实体</translation>
    </message>
    <message>
        <source>invisible entities</source>
        <translation>不可见的实体</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>{0} entities</source>
        <translation>{0} 实体</translation>
    </message>
    <message>
        <source>curves without length</source>
        <translation>没有长度的曲线</translation>
    </message>
    <message>
        <source>blocks are inserted more often than the limit of {0}</source>
        <translation>块的插入次数超过上限 {0}</translation>
    </message>
    <message>
        <source>the block {0} is inserted into itself</source>
        <translation>块 {0} 被插入到其自身中</translation>
    </message>
    <message>
        <source>blocks are nested deeper than the limit of {0}</source>
        <translation>块的嵌套深度超过上限 {0}</translation>
    </message>
    <message>
        <source>the block {0} is not in this file, so it is left out</source>
        <translation>块 {0} 不在此文件中，因此被略去</translation>
    </message>
    <message>
        <source>blocks that are never inserted</source>
        <translation>从未插入的块</translation>
    </message>
    <message>
        <source>curves on layers that are frozen or off are hidden and not enabled: {0}</source>
        <translation>位于冻结或关闭图层上的曲线已隐藏且未启用：{0}</translation>
    </message>
    <message>
        <source>Batten reads the lines, arcs, circles, ellipses, polylines and splines of model space. Explode anything else, such as an alignment, in the CAD program</source>
        <translation>Batten 读取模型空间中的直线、圆弧、圆、椭圆、多段线和样条。其他对象（如路线）请先在 CAD 程序中分解</translation>
    </message>
    <message>
        <source>the file stops before the end of the drawing, so it may have been cut short</source>
        <translation>文件在图纸结束之前就终止了，可能已被截断</translation>
    </message>
    <message>
        <source>{0} stands where a DXF group code should</source>
        <translation>应为 DXF 组码的位置出现了 {0}</translation>
    </message>
    <message>
        <source>for millimetres, use --import-scale=0.001</source>
        <translation>若单位是毫米，请使用 --import-scale=0.001</translation>
    </message>
    <message>
        <source>choose the drawing&apos;s units in the import settings</source>
        <translation>请在导入设置中选择图纸的单位</translation>
    </message>
    <message>
        <source>byte {0}: {1}</source>
        <translation>第 {0} 字节：{1}</translation>
    </message>
    <message>
        <source>the {0} lacks its group code {1}</source>
        <translation>{0} 缺少组码 {1}</translation>
    </message>
    <message>
        <source>a polyline has fewer vertices than it says, so some may be lost</source>
        <translation>某条多段线的顶点少于其声明的数量，可能有丢失</translation>
    </message>
    <message>
        <source>a spline has the wrong number of knots, so even ones are used</source>
        <translation>某条样条的节点数不对，因此使用均匀节点</translation>
    </message>
    <message>
        <source>a spline says that it is closed, but its ends do not meet, so it stays open</source>
        <translation>某条样条标记为闭合，但两端不相接，因此保持开放</translation>
    </message>
    <message>
        <source>such a file holds one curve, so spline {0} is in {1}</source>
        <translation>此类文件只含一条曲线，因此样条 {0} 在 {1} 中</translation>
    </message>
    <message>
        <source>another program has it open; close it there and try again</source>
        <translation>另一个程序正在使用它；请在该程序中关闭后重试</translation>
    </message>
    <message>
        <source>cannot write the file: Windows does not allow this name</source>
        <translation>无法写入文件：Windows 不允许使用此名称</translation>
    </message>
    <message>
        <source>Lines and markers in latitude and longitude, for a map.</source>
        <translation>以经纬度表示的线和标记，用于地图。</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>GPX track</source>
        <translation>GPX 轨迹</translation>
    </message>
    <message>
        <source>KML map</source>
        <translation>KML 地图</translation>
    </message>
    <message>
        <source>OpenStreetMap XML</source>
        <translation>OpenStreetMap XML</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>USD 文本</translation>
    </message>
    <message>
        <source>Meshes, copies, cameras, and curves with bank and width.</source>
        <translation>网格、副本、相机，以及带侧倾和宽度的曲线。</translation>
    </message>
    <message>
        <source>DXF drawing</source>
        <translation>DXF 图纸</translation>
    </message>
    <message>
        <source>The exact curves, with z up and a layer for each.</source>
        <translation>精确曲线，z 轴向上，每条一个图层。</translation>
    </message>
    <message>
        <source>NoLimits 2 track spline</source>
        <translation>NoLimits 2 轨道样条</translation>
    </message>
    <message>
        <source>Evenly spaced points with their bank, in a file for each spline.</source>
        <translation>带侧倾的等距点，每条样条一个文件。</translation>
    </message>
    <message>
        <source>Batten does not know the coordinate system {0}; save the file in WGS 84 (EPSG:4326)</source>
        <translation>Batten 不认识坐标系 {0}；请以 WGS 84 (EPSG:4326) 保存文件</translation>
    </message>
    <message>
        <source>Save a LineString or a Polygon in it</source>
        <translation>请在其中保存 LineString 或 Polygon</translation>
    </message>
    <message>
        <source>{0}. GeoJSON gives longitude and then latitude, in degrees</source>
        <translation>{0}。GeoJSON 先写经度再写纬度，单位为度</translation>
    </message>
    <message>
        <source>each position needs a longitude and a latitude, as numbers</source>
        <translation>每个位置都需要数字形式的经度和纬度</translation>
    </message>
    <message>
        <source>features without a shape</source>
        <translation>没有形状的要素</translation>
    </message>
    <message>
        <source>a type of GeoJSON, such as &quot;LineString&quot;</source>
        <translation>GeoJSON 类型，例如 &quot;LineString&quot;</translation>
    </message>
    <message>
        <source>Save a track or a route in it</source>
        <translation>请在其中保存轨迹或路线</translation>
    </message>
    <message>
        <source>a point has no {0}</source>
        <translation>有一个点缺少 {0}</translation>
    </message>
    <message>
        <source>the positions jitter, as a GPS trace&apos;s do</source>
        <translation>位置像 GPS 轨迹一样抖动</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--clean=auto</comment>
        <translation>请使用 {0}</translation>
    </message>
    <message>
        <source>choose Clean up in the import settings for a fair curve</source>
        <translation>在导入设置中选择“清理”可得到光顺曲线</translation>
    </message>
    <message>
        <source>a curve&apos;s degree must be from 1 to {0}</source>
        <translation>曲线的次数必须在 1 到 {0} 之间</translation>
    </message>
    <message>
        <source>the curve has {0} knots where {1} are needed</source>
        <translation>曲线有 {0} 个节点，但需要 {1} 个</translation>
    </message>
    <message>
        <source>the curve&apos;s knots must not decrease</source>
        <translation>曲线的节点不能递减</translation>
    </message>
    <message>
        <source>the curve&apos;s weights must be above 0</source>
        <translation>曲线的权重必须大于 0</translation>
    </message>
    <message>
        <source>the curve&apos;s range, {0} to {1}, lies outside its knots</source>
        <translation>曲线的范围 {0} 到 {1} 超出了其节点</translation>
    </message>
    <message>
        <source>Save the drawing as DXF from the CAD program</source>
        <translation>请在 CAD 程序中将图纸保存为 DXF</translation>
    </message>
    <message>
        <source>Export the track spline from NoLimits 2 as CSV</source>
        <translation>请从 NoLimits 2 将轨道样条导出为 CSV</translation>
    </message>
    <message>
        <source>Unzip it and open the .kml inside, or save it from Google Earth as KML</source>
        <translation>请解压后打开其中的 .kml，或从 Google Earth 另存为 KML</translation>
    </message>
    <message>
        <source>Save it from a mapping program as GeoJSON</source>
        <translation>请从地图软件中另存为 GeoJSON</translation>
    </message>
    <message>
        <source>Cut out the area that you need and save it as .osm, with osmium or JOSM</source>
        <translation>请用 osmium 或 JOSM 截取所需区域并保存为 .osm</translation>
    </message>
    <message>
        <source>Unpack it first</source>
        <translation>请先解压</translation>
    </message>
    <message>
        <source>Convert the recording to GPX</source>
        <translation>请将记录转换为 GPX</translation>
    </message>
    <message>
        <source>points that do not say which way is up keep the roll before them ({0})</source>
        <translation>未指明向上方向的点沿用前一点的滚转（{0}）</translation>
    </message>
    <message>
        <source>only the positions and the bank of the points are read</source>
        <translation>仅读取各点的位置和侧倾</translation>
    </message>
    <message>
        <source>Save a path or a polygon in it</source>
        <translation>请在其中保存路径或多边形</translation>
    </message>
    <message>
        <source>{0} is not a longitude, a latitude and an optional altitude</source>
        <translation>{0} 不是经度、纬度和可选的高度</translation>
    </message>
    <message>
        <source>some altitudes count from the ground, and are taken as heights above zero</source>
        <translation>部分高度从地面算起，现按高于零点的高度处理</translation>
    </message>
    <message>
        <source>links to other files</source>
        <translation>指向其他文件的链接</translation>
    </message>
    <message>
        <source>the curves reach {0} km from the origin&apos;s place on Earth, so lengths there are up to {1:.2f}% too long</source>
        <translation>曲线距原点在地球上的位置达 {0} km，因此那里的长度最多偏长 {1:.2f}%</translation>
    </message>
    <message>
        <source>its own place on Earth is over {0} km away, so the curves keep their positions instead of lining up</source>
        <translation>它在地球上的位置相距超过 {0} km，因此曲线保持原位而不对齐</translation>
    </message>
    <message>
        <source>a terrain cannot turn to the new origin&apos;s north; add it again to line it up</source>
        <translation>地形无法转向新原点的北方；请重新添加以对齐</translation>
    </message>
    <message>
        <source>the curves are scaled, turned or moved, so they no longer have a place on Earth</source>
        <translation>曲线已被缩放、旋转或移动，因此不再有地球上的位置</translation>
    </message>
    <message>
        <source>its times are left out</source>
        <translation>已略过其中的时间</translation>
    </message>
    <message>
        <source>use --channels={0} to keep them</source>
        <translation>使用 --channels={0} 可保留它们</translation>
    </message>
    <message>
        <source>the elevation {0} is beyond the limit of 1e9</source>
        <translation>高程 {0} 超出了 1e9 的限制</translation>
    </message>
    <message>
        <source>values that are no number or time</source>
        <translation>既非数字也非时间的值</translation>
    </message>
    <message>
        <source>empty lines</source>
        <translation>空的线</translation>
    </message>
    <message>
        <source>lines of one position</source>
        <translation>只有一个位置的线</translation>
    </message>
    <message>
        <source>positions of 0°, 0°, logged without a fix</source>
        <translation>未定位时记录的 0°, 0° 位置</translation>
    </message>
    <message>
        <source>a line has no {0} to read as a channel</source>
        <translation>有一条线没有可读作通道的 {0}</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>航点</translation>
    </message>
    <message>
        <source>waypoints over {0} m from a curve</source>
        <translation>距曲线超过 {0} m 的航点</translation>
    </message>
    <message>
        <source>positions without an elevation take one from their neighbours ({0})</source>
        <translation>没有高程的位置取自相邻位置（{0}）</translation>
    </message>
    <message>
        <source>{0} needs a place on Earth, and this document has none</source>
        <translation>{0} 需要地球上的位置，但此文档没有</translation>
    </message>
    <message>
        <source>give its origin one with --geo-origin=LAT,LON</source>
        <translation>请用 --geo-origin=LAT,LON 为原点指定位置</translation>
    </message>
    <message>
        <source>give it one with Edit ▸ Place on Earth</source>
        <translation>请用 编辑 ▸ 地球上的位置 指定</translation>
    </message>
    <message>
        <source>spline {0} reaches beyond the far side of the Earth</source>
        <translation>样条线 {0} 超出了地球的另一端</translation>
    </message>
    <message>
        <source>this format holds no channels but a rising time; bake a table for them</source>
        <translation>除递增的时间外，此格式不保存通道；请为它们烘焙表</translation>
    </message>
    <message>
        <source>a latitude must be from -90 to 90 degrees, not {0}</source>
        <translation>纬度必须在 -90 到 90 度之间，而不是 {0}</translation>
    </message>
    <message>
        <source>a longitude must be from -180 to 180 degrees, not {0}</source>
        <translation>经度必须在 -180 到 180 度之间，而不是 {0}</translation>
    </message>
    <message>
        <source>this is not {0}: its outermost element is {1}</source>
        <translation>这不是 {0}：其最外层元素是 {1}</translation>
    </message>
    <message>
        <source>the file holds the heartline of spline {0}, and its rails lie {1} m under that, so give the track the same heartline in NoLimits 2</source>
        <translation>文件保存的是样条 {0} 的心线，轨道在其下方 {1} m，请在 NoLimits 2 中为轨道设置相同的心线</translation>
    </message>
    <message>
        <source>this is a list of changes to a map, and not the map itself</source>
        <translation>这是地图的变更列表，而不是地图本身</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap XML, since it starts with {0} and not &quot;osm&quot;</source>
        <translation>这不是 OpenStreetMap XML，因为它以 {0} 而不是 &quot;osm&quot; 开头</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a whole number, and is {1}</source>
        <translation>&quot;{0}&quot; 应为整数，实际为 {1}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a number of degrees, and is {1}</source>
        <translation>&quot;{0}&quot; 应为度数，实际为 {1}</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>ways that are no highway or railway</source>
        <translation>非道路或铁路的路径</translation>
    </message>
    <message>
        <source>ways of the class {0}</source>
        <translation>类别为 {0} 的路径</translation>
    </message>
    <message>
        <source>ways without nodes</source>
        <translation>没有节点的路径</translation>
    </message>
    <message>
        <source>ways stop where the file lacks their nodes ({0} in all)</source>
        <translation>路径在文件缺少其节点处中断（共 {0} 条）</translation>
    </message>
    <message>
        <source>ways whose width makes no sense get the usual one ({0} in all)</source>
        <translation>宽度不合理的路径改用常规宽度（共 {0} 条）</translation>
    </message>
    <message>
        <source>ways without length</source>
        <translation>没有长度的路径</translation>
    </message>
    <message>
        <source>the map may be incomplete, since the server that sent it says {0}</source>
        <translation>地图可能不完整，因为服务器提示 {0}</translation>
    </message>
    <message>
        <source>relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Export highways or railways with their nodes; in Overpass, end the query with &quot;out geom;&quot;</source>
        <translation>请连同节点一起导出道路或铁路；在 Overpass 中以 &quot;out geom;&quot; 结束查询</translation>
    </message>
    <message>
        <source>Choose other classes</source>
        <translation>请选择其他类别</translation>
    </message>
    <message>
        <source>Lane line</source>
        <translation>车道线</translation>
    </message>
    <message>
        <source>Low kerbs</source>
        <translation>低路缘石</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>自行车道</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>步道</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>条纹</translation>
    </message>
    <message>
        <source>Tramway</source>
        <translation>有轨电车轨道</translation>
    </message>
    <message>
        <source>node {0} has {1} arms, over the limit of {2}</source>
        <translation>节点 {0} 有 {1} 条分支，超过上限 {2}</translation>
    </message>
    <message>
        <source>there is no class {0}; choose from {1}</source>
        <translation>没有类别 {0}；请从以下选择：{1}</translation>
    </message>
    <message>
        <source>there is no .prj file beside this grid, so it is taken to be in zone {0} of UTM</source>
        <translation>此网格旁没有 .prj 文件，因此按 UTM 第 {0} 带处理</translation>
    </message>
    <message>
        <source>this grid&apos;s datum is not WGS 84, so it may lie a hundred metres out or more</source>
        <translation>此网格的基准不是 WGS 84，因此可能偏差一百米或更多</translation>
    </message>
    <message>
        <source>the terrain is lined up with a map, but neither this file nor a .prj beside it says where on Earth it is</source>
        <translation>地形已与地图对齐，但此文件和旁边的 .prj 都未说明它在地球上的位置</translation>
    </message>
    <message>
        <source>this grid is not lined up with the document&apos;s place on Earth; for that it must be nearby, in degrees or in UTM, and added after the map</source>
        <translation>此网格未与文档在地球上的位置对齐；要对齐，它必须位于附近、使用度或 UTM，并在地图之后添加</translation>
    </message>
    <message>
        <source>curves with too few points</source>
        <translation>点数不足的曲线</translation>
    </message>
    <message>
        <source>it has no points</source>
        <translation>它没有点</translation>
    </message>
    <message>
        <source>its curveVertexCounts add up to {0}, but it has {1} points</source>
        <translation>其 curveVertexCounts 之和为 {0}，但它有 {1} 个点</translation>
    </message>
    <message>
        <source>points that make no whole segment are left out</source>
        <translation>已略过不能构成完整段的点</translation>
    </message>
    <message>
        <source>USD has no curves of the kind {0}</source>
        <translation>USD 没有 {0} 这种曲线</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves</source>
        <comment>tangents</comment>
        <translation>其 {0} 与曲线不匹配</translation>
    </message>
    <message>
        <source>its order is {0}, and not from 2 to {1}</source>
        <translation>其阶数为 {0}，不在 2 到 {1} 之间</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <comment>pointWeights</comment>
        <translation>其 {0} 与曲线不匹配，已略过</translation>
    </message>
    <message>
        <source>its knots do not fit its curves, so even ones are used</source>
        <translation>其节点与曲线不匹配，因此改用均匀节点</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <translation>其 {0} 与曲线不匹配，已略过</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}，因此已略过</translation>
    </message>
    <message>
        <source>two prims in one place are named {0}</source>
        <translation>同一位置有两个图元都名为 {0}</translation>
    </message>
    <message>
        <source>line {0}, {1}</source>
        <translation>第 {0} 行，{1}</translation>
    </message>
    <message>
        <source>this is not USD text, whose first line is &quot;#usda 1.0&quot;</source>
        <translation>这不是 USD 文本，其第一行应为 &quot;#usda 1.0&quot;</translation>
    </message>
    <message>
        <source>with its references, the stage is larger than the limit of {0} prims</source>
        <translation>连同引用在内，舞台超过了 {0} 个图元的限制</translation>
    </message>
    <message>
        <source>USD cannot tint the image of material {0} with vertex colours, so they are only in displayColor</source>
        <translation>USD 无法用顶点颜色为材质 {0} 的图像着色，因此顶点颜色只保存在 displayColor 中</translation>
    </message>
    <message>
        <source>metersPerUnit must be above zero, and within the limit of 1e9</source>
        <translation>metersPerUnit 必须大于零，且不超过 1e9 的限制</translation>
    </message>
    <message>
        <source>classes and overrides of prims in other files</source>
        <translation>类以及对其他文件中图元的覆盖</translation>
    </message>
    <message>
        <source>the file states no unit, which in USD means centimetres</source>
        <translation>文件未指明单位，在 USD 中这表示厘米</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--import-scale=1</comment>
        <translation>请使用 {0}</translation>
    </message>
    <message>
        <source>Export curves as BasisCurves or NurbsCurves, and a camera&apos;s path as glTF or FBX</source>
        <translation>请将曲线导出为 BasisCurves 或 NurbsCurves，将相机路径导出为 glTF 或 FBX</translation>
    </message>
    <message>
        <source>things are nested deeper than the limit of {0}</source>
        <translation>嵌套深度超过 {0} 的上限</translation>
    </message>
    <message>
        <source>inactive prims</source>
        <translation>未激活的图元</translation>
    </message>
    <message>
        <source>{0} prims</source>
        <translation>{0} 图元</translation>
    </message>
    <message>
        <source>Export it again as .usda, or convert it with OpenUSD: usdcat --flatten FILE -o NEW.usda</source>
        <translation>请重新导出为 .usda，或用 OpenUSD 转换：usdcat --flatten FILE -o NEW.usda</translation>
    </message>
    <message>
        <source>this is binary USD, and Batten reads only the text form. {0}</source>
        <translation>这是二进制 USD，而 Batten 只能读取文本形式。{0}</translation>
    </message>
    <message>
        <source>together the files are over the limit of {0} MiB</source>
        <translation>这些文件合计超过 {0} MiB 的限制</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>relocates</comment>
        <translation>不会跟随 {0}；请先用 usdcat --flatten 展平舞台</translation>
    </message>
    <message>
        <source>there is no such file on this computer</source>
        <translation>这台计算机上没有该文件</translation>
    </message>
    <message>
        <source>the file {0} is left out: {1}</source>
        <translation>已略过文件 {0}：{1}</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>clips</comment>
        <translation>不会跟随 {0}；请先用 usdcat --flatten 展平舞台</translation>
    </message>
    <message>
        <source>variants that are not chosen</source>
        <translation>未选中的变体</translation>
    </message>
    <message>
        <source>the file {0} names no default prim, so it is left out</source>
        <translation>文件 {0} 未指定默认图元，因此已略过</translation>
    </message>
    <message>
        <source>it refers to {0}, which is not there</source>
        <translation>它引用的 {0} 不存在</translation>
    </message>
    <message>
        <source>the widths need more channel keys than the limit of {0}, so some curves keep the width that they start with</source>
        <translation>宽度所需的通道关键点超过 {0} 的限制，因此部分曲线保持起点处的宽度</translation>
    </message>
    <message>
        <source>{0} is never closed</source>
        <translation>{0} 没有闭合</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>{0} is missing, so the file may have been cut short</source>
        <translation>缺少 {0}，文件可能被截断</translation>
    </message>
    <message>
        <source>this value should have {0} numbers, but has {1}</source>
        <translation>此值应有 {0} 个数，实际有 {1} 个</translation>
    </message>
    <message>
        <source>the unknown transform {0} is ignored</source>
        <translation>已忽略未知的变换 {0}</translation>
    </message>
    <message>
        <source>the stage is animated, and its curves are taken as they are at the start</source>
        <translation>舞台带有动画，曲线按开始时的状态读取</translation>
    </message>
    <message>
        <source>USD gets no channels but the widths; export a .glb for the others</source>
        <translation>USD 只保存宽度通道；如需其他通道，请导出 .glb</translation>
    </message>
    <message>
        <source>Unity may mirror a USD file along Z and not X; if it does not meet the curves and tables written for Unity, turn it by 180° about Y</source>
        <translation>Unity 可能沿 Z 而非 X 镜像 USD 文件；如果它与为 Unity 写出的曲线和表不重合，请将其绕 Y 旋转 180°</translation>
    </message>
    <message>
        <source>splines without elevations were laid on the terrain ({0})</source>
        <translation>没有高程的样条线已放到地形上（{0}）</translation>
    </message>
    <message>
        <source>It is too small to clean within {0:.3g} m.</source>
        <translation>它太小，无法在 {0:.3g} m 容差内清理。</translation>
    </message>
    <message>
        <source>It ends where it starts, so it is now a loop.</source>
        <translation>它的终点回到起点，因此现在是一个环。</translation>
    </message>
    <message>
        <source>Its {0} laps are averaged into one loop.</source>
        <translation>它的 {0} 圈已平均为一个环。</translation>
    </message>
    <message>
        <source>{0} m of it are off the circuit, and are left out.</source>
        <translation>其中 {0} m 不在赛道上，已略过。</translation>
    </message>
    <message>
        <source>Gaps that new segments cross: {0}. The widest is {1:.4g} m.</source>
        <translation>用新的段跨过的空隙：{0} 处。最宽的为 {1:.4g} m。</translation>
    </message>
    <message>
        <source>there is no OpenGL context: no graphics driver was found that works without a window</source>
        <translation>没有 OpenGL 上下文：未找到无需窗口即可工作的图形驱动程序</translation>
    </message>
    <message>
        <source>No page has this</source>
        <translation>没有匹配的页面</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>没有与此模式匹配的文件</translation>
    </message>
</context>
</TS>
