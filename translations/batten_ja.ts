<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Batten</name>
    <message>
        <source>Extrusions and placements</source>
        <translation>押し出しと配置</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Extrusion %1</source>
        <translation>押し出し %1</translation>
    </message>
    <message>
        <source>Placement %1</source>
        <translation>配置 %1</translation>
    </message>
    <message>
        <source>Closed profile</source>
        <translation>断面を閉じる</translation>
    </message>
    <message>
        <source>Joins the profile&apos;s last point to its first</source>
        <translation>断面の最後のポイントを最初のポイントにつなぎます</translation>
    </message>
    <message>
        <source>End caps</source>
        <translation>端をふさぐ</translation>
    </message>
    <message>
        <source>Fills the profile where the extrusion starts and ends</source>
        <translation>押し出しの始点と終点で断面をふさぎます</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Stays vertical on slopes and banks, as a wall does</source>
        <translation>壁のように、坂やバンクでも垂直を保ちます</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Distance between rings</source>
        <translation>リング間の距離</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Spaces rings by how far the mesh may stray from the true surface, so straights cost little</source>
        <translation>本来の面からのずれの許容量でリング間隔を決めるため、直線部分が軽くなります</translation>
    </message>
    <message>
        <source>Mitre limit</source>
        <translation>マイター制限</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>A corner that would stretch the profile by more than this is bevelled</source>
        <translation>断面がこの倍率を超えて伸びる角はベベルされます</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルサイズ</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>道なり</translation>
    </message>
    <message>
        <source>What one repeat of the texture covers</source>
        <translation>テクスチャ 1 枚分が覆う大きさ</translation>
    </message>
    <message>
        <source>Whole tiles</source>
        <translation>タイル数を整数に</translation>
    </message>
    <message>
        <source>Stretches the tiles so that a whole number fit, which hides a loop&apos;s seam</source>
        <translation>整数枚が収まるようにタイルを伸縮し、ループの継ぎ目を隠します</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>スムーズ角度</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Corners of the profile that turn by more than this are shaded as hard edges</source>
        <translation>これより大きく曲がる断面の角は、ハードエッジとして表示されます</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>None: a box</source>
        <translation>なし: ボックス</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>前方軸</translation>
    </message>
    <message>
        <source>The model&apos;s axis that faces along the spline</source>
        <translation>スプラインの進行方向に向けるモデルの軸</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>About each copy&apos;s own up</source>
        <translation>各コピー自身の上方向が軸になります</translation>
    </message>
    <message>
        <source>Measure on the offset</source>
        <translation>オフセット位置で測る</translation>
    </message>
    <message>
        <source>Keeps an offset row even, where it would bunch inside a bend</source>
        <translation>カーブの内側でも詰まらないよう、オフセットした列を等間隔に保ちます</translation>
    </message>
    <message>
        <source>Copies stay vertical on slopes and banks</source>
        <translation>坂やバンクでもコピーを垂直に保ちます</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>持ち上げ</translation>
    </message>
    <message>
        <source>Raises each copy along its own up</source>
        <translation>各コピーを自身の上方向に持ち上げます</translation>
    </message>
    <message>
        <source>Follow the points&apos; scale</source>
        <translation>ポイントのスケールに従う</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>ばらつき</translation>
    </message>
    <message>
        <source>Turn by up to</source>
        <translation>回転の幅</translation>
    </message>
    <message>
        <source>Resize by up to</source>
        <translation>サイズの幅</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same seed gives the same variation</source>
        <translation>同じシードなら同じばらつきになります</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>間隔で指定</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>個数で指定</translation>
    </message>
    <message>
        <source>Fitted, one on each end</source>
        <translation>両端に合わせる</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>すき間なく並べる</translation>
    </message>
    <message>
        <source>Bent along the spline</source>
        <translation>スプラインに沿って曲げる</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>余り</translation>
    </message>
    <message>
        <source>Leave a gap</source>
        <translation>すき間を残す</translation>
    </message>
    <message>
        <source>Shorten the last copy</source>
        <translation>最後のコピーを縮める</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>開始位置</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>終了位置</translation>
    </message>
    <message>
        <source>On a closed spline, stopping before the start runs across the seam</source>
        <translation>閉じたスプラインでは、終了位置を開始位置より前にすると継ぎ目をまたぎます</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>メタリック</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>粗さ</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>両面</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>これはエクスポートできません。</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>このメッセージを閉じる</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>ファイルを使わない</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Along the Sp&amp;line</source>
        <translation>スプラインに沿って生成(&amp;L)</translation>
    </message>
    <message>
        <source>Build this preset along the active spline.</source>
        <translation>アクティブなスプラインに沿ってこのプリセットを生成します。</translation>
    </message>
    <message>
        <source>Enable Part</source>
        <translation>パーツを有効化</translation>
    </message>
    <message>
        <source>Disable Part</source>
        <translation>パーツを無効化</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>パーツ名を変更</translation>
    </message>
    <message>
        <source>+ Extrusion</source>
        <translation>+ 押し出し</translation>
    </message>
    <message>
        <source>Sweep a profile along the spline</source>
        <translation>スプラインに沿って断面を押し出します</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>プリセットを適用</translation>
    </message>
    <message>
        <source>Add Extrusion</source>
        <translation>押し出しを追加</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>押し出し</translation>
    </message>
    <message>
        <source>Add Placement</source>
        <translation>配置を追加</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>パーツを複製</translation>
    </message>
    <message>
        <source>Delete Part</source>
        <translation>パーツを削除</translation>
    </message>
    <message>
        <source>Along “%1”</source>
        <translation>「%1」に沿って生成</translation>
    </message>
    <message>
        <source>Draw or select a spline, then choose what to build along it.</source>
        <translation>スプラインを描くか選択してから、それに沿って生成するものを選んでください。</translation>
    </message>
    <message>
        <source>Triangles: %1    Copies: %2</source>
        <translation>三角形: %1    コピー: %2</translation>
    </message>
    <message>
        <source>Nothing is built: %1</source>
        <translation>何も生成されていません: %1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Add Spline</source>
        <translation>スプラインを追加</translation>
    </message>
    <message>
        <source>Duplicate Spline</source>
        <translation>スプラインを複製</translation>
    </message>
    <message>
        <source>Delete Spline</source>
        <translation>スプラインを削除</translation>
    </message>
    <message>
        <source>Reorder Splines</source>
        <translation>スプラインを並べ替え</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>ループを閉じる</translation>
    </message>
    <message>
        <source>Open Loop</source>
        <translation>ループを開く</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>ポイントを追加</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>ポイントを挿入</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>ポイントを削除</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>ポイントを削除</translation>
    </message>
    <message>
        <source>Reorder Points</source>
        <translation>ポイントを並べ替え</translation>
    </message>
    <message>
        <source>Reset Tangents</source>
        <translation>接線をリセット</translation>
    </message>
    <message>
        <source>Set Point Mode</source>
        <translation>ポイントのモードを設定</translation>
    </message>
    <message>
        <source>Link Handles</source>
        <translation>ハンドルを連動</translation>
    </message>
    <message>
        <source>Roll Point</source>
        <translation>ポイントをロール</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>幅を設定</translation>
    </message>
    <message>
        <source>Ctrl: snap   ·   Esc: cancel</source>
        <translation>Ctrl: スナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Nothing was changed: a coordinate would pass the limit of 1e9.</source>
        <translation>座標が上限の 1e9 を超えてしまうため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>スプライン</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 points.</source>
        <translation>ドキュメントのポイントは最大 %1 個のため、何も変更しませんでした。</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>無題 %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>ディスク上のファイルが変更されました</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>別のプログラムが %1 を変更しました。上書き保存すると、その変更は失われます。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 を保存中</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U): %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直す(&amp;R): %1</translation>
    </message>
    <message>
        <source>&amp;Point</source>
        <translation>ポイント(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Empty &amp;Spline</source>
        <translation>空のスプライン(&amp;S)</translation>
    </message>
    <message>
        <source>Add a spline without points.</source>
        <translation>ポイントのないスプラインを追加します。</translation>
    </message>
    <message>
        <source>Copy the spline, with all that is built on it.</source>
        <translation>スプラインを、生成したものごと複製します。</translation>
    </message>
    <message>
        <source>&amp;Closed Loop</source>
        <translation>閉じたループ(&amp;C)</translation>
    </message>
    <message>
        <source>Join the last point to the first. A loop needs three points.</source>
        <translation>最後のポイントを最初のポイントにつなぎます。ループには 3 つのポイントが必要です。</translation>
    </message>
    <message>
        <source>Select &amp;All Points</source>
        <translation>すべてのポイントを選択(&amp;A)</translation>
    </message>
    <message>
        <source>Select the spline&apos;s points, and a second time those of every spline.</source>
        <translation>スプラインのポイントを選択します。もう一度実行すると、全スプラインのポイントを選択します。</translation>
    </message>
    <message>
        <source>Select Whole Spline</source>
        <translation>スプライン全体を選択</translation>
    </message>
    <message>
        <source>Select Next Point</source>
        <translation>次のポイントを選択</translation>
    </message>
    <message>
        <source>Select Previous Point</source>
        <translation>前のポイントを選択</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>Point &amp;Mode</source>
        <translation>ポイントのモード(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Auto</source>
        <translation>自動(&amp;A)</translation>
    </message>
    <message>
        <source>A smooth curve through the point.</source>
        <translation>ポイントを滑らかに通るカーブです。</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>リニア(&amp;L)</translation>
    </message>
    <message>
        <source>A corner, with straight segments on both sides.</source>
        <translation>両側が直線セグメントの角です。</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>ユーザー(&amp;U)</translation>
    </message>
    <message>
        <source>Handles that stay as you set them.</source>
        <translation>ハンドルは設定したまま保たれます。</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>ハンドル(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Broken</source>
        <translation>フリー(&amp;B)</translation>
    </message>
    <message>
        <source>Each handle moves by itself.</source>
        <translation>各ハンドルが独立して動きます。</translation>
    </message>
    <message>
        <source>&amp;Aligned</source>
        <translation>整列(&amp;A)</translation>
    </message>
    <message>
        <source>The handles stay in line.</source>
        <translation>ハンドルを一直線に保ちます。</translation>
    </message>
    <message>
        <source>&amp;Mirrored</source>
        <translation>ミラー(&amp;M)</translation>
    </message>
    <message>
        <source>The handles stay in line and equally long.</source>
        <translation>ハンドルを一直線かつ同じ長さに保ちます。</translation>
    </message>
    <message>
        <source>&amp;Reset Tangents</source>
        <translation>接線をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Return User points to Auto: the selected ones, or else all of the spline&apos;s.</source>
        <translation>「ユーザー」のポイントを「自動」に戻します。選択がなければスプライン全体が対象です。</translation>
    </message>
    <message>
        <source>Export Target</source>
        <translation>エクスポートターゲット</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;Keep as a target</source>
        <translation>ターゲットとして保存(&amp;K)</translation>
    </message>
    <message>
        <source>Saves these settings in the document, so that File &gt; Export All Targets and batten export write the file again.</source>
        <translation>この設定をドキュメントに保存し、「ファイル &gt; すべてのターゲットをエクスポート」や batten export で再び書き出せるようにします。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き出していません。</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>何も書き出していません。</translation>
    </message>
    <message>
        <source>What the export comes to</source>
        <translation>エクスポート結果の概要</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>%1 を書き出しますか？</translation>
    </message>
    <message>
        <source>Type a name for the file.</source>
        <translation>ファイル名を入力してください。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>ほか %L1 件。</translation>
    </message>
    <message>
        <source>Replaces %1 (%2)</source>
        <translation>%1 を置き換えます (%2)</translation>
    </message>
    <message>
        <source>Writes %1 (%2)</source>
        <translation>%1 を書き出します (%2)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Splines</source>
        <translation>スプライン</translation>
    </message>
    <message>
        <source>Splines that are not enabled are left out.</source>
        <translation>無効なスプラインは除外されます。</translation>
    </message>
    <message>
        <source>All that are enabled</source>
        <translation>有効なものすべて</translation>
    </message>
    <message>
        <source>The %1 that are selected</source>
        <translation>選択中の %1 本</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>「%1」のみ</translation>
    </message>
    <message>
        <source>Those chosen before</source>
        <translation>前に選んだもの</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Meshes, then engines&apos; own curves, then baked tables.</source>
        <translation>メッシュ、エンジン固有のカーブ、ベイク済みテーブルの順に並んでいます。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Sets the axes, units and dialect, so that curves, tables and meshes meet in that engine.</source>
        <translation>カーブ、テーブル、メッシュがそのエンジンで一致するように、軸、単位、書式を設定します。</translation>
    </message>
    <message>
        <source>How far the exported curve may be from this one.</source>
        <translation>エクスポートしたカーブが元のカーブからずれてよい距離です。</translation>
    </message>
    <message>
        <source>Up tolerance</source>
        <translation>上方向の許容誤差</translation>
    </message>
    <message>
        <source>How far its bank may be from this one&apos;s.</source>
        <translation>バンクが元のカーブからずれてよい角度です。</translation>
    </message>
    <message>
        <source>Table entries</source>
        <translation>エントリ数</translation>
    </message>
    <message>
        <source>As each spline says</source>
        <translation>各スプラインの設定に従う</translation>
    </message>
    <message>
        <source>By samples per segment</source>
        <translation>セグメントごとのサンプル数</translation>
    </message>
    <message>
        <source>By interval</source>
        <translation>間隔で指定</translation>
    </message>
    <message>
        <source>By tolerance</source>
        <translation>許容誤差で指定</translation>
    </message>
    <message>
        <source>Entries are always evenly spaced. This sets how many there are.</source>
        <translation>エントリは常に等間隔です。ここではその数を決めます。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>Entries for each segment.</source>
        <translation>セグメントごとのエントリ数です。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The most distance between entries.</source>
        <translation>エントリ間の最大距離です。</translation>
    </message>
    <message>
        <source>How far a line between entries may stray from the curve.</source>
        <translation>エントリ間の直線がカーブからずれてよい距離です。</translation>
    </message>
    <message>
        <source>Write the shaders&apos; &amp;bounds buffer too</source>
        <translation>シェーダー用の境界バッファーも書き出す(&amp;B)</translation>
    </message>
    <message>
        <source>A second file, which makes the shader library&apos;s nearest point search quick.</source>
        <translation>シェーダーライブラリの最近点検索を速くする、2 つ目のファイルです。</translation>
    </message>
    <message>
        <source>&amp;Animate a node along each spline</source>
        <translation>各スプラインに沿ってノードをアニメーション(&amp;A)</translation>
    </message>
    <message>
        <source>It rides at a constant speed, and plays in any engine without a plug-in.</source>
        <translation>一定の速度で走行し、どのエンジンでもプラグインなしで再生できます。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How fast the node rides.</source>
        <translation>ノードが走行する速さです。</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> m/s</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>参照(&amp;R)…</translation>
    </message>
    <message>
        <source>Typing another extension picks its format.</source>
        <translation>別の拡張子を入力すると、その形式が選ばれます。</translation>
    </message>
    <message>
        <source>Any: +Y up, in metres</source>
        <translation>汎用: +Y が上、メートル単位</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Write meshes, curves or a baked table for an engine.</source>
        <translation>エンジン用にメッシュ、カーブ、ベイク済みテーブルを書き出します。</translation>
    </message>
    <message>
        <source>Export A&amp;ll Targets</source>
        <translation>すべてのターゲットをエクスポート(&amp;L)</translation>
    </message>
    <message>
        <source>Write again every export that is kept in the document.</source>
        <translation>ドキュメントに保存されたエクスポートをすべて再実行します。</translation>
    </message>
    <message>
        <source>Export &amp;Targets…</source>
        <translation>エクスポートターゲット(&amp;T)…</translation>
    </message>
    <message>
        <source>See, change and remove the exports that are kept in the document.</source>
        <translation>ドキュメントに保存されたエクスポートを確認、変更、削除します。</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>保存時にエクスポート(&amp;V)</translation>
    </message>
    <message>
        <source>Write this document&apos;s targets whenever it is saved.</source>
        <translation>保存するたびに、このドキュメントのターゲットを書き出します。</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポート中</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>エクスポートターゲットを追加</translation>
    </message>
    <message>
        <source>Change Export Target</source>
        <translation>エクスポートターゲットを変更</translation>
    </message>
    <message>
        <source>Exporting the targets</source>
        <translation>ターゲットをエクスポート中</translation>
    </message>
    <message>
        <source>Export targets written: %1 of %2</source>
        <translation>書き出したターゲット: %2 件中 %1 件</translation>
    </message>
    <message>
        <source>Export Outside the Folder</source>
        <translation>フォルダー外へのエクスポート</translation>
    </message>
    <message>
        <source>This document asks to write outside its own folder, replacing what is there:</source>
        <translation>このドキュメントは、自身のフォルダーの外に書き出し、そこにあるものを置き換えようとしています:</translation>
    </message>
    <message>
        <source>Allow it only if you trust whoever made the document.</source>
        <translation>ドキュメントの作成者を信頼できる場合にのみ許可してください。</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>許可(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip These</source>
        <translation>これらをスキップ(&amp;S)</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>エクスポートターゲットを削除</translation>
    </message>
    <message>
        <source>Remove Export Targets</source>
        <translation>エクスポートターゲットを削除</translation>
    </message>
    <message>
        <source>Set Export on Save</source>
        <translation>保存時のエクスポートを設定</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>%1 をエクスポートしました: %2</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>ファイルの置き換え</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty document in a new tab.</source>
        <translation>新しいタブで空のドキュメントを作成します。</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open documents, or curves from other programs.</source>
        <translation>ドキュメントや、ほかのプログラムのカーブを開きます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>ファイルはまだありません</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>一覧を消去</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>サンプル(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save the document.</source>
        <translation>ドキュメントを保存します。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the document under another name.</source>
        <translation>ドキュメントを別の名前で保存します。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Close this tab.</source>
        <translation>このタブを閉じます。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Draw Spline</source>
        <translation>スプラインを描画</translation>
    </message>
    <message>
        <source>Drag: draw a spline   ·   End where you began: close it   ·   Esc: finish</source>
        <translation>ドラッグ: スプラインを描く   ·   始点で終える: 閉じる   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>there is not enough memory to build this</source>
        <translation>生成するにはメモリが足りません</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Batten Manual</source>
        <translation>Batten マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>カーブ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>ワイヤーフレーム(&amp;W)</translation>
    </message>
    <message>
        <source>Show the triangles of meshes.</source>
        <translation>メッシュの三角形を表示します。</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>UV チェッカー(&amp;U)</translation>
    </message>
    <message>
        <source>Show how textures will lie: four squares to a tile.</source>
        <translation>テクスチャの貼られ方を表示します。4 マスで 1 タイルです。</translation>
    </message>
    <message>
        <source>Show the curves alone.</source>
        <translation>カーブだけを表示します。</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>混在</translation>
    </message>
    <message>
        <source>Type a number, or a sum such as 12/5 or +=3.</source>
        <translation>数値、または 12/5 や +=3 のような式を入力してください。</translation>
    </message>
    <message>
        <source>Rename Spline</source>
        <translation>スプライン名を変更</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>Hide Spline</source>
        <translation>スプラインを隠す</translation>
    </message>
    <message>
        <source>Show Spline</source>
        <translation>スプラインを表示</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>アウトライナー</translation>
    </message>
    <message>
        <source>Click: close the loop</source>
        <translation>クリック: ループを閉じる</translation>
    </message>
    <message>
        <source>Click: start a new spline, or pick up the end of one   ·   Esc: put the pen down</source>
        <translation>クリック: 新しいスプラインを開始、または端から続ける   ·   Esc: ペンを終了</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Auto is smooth, Linear makes a corner, and User keeps the handles that you set.</source>
        <translation>「自動」は滑らかに、「リニア」は角になり、「ユーザー」は設定したハンドルを保ちます。</translation>
    </message>
    <message>
        <source>In handle</source>
        <translation>入りハンドル</translation>
    </message>
    <message>
        <source>The blue handle, relative to the point. Setting it makes the point User.</source>
        <translation>ポイントから見た青いハンドルの位置です。設定するとポイントは「ユーザー」になります。</translation>
    </message>
    <message>
        <source>Out handle</source>
        <translation>出ハンドル</translation>
    </message>
    <message>
        <source>The green handle, relative to the point. Setting it makes the point User.</source>
        <translation>ポイントから見た緑のハンドルの位置です。設定するとポイントは「ユーザー」になります。</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>ハンドル</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>フリー</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>整列</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>What moving one handle does to the other.</source>
        <translation>片方のハンドルを動かしたときの、もう片方の動きです。</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>The bank. Positive roll lowers the right side.</source>
        <translation>バンクです。正のロールで右側が下がります。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Set Point Scale</source>
        <translation>ポイントのスケールを設定</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>ハンドルを移動</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>ポイント %1</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>環境設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>視点操作</translation>
    </message>
    <message>
        <source>Right drag orbits, and middle drag pans.</source>
        <translation>右ドラッグで周回、中ドラッグでパンします。</translation>
    </message>
    <message>
        <source>Middle drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>中ドラッグで周回、Shift 併用でパン、Ctrl 併用でズームします。</translation>
    </message>
    <message>
        <source>With Alt, left drag orbits, middle drag pans and right drag zooms.</source>
        <translation>Alt を押しながら、左ドラッグで周回、中ドラッグでパン、右ドラッグでズームします。</translation>
    </message>
    <message>
        <source>Alt and left drag orbits, middle drag pans, right drag looks around, and Alt and right drag zooms.</source>
        <translation>Alt+左ドラッグで周回、中ドラッグでパン、右ドラッグで見回し、Alt+右ドラッグでズームします。</translation>
    </message>
    <message>
        <source>On a trackpad, Alt and drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>トラックパッドでは、Alt+ドラッグで周回、Shift 併用でパン、Ctrl 併用でズームします。</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>環境設定(&amp;F)…</translation>
    </message>
    <message>
        <source>Theme, language, navigation and shortcuts.</source>
        <translation>テーマ、言語、視点操作、ショートカットを設定します。</translation>
    </message>
    <message>
        <source>&amp;Save These Parts as a Preset…</source>
        <translation>これらのパーツをプリセットとして保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>プリセットを保存</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>プリセット「%1」を置き換えますか？</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>プリセット「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>ビューに表示</translation>
    </message>
    <message>
        <source>Entries and error</source>
        <translation>エントリと誤差</translation>
    </message>
    <message>
        <source>The table&apos;s polyline, under the true curve.</source>
        <translation>本来のカーブの下に、テーブルの折れ線を表示します。</translation>
    </message>
    <message>
        <source>Frames, scale and roll</source>
        <translation>フレーム、スケール、ロール</translation>
    </message>
    <message>
        <source>Right, up and forward, each stretched by its scale, with an arc for the roll.</source>
        <translation>右、上、前の各方向をスケールに応じた長さで、ロールを円弧で表示します。</translation>
    </message>
    <message>
        <source>Moving markers</source>
        <translation>動くマーカー</translation>
    </message>
    <message>
        <source>They run while this panel is in front.</source>
        <translation>このパネルが前面にある間だけ動きます。</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>移動の基準</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>最近点</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>プローブ</translation>
    </message>
    <message>
        <source>Drag it in the view to find the nearest point of the uploaded splines.</source>
        <translation>ビューでドラッグすると、アップロード済みスプライン上の最近点を求めます。</translation>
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
        <translation>隔たり</translation>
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
        <translation>CPU (厳密)</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>生成中…</translation>
    </message>
    <message>
        <source>Nothing is built yet. Choose a preset in the Build panel.</source>
        <translation>まだ何も生成されていません。生成パネルでプリセットを選んでください。</translation>
    </message>
    <message>
        <source>The lit preview needs OpenGL 3.3, which this display lacks.</source>
        <translation>照明プレビューには OpenGL 3.3 が必要ですが、このディスプレイは対応していません。</translation>
    </message>
    <message>
        <source>Lit preview</source>
        <translation>照明プレビュー</translation>
    </message>
    <message>
        <source>Lit Preview</source>
        <translation>照明プレビュー</translation>
    </message>
    <message>
        <source>See the result in daylight. Drag to orbit, Shift-drag to pan, double-click to frame.</source>
        <translation>結果を昼の光の下で確認します。ドラッグで周回、Shift+ドラッグでパン、ダブルクリックで全体を表示します。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>断面</translation>
    </message>
    <message>
        <source>Delete Profile Points</source>
        <translation>断面のポイントを削除</translation>
    </message>
    <message>
        <source>Move Profile Points</source>
        <translation>断面のポイントを移動</translation>
    </message>
    <message>
        <source>Add Profile Point</source>
        <translation>断面のポイントを追加</translation>
    </message>
    <message>
        <source>Drag a point to move it, an edge to add one. Double-click extends the profile and Delete removes. Right-drag pans; after a click, the wheel zooms.</source>
        <translation>ポイントをドラッグすると移動、辺をドラッグすると追加します。ダブルクリックで断面を延長し、Delete で削除します。右ドラッグでパン、クリック後はホイールでズームできます。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Replace Profile</source>
        <translation>断面を置き換え</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Make the profile symmetrical, or swap its sides</source>
        <translation>断面を左右対称にするか、左右を入れ替えます</translation>
    </message>
    <message>
        <source>Mirror Profile</source>
        <translation>断面をミラー</translation>
    </message>
    <message>
        <source>&amp;Swap Left and Right</source>
        <translation>左右を入れ替え(&amp;S)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Make the other side face out</source>
        <translation>反対側の面を外に向けます</translation>
    </message>
    <message>
        <source>Flip Profile</source>
        <translation>断面を反転</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>対称</translation>
    </message>
    <message>
        <source>Edit both sides at once</source>
        <translation>両側を同時に編集します</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Show the whole profile (F)</source>
        <translation>断面全体を表示します (F)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>ポイント</translation>
    </message>
    <message>
        <source>P&amp;lay or Pause the Ride</source>
        <translation>走行を再生/一時停止(&amp;L)</translation>
    </message>
    <message>
        <source>Ride &amp;Camera</source>
        <translation>走行カメラ(&amp;C)</translation>
    </message>
    <message>
        <source>Pick the Ride&apos;s Start</source>
        <translation>走行の開始位置を指定</translation>
    </message>
    <message>
        <source>Click a position in the viewport.</source>
        <translation>ビューポートで位置をクリックします。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>0 at the start and 1 at the end</source>
        <translation>始点で 0、終点で 1</translation>
    </message>
    <message>
        <source>Starts again at the end, instead of stopping there</source>
        <translation>終点で止まらず、最初から繰り返します</translation>
    </message>
    <message>
        <source>Look from it</source>
        <translation>カメラ視点</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>ビューポート</translation>
    </message>
    <message>
        <source>In the lit preview</source>
        <translation>照明プレビュー</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>目の高さ</translation>
    </message>
    <message>
        <source>Above the follower. Use 0 to see exactly what a camera on this path would.</source>
        <translation>フォロワーからの高さです。0 にすると、このパス上のカメラとまったく同じ見え方になります。</translation>
    </message>
    <message>
        <source>Rotate with the curve</source>
        <translation>カーブに合わせて回転</translation>
    </message>
    <message>
        <source>Otherwise it always faces +Z</source>
        <translation>オフでは常に +Z を向きます</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>サンプリング</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>厳密</translation>
    </message>
    <message>
        <source>Baked table</source>
        <translation>ベイク済みテーブル</translation>
    </message>
    <message>
        <source>The baked table gives the ride that an engine reading it would</source>
        <translation>ベイク済みテーブルでは、それを読むエンジンと同じ走行になります</translation>
    </message>
    <message>
        <source>Start from the nearest point</source>
        <translation>最近点から開始</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>Click: insert a point, keeping the shape exactly</source>
        <translation>クリック: 形を正確に保ってポイントを挿入</translation>
    </message>
    <message>
        <source>Click: insert a point   ·   With Shift too: keep the shape exactly</source>
        <translation>クリック: ポイントを挿入   ·   Shift も押す: 形を正確に保つ</translation>
    </message>
    <message>
        <source>Click: select point %1   ·   Shift+click: add it to the selection   ·   Drag: move it</source>
        <translation>クリック: ポイント %1 を選択   ·   Shift+クリック: 選択に追加   ·   ドラッグ: 移動</translation>
    </message>
    <message>
        <source>Drag: shape the curve with this handle</source>
        <translation>ドラッグ: このハンドルでカーブの形を調整</translation>
    </message>
    <message>
        <source>Drag: roll the point, which banks the curve</source>
        <translation>ドラッグ: ポイントをロールしてカーブにバンクを付ける</translation>
    </message>
    <message>
        <source>Drag: transform the selection   ·   W, E, R: move, rotate, scale</source>
        <translation>ドラッグ: 選択範囲をトランスフォーム   ·   W、E、R: 移動、回転、スケール</translation>
    </message>
    <message>
        <source>Click: select the whole spline   ·   Ctrl+click: insert a point</source>
        <translation>クリック: スプライン全体を選択   ·   Ctrl+クリック: ポイントを挿入</translation>
    </message>
    <message>
        <source>Middle drag: orbit   ·   Shift+middle drag: pan</source>
        <translation>中ドラッグ: 周回   ·   Shift+中ドラッグ: パン</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Alt+middle drag: pan</source>
        <translation>Alt+ドラッグ: 周回   ·   Alt+中ドラッグ: パン</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Middle drag: pan   ·   Right drag: look around</source>
        <translation>Alt+ドラッグ: 周回   ·   中ドラッグ: パン   ·   右ドラッグ: 見回す</translation>
    </message>
    <message>
        <source>Drag: select points   ·   %1   ·   F: frame</source>
        <translation>ドラッグ: ポイントを選択   ·   %1   ·   F: フォーカス</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>コマンドとキーを検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>新しいキー(&amp;N)</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>All Defaults</source>
        <translation>すべてデフォルト</translation>
    </message>
    <message>
        <source>That key no longer runs “%1”.</source>
        <translation>そのキーでは「%1」が実行されなくなりました。</translation>
    </message>
    <message>
        <source>There is no spline yet. Its settings will be here.</source>
        <translation>スプラインはまだありません。設定はここに表示されます。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which a game finds this spline. No two in a document are the same.</source>
        <translation>ゲームがこのスプラインを探すための番号です。ドキュメント内で重複しません。</translation>
    </message>
    <message>
        <source>Set Id</source>
        <translation>ID を設定</translation>
    </message>
    <message>
        <source>Along the curve, in the world.</source>
        <translation>ワールド空間でカーブに沿って測った長さです。</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>閉じたループ</translation>
    </message>
    <message>
        <source>Joins the last point to the first. A loop needs three points.</source>
        <translation>最後のポイントを最初のポイントにつなぎます。ループには 3 つのポイントが必要です。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>When off, every point acts as Linear but keeps its mode.</source>
        <translation>オフにすると、各ポイントはモードを保ったまま「リニア」として動作します。</translation>
    </message>
    <message>
        <source>Set Smooth</source>
        <translation>スムーズを設定</translation>
    </message>
    <message>
        <source>Auto points</source>
        <translation>自動ポイント</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>均一</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>制限付き</translation>
    </message>
    <message>
        <source>Set Auto Tangents</source>
        <translation>自動接線を設定</translation>
    </message>
    <message>
        <source>Roll blend</source>
        <translation>ロールの補間</translation>
    </message>
    <message>
        <source>How roll and scale change between points. Smooth leaves no kink at a point.</source>
        <translation>ポイント間でのロールとスケールの変わり方です。「スムーズ」ではポイントで折れません。</translation>
    </message>
    <message>
        <source>Set Blend</source>
        <translation>補間を設定</translation>
    </message>
    <message>
        <source>Up mode</source>
        <translation>上方向モード</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>平行移動</translation>
    </message>
    <message>
        <source>Level keeps roads level and still loops. Reference always leans to the up below, as most engines do. Transport twists least, for cables and pipes.</source>
        <translation>「水平」は道路を水平に保ちつつ、宙返りもできます。「基準」は多くのエンジンと同様、常に下の欄の上方向に合わせます。「平行移動」はねじれが最小で、ケーブルやパイプ向きです。</translation>
    </message>
    <message>
        <source>Set Up Mode</source>
        <translation>上方向モードを設定</translation>
    </message>
    <message>
        <source>The direction that counts as up, before the transform.</source>
        <translation>上とみなす方向です (トランスフォーム適用前)。</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>上方向を設定</translation>
    </message>
    <message>
        <source>Set the turns at the seam</source>
        <translation>継ぎ目での回転数を指定</translation>
    </message>
    <message>
        <source>When off, the closing segment rolls the shortest way to the first point&apos;s roll.</source>
        <translation>オフにすると、閉じるセグメントは最初のポイントのロールへ最短で回転します。</translation>
    </message>
    <message>
        <source>Set Closing Turns</source>
        <translation>継ぎ目の回転数を設定</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回転数</translation>
    </message>
    <message>
        <source>Whole turns of roll added to the first point&apos;s at the end of the loop.</source>
        <translation>ループの終わりで、最初のポイントのロールに加える回転数 (整数) です。</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>トランスフォーム</translation>
    </message>
    <message>
        <source>Move Spline</source>
        <translation>スプラインを移動</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y.</source>
        <translation>度単位で、Z、X、Y の順に回転します。</translation>
    </message>
    <message>
        <source>Rotate Spline</source>
        <translation>スプラインを回転</translation>
    </message>
    <message>
        <source>Stretches the curve, but not what is built on it.</source>
        <translation>カーブを伸縮しますが、生成されるものは伸縮しません。</translation>
    </message>
    <message>
        <source>Scale Spline</source>
        <translation>スプラインを拡大縮小</translation>
    </message>
    <message>
        <source>Spline, and %1 more</source>
        <translation>スプライン (ほか %1 本)</translation>
    </message>
    <message>
        <source>Hide this spline</source>
        <translation>このスプラインを隠します</translation>
    </message>
    <message>
        <source>Show this spline</source>
        <translation>このスプラインを表示します</translation>
    </message>
    <message>
        <source>Entries by</source>
        <translation>エントリ基準</translation>
    </message>
    <message>
        <source>Samples per segment</source>
        <translation>セグメントごとのサンプル数</translation>
    </message>
    <message>
        <source>Set Table Density</source>
        <translation>テーブルの密度を設定</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Only enabled splines are exported and sent to the GPU.</source>
        <translation>有効なスプラインだけがエクスポートされ、GPU に送信されます。</translation>
    </message>
    <message>
        <source>Set Enabled</source>
        <translation>有効/無効を設定</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hiding a spline affects only the editor.</source>
        <translation>スプラインの非表示はエディターにのみ影響します。</translation>
    </message>
    <message>
        <source>Set Visible</source>
        <translation>表示/非表示を設定</translation>
    </message>
    <message>
        <source>Send To GPU</source>
        <translation>GPU に送信</translation>
    </message>
    <message>
        <source>Uploads the table, for shaders to read.</source>
        <translation>シェーダーから読めるようにテーブルをアップロードします。</translation>
    </message>
    <message>
        <source>Set Send To GPU</source>
        <translation>GPU への送信を設定</translation>
    </message>
    <message>
        <source>Too big to bake: the limit is %L1 entries.</source>
        <translation>大きすぎてベイクできません。上限は %L1 エントリです。</translation>
    </message>
    <message>
        <source>worst: %1</source>
        <translation>最大: %1</translation>
    </message>
    <message>
        <source>gap %1 m, at %2 m</source>
        <translation>隔たり %1 m、%2 m 地点</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 m, key %2</source>
        <translation>%1 m、キー %2</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>開いているドキュメント</translation>
    </message>
    <message>
        <source>Write them whenever the document is &amp;saved</source>
        <translation>ドキュメントを保存するたびに書き出す(&amp;S)</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>エクスポートターゲット</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Export a file, and keep it as a target.</source>
        <translation>ファイルをエクスポートし、ターゲットとして保存します。</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>Change this target, and export it.</source>
        <translation>このターゲットを変更してエクスポートします。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Stop writing these targets. Their files stay.</source>
        <translation>これらのターゲットの書き出しをやめます。ファイルは残ります。</translation>
    </message>
    <message>
        <source>E&amp;xport All</source>
        <translation>すべてエクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>削除済み</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>You will be asked before a file outside the document&apos;s folder is written.</source>
        <translation>ドキュメントのフォルダー外にファイルを書き出す前に確認します。</translation>
    </message>
    <message>
        <source>Targets are saved in the document. File &gt; Export All Targets writes them again, and so does batten export.</source>
        <translation>ターゲットはドキュメントに保存されます。「ファイル &gt; すべてのターゲットをエクスポート」または batten export で再び書き出せます。</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>このフォルダーを作成できません</translation>
    </message>
    <message>
        <source>Godot 4 Table Reader</source>
        <translation>Godot 4 テーブルリーダー</translation>
    </message>
    <message>
        <source>In your project, BattenTable.new() loads a .btable.</source>
        <translation>プロジェクト内で BattenTable.new() を使うと .btable を読み込めます。</translation>
    </message>
    <message>
        <source>Godot 3 Table Reader</source>
        <translation>Godot 3 テーブルリーダー</translation>
    </message>
    <message>
        <source>Unity Table Importer</source>
        <translation>Unity テーブルインポーター</translation>
    </message>
    <message>
        <source>Under Assets, these import each .btable as an asset.</source>
        <translation>Assets 以下に置くと、各 .btable がアセットとしてインポートされます。</translation>
    </message>
    <message>
        <source>Unity Splines Importer</source>
        <translation>Unity Splines インポーター</translation>
    </message>
    <message>
        <source>Under Assets, these import each .battenspline for Unity&apos;s Splines package.</source>
        <translation>Assets 以下に置くと、各 .battenspline が Unity の Splines パッケージ用にインポートされます。</translation>
    </message>
    <message>
        <source>C++ Table Reader</source>
        <translation>C++ テーブルリーダー</translation>
    </message>
    <message>
        <source>Include it, and batten::runtime::Table loads a .btable.</source>
        <translation>インクルードすると、batten::runtime::Table で .btable を読み込めます。</translation>
    </message>
    <message>
        <source>C# Table Reader</source>
        <translation>C# テーブルリーダー</translation>
    </message>
    <message>
        <source>In your project, Batten.Table.LoadFile loads a .btable.</source>
        <translation>プロジェクト内で Batten.Table.LoadFile を使うと .btable を読み込めます。</translation>
    </message>
    <message>
        <source>JavaScript Table Reader</source>
        <translation>JavaScript テーブルリーダー</translation>
    </message>
    <message>
        <source>Import Table from it to load a .btable.</source>
        <translation>ここから Table をインポートすると .btable を読み込めます。</translation>
    </message>
    <message>
        <source>Shader Library</source>
        <translation>シェーダーライブラリ</translation>
    </message>
    <message>
        <source>Include the GLSL or the HLSL to sample a table on the GPU.</source>
        <translation>GLSL または HLSL をインクルードすると、GPU でテーブルをサンプリングできます。</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Blender アドオン</translation>
    </message>
    <message>
        <source>Install the archive from Blender&apos;s Preferences, under Add-ons, then tick Batten curves.</source>
        <translation>Blender のプリファレンスの「アドオン」からアーカイブをインストールし、Batten curves にチェックを入れてください。</translation>
    </message>
    <message>
        <source>The commands work without it: see batten --help.</source>
        <translation>コマンドはこれがなくても動作します。batten --help を参照してください。</translation>
    </message>
    <message>
        <source>the editor needs a display, and none could be opened.</source>
        <translation>エディターにはディスプレイが必要ですが、開けませんでした。</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display lacks.</source>
        <translation>エディターには OpenGL 3.3 が必要ですが、このディスプレイは対応していません。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>the graphics driver has no room for a buffer of {0} bytes</source>
        <translation>グラフィックスドライバーに {0} バイトのバッファーを確保する空きがありません</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} points, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer)</source>
        <translation>スプライン「{0}」で GPU 上のポイントが {1} 個になり、このドライバーの上限 {2} (ストレージバッファーで {3:.0f} MiB) を超えます</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} entries, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer): use fewer samples, or a larger interval or tolerance</source>
        <translation>スプライン「{0}」で GPU 上のエントリが {1} 個になり、このドライバーの上限 {2} (ストレージバッファーで {3:.0f} MiB) を超えます。サンプル数を減らすか、間隔または許容誤差を大きくしてください</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: {0}</source>
        <translation>グラフィックスドライバーがシェーダーを受け付けませんでした: {0}</translation>
    </message>
    <message>
        <source>there is no built-in shader named {0}</source>
        <translation>{0} という内蔵シェーダーはありません</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the EGL library (libEGL.so.1) is not installed</source>
        <translation>OpenGL コンテキストがありません: EGL ライブラリ (libEGL.so.1) がインストールされていません</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the graphics driver does not offer OpenGL {0}.3</source>
        <translation>OpenGL コンテキストがありません: グラフィックスドライバーが OpenGL {0}.3 に対応していません</translation>
    </message>
    <message>
        <source>the graphics driver cannot make a picture of {0} by {1} pixels</source>
        <translation>グラフィックスドライバーは {0} × {1} ピクセルの画像を作成できません</translation>
    </message>
    <message>
        <source>there is no such model file</source>
        <translation>そのモデルファイルはありません</translation>
    </message>
    <message>
        <source>a model must be a .{0} file</source>
        <translation>モデルは .{0} ファイルである必要があります</translation>
    </message>
    <message>
        <source>the file is over the limit of {0} MiB</source>
        <translation>ファイルが上限の {0} MiB を超えています</translation>
    </message>
    <message>
        <source>the image is over the limit of {0} pixels a side</source>
        <translation>画像が一辺 {0} ピクセルの上限を超えています</translation>
    </message>
    <message>
        <source>the image is damaged, or is not a PNG, JPEG, TGA or BMP</source>
        <translation>画像が壊れているか、PNG、JPEG、TGA、BMP のいずれでもありません</translation>
    </message>
    <message>
        <source>there is no such image file</source>
        <translation>その画像ファイルはありません</translation>
    </message>
    <message>
        <source>the preset has no spline</source>
        <translation>プリセットにスプラインがありません</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>プリセットには名前が必要です</translation>
    </message>
    <message>
        <source>cannot remove the file: {0}</source>
        <translation>ファイルを削除できません: {0}</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>cameras that stand still</source>
        <translation>静止したカメラ</translation>
    </message>
    <message>
        <source>moving objects that are not cameras</source>
        <translation>カメラ以外の動くオブジェクト</translation>
    </message>
    <message>
        <source>{0} has few keys, and they are joined by straight lines; if it should curve between them, export it with the animation baked</source>
        <translation>{0} はキーが少なく、キー間は直線で結ばれます。キー間を曲線にするには、アニメーションをベイクしてエクスポートしてください</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of {0}</source>
        <translation>要素の入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>spline elements</source>
        <translation>spline 要素</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>{0} 行目、{1} 列目</translation>
    </message>
    <message>
        <source>its NURBS curves are left out; export those as OBJ</source>
        <translation>NURBS カーブは除外されます。それらは OBJ でエクスポートしてください</translation>
    </message>
    <message>
        <source>Batten reads an FBX file&apos;s camera paths and loose edges. Export with the animation baked, or in Blender tick Loose Edges under Geometry</source>
        <translation>Batten が FBX ファイルから読むのは、カメラパスと孤立した辺です。アニメーションをベイクしてエクスポートするか、Blender で「ジオメトリ」の「孤立する辺」にチェックを入れてください</translation>
    </message>
    <message>
        <source>Batten reads a DAE file&apos;s lines and camera paths. In Blender, convert the curve to a mesh before exporting it</source>
        <translation>Batten が DAE ファイルから読むのは、線とカメラパスです。Blender では、カーブをメッシュに変換してからエクスポートしてください</translation>
    </message>
    <message>
        <source>batten-assimp is a part of Batten, and is not for running by hand</source>
        <translation>batten-assimp は Batten の一部で、手動で実行するものではありません</translation>
    </message>
    <message>
        <source>a texture of the model is left out: {0}</source>
        <translation>モデルのテクスチャを 1 つ除外しました: {0}</translation>
    </message>
    <message>
        <source>a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>座標が有限でないか、上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>the file is damaged or of another kind ({0})</source>
        <translation>ファイルが壊れているか、別の種類です ({0})</translation>
    </message>
    <message>
        <source>the file has no surfaces to make a model of</source>
        <translation>ファイルにモデルにできる面がありません</translation>
    </message>
    <message>
        <source>the FBX file could not be put together ({0})</source>
        <translation>FBX ファイルを作成できませんでした ({0})</translation>
    </message>
    <message>
        <source>cannot start {0}, which is part of Batten: {1}</source>
        <translation>Batten の一部である {0} を起動できません: {1}</translation>
    </message>
    <message>
        <source>Assimp did not finish with this file in {0} minutes</source>
        <translation>Assimp は {0} 分以内にこのファイルの処理を終えられませんでした</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, which may be damaged or too large</source>
        <translation>このファイルで Assimp がクラッシュしました。壊れているか、大きすぎる可能性があります</translation>
    </message>
    <message>
        <source>the answer from batten-assimp was cut short</source>
        <translation>batten-assimp からの応答が途中で切れました</translation>
    </message>
    <message>
        <source>{0} takes two or three columns, such as 1,2,3 or x,y</source>
        <translation>{0} には、1,2,3 や x,y のように 2 つか 3 つの列を指定します</translation>
    </message>
    <message>
        <source>{0} asks for column {1}, but the columns are numbered 1 to {2}, and those with numbers are {3}</source>
        <translation>{0} で列 {1} が指定されていますが、列番号は 1 から {2} までで、数値のある列は {3} です</translation>
    </message>
    <message>
        <source>{0} is read as {1}, since nothing in the file shows what its comma means</source>
        <translation>カンマの意味がファイルから判断できないため、{0} を {1} として読みます</translation>
    </message>
    <message>
        <source>no points were found: a point is a row of two or three numbers, such as 1.5,0,-2</source>
        <translation>ポイントが見つかりません。ポイントは 1.5,0,-2 のように、2 つか 3 つの数値からなる行です</translation>
    </message>
    <message>
        <source>no points were found below the header</source>
        <translation>ヘッダーの下にポイントが見つかりません</translation>
    </message>
    <message>
        <source>a coordinate is missing from the row {0}</source>
        <translation>行 {0} に座標が足りません</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} は数値ではありません</translation>
    </message>
    <message>
        <source>{0} is not finite or is beyond the limit of 1e9</source>
        <translation>{0} は有限でないか、上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>line {0}: {1} is among the points but is not one; remove it, or start it with #</source>
        <translation>{0} 行目: {1} はポイントの間にありますが、ポイントではありません。削除するか、先頭に # を付けてください</translation>
    </message>
    <message>
        <source>there are more points than the limit of {0}</source>
        <translation>ポイント数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the text from line {0} on is left out: {1}</source>
        <translation>{0} 行目以降のテキストは除外します: {1}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>{0} から {1} までの数値</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8000&quot; or [1, 0.5, 0]</source>
        <translation>&quot;#ff8000&quot; や [1, 0.5, 0] のような色</translation>
    </message>
    <message>
        <source>sizes of at least a micrometre</source>
        <translation>1 マイクロメートル以上のサイズ</translation>
    </message>
    <message>
        <source>a placement needs a &quot;box&quot; or a &quot;model&quot;</source>
        <translation>配置には &quot;box&quot; か &quot;model&quot; が必要です</translation>
    </message>
    <message>
        <source>this is JSON, but not a Batten document: it has no &quot;format&quot;: &quot;batten&quot;</source>
        <translation>JSON ですが、Batten ドキュメントではありません。&quot;format&quot;: &quot;batten&quot; がありません</translation>
    </message>
    <message>
        <source>this is a baked table, not a document</source>
        <translation>これはベイク済みテーブルで、ドキュメントではありません</translation>
    </message>
    <message>
        <source>this document is version {0}, and this Batten reads up to version {1}; open it with a newer Batten</source>
        <translation>このドキュメントはバージョン {0} ですが、この Batten が読めるのはバージョン {1} までです。新しい Batten で開いてください</translation>
    </message>
    <message>
        <source>a quaternion such as [0, 0, 0, 1]</source>
        <translation>[0, 0, 0, 1] のようなクォータニオン</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>spline {0} is marked closed but has fewer than three points, so it is open</source>
        <translation>スプライン {0} は閉じる設定ですが、ポイントが 3 つ未満のため開いたままです</translation>
    </message>
    <message>
        <source>spline {0} has an up of zero, so +Y is used</source>
        <translation>スプライン {0} の上方向がゼロのため、+Y を使います</translation>
    </message>
    <message>
        <source>spline {0} has handles that do nothing, on points whose mode is not &quot;user&quot;</source>
        <translation>スプライン {0} には、モードが &quot;user&quot; でないポイントに効果のないハンドルがあります</translation>
    </message>
    <message>
        <source>unknown keys are kept but have no effect: {0}</source>
        <translation>不明なキーは保持されますが、効果はありません: {0}</translation>
    </message>
    <message>
        <source>a path cannot hold a null character</source>
        <translation>パスにヌル文字は使えません</translation>
    </message>
    <message>
        <source>spline {0} is not enabled, so it is left out</source>
        <translation>スプライン {0} は無効なため、除外します</translation>
    </message>
    <message>
        <source>spline {0} has no points, so it is left out</source>
        <translation>スプライン {0} にはポイントがないため、除外します</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has points</source>
        <translation>ポイントのある有効なスプラインがないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>{0} curves have no roll; bake a table for it</source>
        <translation>{0} のカーブにはロールがありません。必要ならテーブルをベイクしてください</translation>
    </message>
    <message>
        <source>{0} curves have no scale; bake a table for it</source>
        <translation>{0} のカーブにはスケールがありません。必要ならテーブルをベイクしてください</translation>
    </message>
    <message>
        <source>this format holds only curves; export a .glb for the meshes and copies</source>
        <translation>この形式に入るのはカーブだけです。メッシュとコピーは .glb でエクスポートしてください</translation>
    </message>
    <message>
        <source>32-bit floats are too coarse this far from the origin, so move it nearer or use --origin</source>
        <translation>原点からこれだけ離れると 32 ビット浮動小数点では粗すぎます。近づけるか、--origin を使ってください</translation>
    </message>
    <message>
        <source>the engine cannot follow its corners and sharpest turns more closely</source>
        <translation>エンジンは角や最も急な曲がりをこれ以上正確にたどれません</translation>
    </message>
    <message>
        <source>spline {0} is up to {1} off, over the tolerance of {2}: {3}</source>
        <translation>スプライン {0} は最大 {1} ずれており、許容誤差 {2} を超えています: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} is up to {1:.2f}° off, over the tolerance of {2}°: {3}</source>
        <translation>スプライン {0} の上方向は最大 {1:.2f}° ずれており、許容誤差 {2}° を超えています: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} jumps at corners or flips ({1} in all), and the engine turns over a short stretch there instead</source>
        <translation>スプライン {0} の上方向は角や反転箇所で急に変わります (計 {1} か所)。エンジンでは代わりに短い区間で回転します</translation>
    </message>
    <message>
        <source>keeping the up within tolerance takes more points than the limit of {0}; allow a larger error</source>
        <translation>上方向を許容誤差内に保つには、上限の {0} を超えるポイントが必要です。許容誤差を大きくしてください</translation>
    </message>
    <message>
        <source>{0}, 1 copy</source>
        <translation>{0}、コピー 1 個</translation>
    </message>
    <message>
        <source>{0}, {1} copies</source>
        <translation>{0}、コピー {1} 個</translation>
    </message>
    <message>
        <source>{0}, worst error {1} and {2:.2f}°</source>
        <translation>{0}、最大誤差 {1} と {2:.2f}°</translation>
    </message>
    <message>
        <source>{0}, worst error {1}</source>
        <translation>{0}、最大誤差 {1}</translation>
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
        <translation>これはファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>ファイルを読み込めません: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: {0}</source>
        <translation>ファイルを書き込めません: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: it is a device or a pipe</source>
        <translation>ファイルを書き込めません: デバイスまたはパイプです</translation>
    </message>
    <message>
        <source>cannot write the file: its folder does not exist</source>
        <translation>ファイルを書き込めません: フォルダーが存在しません</translation>
    </message>
    <message>
        <source>cannot write the file: its links go round in a circle</source>
        <translation>ファイルを書き込めません: リンクが循環しています</translation>
    </message>
    <message>
        <source>A copy of the document.</source>
        <translation>ドキュメントのコピーです。</translation>
    </message>
    <message>
        <source>Meshes and copies. A spline with neither becomes a line.</source>
        <translation>メッシュとコピーです。どちらもないスプラインは線になります。</translation>
    </message>
    <message>
        <source>Meshes and copies, without the curves.</source>
        <translation>メッシュとコピーです。カーブは含みません。</translation>
    </message>
    <message>
        <source>The exact curves, seen from above.</source>
        <translation>上から見た正確なカーブです。</translation>
    </message>
    <message>
        <source>An editable curve with its bank, in a file for each spline.</source>
        <translation>バンク付きの編集可能なカーブです。スプラインごとに 1 ファイルになります。</translation>
    </message>
    <message>
        <source>A path and a follower for each spline, with its bank.</source>
        <translation>スプラインごとの、バンク付きのパスとフォロワーです。</translation>
    </message>
    <message>
        <source>Editable knots with bank and scale, for Batten&apos;s Unity importer.</source>
        <translation>Batten の Unity インポーター用の、バンクとスケール付きの編集可能なノットです。</translation>
    </message>
    <message>
        <source>A DataTable with a row of points for each spline.</source>
        <translation>スプラインごとにポイント列を 1 行にした DataTable です。</translation>
    </message>
    <message>
        <source>A DataTable with a row for each spline point.</source>
        <translation>スプラインのポイントごとに 1 行の DataTable です。</translation>
    </message>
    <message>
        <source>The exact curves, without bank or scale, for CurvePath.fromJSON.</source>
        <translation>CurvePath.fromJSON 用の正確なカーブです。バンクとスケールは含みません。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for the runtime readers and shaders.</source>
        <translation>ランタイムのリーダーとシェーダー用の、等間隔のフレームです。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, as text.</source>
        <translation>テキスト形式の等間隔のフレームです。</translation>
    </message>
    <message>
        <source>Evenly spaced frames, four texels each.</source>
        <translation>等間隔のフレームで、1 つにつき 4 テクセルです。</translation>
    </message>
    <message>
        <source>Batten document</source>
        <translation>Batten ドキュメント</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>ポイントリスト</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>バイナリ glTF</translation>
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
        <translation>SVG 図面</translation>
    </message>
    <message>
        <source>Godot resource</source>
        <translation>Godot リソース</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot シーン</translation>
    </message>
    <message>
        <source>Unity splines</source>
        <translation>Unity スプライン</translation>
    </message>
    <message>
        <source>Unreal spline points</source>
        <translation>Unreal スプラインポイント</translation>
    </message>
    <message>
        <source>Unreal DataTable</source>
        <translation>Unreal DataTable</translation>
    </message>
    <message>
        <source>three.js curve path</source>
        <translation>three.js カーブパス</translation>
    </message>
    <message>
        <source>Baked table as JSON</source>
        <translation>ベイク済みテーブル (JSON)</translation>
    </message>
    <message>
        <source>Baked table as CSV</source>
        <translation>ベイク済みテーブル (CSV)</translation>
    </message>
    <message>
        <source>Baked table as a texture</source>
        <translation>ベイク済みテーブル (テクスチャ)</translation>
    </message>
    <message>
        <source>in the Batten document that it carries: {0}</source>
        <translation>埋め込まれた Batten ドキュメント内: {0}</translation>
    </message>
    <message>
        <source>a chunk runs past the end, so the file may have been cut short</source>
        <translation>チャンクが末尾を越えています。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>its data is in {0}, which is not beside it</source>
        <translation>データは {0} にありますが、そのファイルが同じ場所にありません</translation>
    </message>
    <message>
        <source>{0} is not a component type of glTF</source>
        <translation>{0} は glTF のコンポーネント型ではありません</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer</source>
        <translation>アクセサーがバッファーの末尾を越えています</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it may have been cut short</source>
        <translation>ファイルがヘッダーの記載より短く、途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>this is glTF version {0}; export it as glTF 2.0</source>
        <translation>これは glTF バージョン {0} です。glTF 2.0 でエクスポートしてください</translation>
    </message>
    <message>
        <source>there are {0} bytes of the {1} stated, so the data may have been cut short</source>
        <translation>記載された {1} バイトのうち {0} バイトしかなく、データが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>this is not valid glTF: {0}</source>
        <translation>有効な glTF ではありません: {0}</translation>
    </message>
    <message>
        <source>accessors[{0}] is of the wrong type for its use</source>
        <translation>accessors[{0}] の型が用途に合っていません</translation>
    </message>
    <message>
        <source>accessors[{0}] has a sparse index past its end</source>
        <translation>accessors[{0}] に末尾を越えるスパースインデックスがあります</translation>
    </message>
    <message>
        <source>the file refers to {0}[{1}], which it does not have</source>
        <translation>ファイルが、存在しない {0}[{1}] を参照しています</translation>
    </message>
    <message>
        <source>point clouds</source>
        <translation>点群</translation>
    </message>
    <message>
        <source>triangle meshes</source>
        <translation>三角形メッシュ</translation>
    </message>
    <message>
        <source>animation channels that are not translations</source>
        <translation>移動以外のアニメーションチャンネル</translation>
    </message>
    <message>
        <source>translations that stand still</source>
        <translation>動きのない移動チャンネル</translation>
    </message>
    <message>
        <source>nodes[{0}] has more than one parent</source>
        <translation>nodes[{0}] に複数の親があります</translation>
    </message>
    <message>
        <source>a node is its own ancestor</source>
        <translation>ノードが自分自身の祖先になっています</translation>
    </message>
    <message>
        <source>accessors[{0}] refers to vertex {1}, but there are only {2}</source>
        <translation>accessors[{0}] は頂点 {1} を参照していますが、頂点は {2} 個しかありません</translation>
    </message>
    <message>
        <source>line primitives without a line</source>
        <translation>線を含まないラインプリミティブ</translation>
    </message>
    <message>
        <source>an animation has {0} times but {1} values</source>
        <translation>アニメーションの時刻は {0} 個ですが、値は {1} 個です</translation>
    </message>
    <message>
        <source>its data is compressed with meshopt; export it again without compression</source>
        <translation>データが meshopt で圧縮されています。圧縮なしでエクスポートし直してください</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or use Batten&apos;s Blender add-on, which keeps handles and tilt too</source>
        <translation>Blender はデフォルトでは glTF にカーブを含めません。エクスポートオプションで「メッシュ」の「孤立する辺」にチェックを入れるか、ハンドルと傾きも保持できる Batten の Blender アドオンを使ってください</translation>
    </message>
    <message>
        <source>the {0} of {1} must be {2} numbers</source>
        <translation>{1} の {0} は {2} 個の数値である必要があります</translation>
    </message>
    <message>
        <source>this is Godot&apos;s binary format; save it from Godot as .tres or .tscn</source>
        <translation>これは Godot のバイナリ形式です。Godot で .tres か .tscn として保存してください</translation>
    </message>
    <message>
        <source>{0} was not found in the Godot project or beside the scene</source>
        <translation>{0} は Godot プロジェクト内にもシーンと同じ場所にも見つかりません</translation>
    </message>
    <message>
        <source>scenes instance themselves, or are nested deeper than the limit of {0}</source>
        <translation>シーンが自身をインスタンス化しているか、入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of {0}</source>
        <translation>ノード数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the curve has {0} numbers, but needs {1} for each point</source>
        <translation>カーブの数値は {0} 個ですが、ポイントごとに {1} 個必要です</translation>
    </message>
    <message>
        <source>the curve has {0} points but {1} tilts</source>
        <translation>カーブのポイントは {0} 個ですが、傾きは {1} 個です</translation>
    </message>
    <message>
        <source>resources of type {0}</source>
        <translation>{0} 型のリソース</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>その他のノード</translation>
    </message>
    <message>
        <source>In Godot, save a scene that has a Path3D or Path2D with points, or save its curve as a .tres</source>
        <translation>Godot で、ポイントのある Path3D か Path2D を含むシーンを保存するか、そのカーブを .tres として保存してください</translation>
    </message>
    <message>
        <source>paths without a curve</source>
        <translation>カーブのないパス</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>{0} 行目: {1}</translation>
    </message>
    <message>
        <source>curves without points</source>
        <translation>ポイントのないカーブ</translation>
    </message>
    <message>
        <source>the bank of {0} is Godot&apos;s at each point, but differs by up to {1:.1f}° between them</source>
        <translation>{0} のバンクは各ポイントでは Godot と同じですが、ポイント間では最大 {1:.1f}° 異なります</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>expected {0}</source>
        <translation>{0} が必要です</translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <translation>この閉じ括弧に対応する開き括弧がありません</translation>
    </message>
    <message>
        <source>the text ends too soon, so the file may have been cut short</source>
        <translation>テキストが途中で終わっています。ファイルが切れている可能性があります</translation>
    </message>
    <message>
        <source>the file holds an unresolved merge conflict</source>
        <translation>ファイルに未解決のマージ競合があります</translation>
    </message>
    <message>
        <source>this is not a Godot text file, which starts with [gd_scene or [gd_resource</source>
        <translation>Godot のテキストファイルではありません。Godot のファイルは [gd_scene か [gd_resource で始まります</translation>
    </message>
    <message>
        <source>expected a dictionary in braces, but found {0}</source>
        <translation>波括弧で囲まれた辞書が必要ですが、{0} が見つかりました</translation>
    </message>
    <message>
        <source>Godot measures spline {0} roughly, and its length will be {1} off</source>
        <translation>Godot はスプライン {0} を大まかに測るため、長さが {1} ずれます</translation>
    </message>
    <message>
        <source>there are more notes than can be listed</source>
        <translation>注記が多すぎて、すべては表示できません</translation>
    </message>
    <message>
        <source>the file holds no curve</source>
        <translation>ファイルにカーブがありません</translation>
    </message>
    <message>
        <source>the file holds no curve, only {0}</source>
        <translation>ファイルにカーブがありません。あるのは {0} だけです</translation>
    </message>
    <message>
        <source>left out: {0}</source>
        <translation>除外: {0}</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>{0}が必要ですが、{1} が見つかりました</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲まれたテキスト</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>{0} is beyond the limit of 1e9</source>
        <translation>{0} は上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>0 より大きい数値</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>{0} から {1} までの整数</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>{0} 個の数値のリスト</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>{0} のいずれか</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波括弧で囲まれたオブジェクト</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is missing</source>
        <translation>&quot;{0}&quot; がありません</translation>
    </message>
    <message>
        <source>the key {0} appears twice in one object</source>
        <translation>キー {0} が 1 つのオブジェクトに 2 回現れています</translation>
    </message>
    <message>
        <source>the number {0} is not finite; the limit is 1e9</source>
        <translation>数値 {0} は有限ではありません。上限は 1e9 です</translation>
    </message>
    <message>
        <source>the JSON ends too soon, so the file may have been cut short</source>
        <translation>JSON が途中で終わっています。ファイルが切れている可能性があります</translation>
    </message>
    <message>
        <source>this is not valid JSON at {0}: {1}</source>
        <translation>{0} の位置が有効な JSON ではありません: {1}</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of {0}</source>
        <translation>JSON の入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files; it reads {1}</source>
        <translation>Batten は .{0} ファイルを読み込めません。読み込めるのは {1} です</translation>
    </message>
    <message>
        <source>spline {0}, point {1}: a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>スプライン {0}、ポイント {1}: 座標が有限でないか、上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>some splines shared an id, so the later ones were given new ids</source>
        <translation>ID が重複するスプラインがあったため、後のものに新しい ID を付けました</translation>
    </message>
    <message>
        <source>nothing is built along the splines that are enabled, and FBX holds only meshes; add an extrusion or a placement, or write .glb or .obj to get the curves as lines</source>
        <translation>有効なスプラインに沿って何も生成されておらず、FBX に入るのはメッシュだけです。押し出しか配置を追加するか、.glb か .obj でカーブを線として書き出してください</translation>
    </message>
    <message>
        <source>spline {0} is left out: nothing is built along it, and FBX holds only meshes</source>
        <translation>スプライン {0} は除外します。何も生成されておらず、FBX に入るのはメッシュだけです</translation>
    </message>
    <message>
        <source>the glTF file would be over its limit of {0} GiB; export fewer splines at once</source>
        <translation>glTF ファイルが上限の {0} GiB を超えてしまいます。一度にエクスポートするスプラインを減らしてください</translation>
    </message>
    <message>
        <source>no spline is enabled, so only Batten will find anything in the file</source>
        <translation>有効なスプラインがないため、ファイルの中身は Batten でしか見えません</translation>
    </message>
    <message>
        <source>the file is over {0} MiB, so Batten cannot open it again; keep the document</source>
        <translation>ファイルが {0} MiB を超えるため、Batten で開き直せません。ドキュメントを残しておいてください</translation>
    </message>
    <message>
        <source>spline {0}: {1}</source>
        <translation>スプライン {0}: {1}</translation>
    </message>
    <message>
        <source>it has no length, so there is nothing to draw</source>
        <translation>長さがないため、描くものがありません</translation>
    </message>
    <message>
        <source>this {0} is in metres with +Y up; {1} converts it on import, and then it meets the curves and tables written for {1}</source>
        <translation>この {0} はメートル単位で +Y が上です。{1} がインポート時に変換するため、{1} 用に書き出したカーブやテーブルと一致します</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has any length</source>
        <translation>長さのある有効なスプラインがないため、エクスポートするものがありません</translation>
    </message>
    <message>
        <source>nothing is built along spline {0}, so it is written as a line, without handles, roll or scale</source>
        <translation>スプライン {0} に沿って何も生成されていないため、ハンドル、ロール、スケールのない線として書き出します</translation>
    </message>
    <message>
        <source>at {0} m/s the animation would last over the limit of 1e9 seconds</source>
        <translation>{0} m/s では、アニメーションが上限の 1e9 秒を超えてしまいます</translation>
    </message>
    <message>
        <source>a curve of degree {0} needs at least {1} control points, but has {2}</source>
        <translation>{0} 次のカーブには制御点が {1} 個以上必要ですが、{2} 個しかありません</translation>
    </message>
    <message>
        <source>{0} control points do not make whole Bézier segments of degree {1}</source>
        <translation>{0} 個の制御点では、{1} 次のベジェセグメントを過不足なく作れません</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Batten reads an OBJ file&apos;s lines and free-form curves. In Blender, export a curve that has no bevel or extrusion, or a mesh of loose edges</source>
        <translation>Batten が OBJ ファイルから読むのは、線と自由曲線です。Blender では、ベベルや押し出しのないカーブか、孤立した辺のメッシュをエクスポートしてください</translation>
    </message>
    <message>
        <source>the {0} record has too few numbers</source>
        <translation>{0} レコードの数値が足りません</translation>
    </message>
    <message>
        <source>{0} is not the number of a vertex</source>
        <translation>{0} は頂点の番号ではありません</translation>
    </message>
    <message>
        <source>the {0} record needs at least two vertices</source>
        <translation>{0} レコードには頂点が 2 つ以上必要です</translation>
    </message>
    <message>
        <source>single points</source>
        <translation>単独の点</translation>
    </message>
    <message>
        <source>surfaces</source>
        <translation>サーフェス</translation>
    </message>
    <message>
        <source>trimming curves</source>
        <translation>トリムカーブ</translation>
    </message>
    <message>
        <source>curves of type {0}</source>
        <translation>{0} 型のカーブ</translation>
    </message>
    <message>
        <source>a deg record from 1 to {0} must come before the curve</source>
        <translation>カーブの前に 1 から {0} の deg レコードが必要です</translation>
    </message>
    <message>
        <source>the weight of vertex {0} must be above 0</source>
        <translation>頂点 {0} のウェイトは 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>line {0}: the curve has {1} parm values where {2} are needed, so even ones are used</source>
        <translation>{0} 行目: カーブの parm 値は {2} 個必要ですが {1} 個なので、等間隔の値を使います</translation>
    </message>
    <message>
        <source>{0} is both an input and an output</source>
        <translation>{0} が入力と出力の両方になっています</translation>
    </message>
    <message>
        <source>{0} and {1} would both be written to {2}</source>
        <translation>{0} と {1} がどちらも {2} に書き出されてしまいます</translation>
    </message>
    <message>
        <source>the document uses this file as a model or an image; choose another name</source>
        <translation>ドキュメントがこのファイルをモデルまたは画像として使っています。別の名前を選んでください</translation>
    </message>
    <message>
        <source>this format holds no animation; export a .glb for that</source>
        <translation>この形式にはアニメーションが入りません。必要なら .glb でエクスポートしてください</translation>
    </message>
    <message>
        <source>Batten reads the paths and shapes that an SVG file shows. Show hidden layers, and convert text to paths (in Inkscape, Path &gt; Object to Path)</source>
        <translation>Batten が読むのは、SVG ファイルに表示されるパスと図形です。非表示のレイヤーを表示し、テキストをパスに変換してください (Inkscape では「パス &gt; オブジェクトをパスへ」)</translation>
    </message>
    <message>
        <source>line {0}: {1} is beyond the limit of 1e9</source>
        <translation>{0} 行目: {1} は上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>hidden shapes</source>
        <translation>非表示の図形</translation>
    </message>
    <message>
        <source>line {0}: the {1} has a fault, and is left out from {2} on</source>
        <translation>{0} 行目: {1} に誤りがあるため、{2} 以降を除外します</translation>
    </message>
    <message>
        <source>empty shapes</source>
        <translation>空の図形</translation>
    </message>
    <message>
        <source>line {0}: {1} is not in this file, so it is left out</source>
        <translation>{0} 行目: {1} はこのファイルにないため、除外します</translation>
    </message>
    <message>
        <source>line {0}: use elements refer to themselves, or are nested deeper than the limit of {1}</source>
        <translation>{0} 行目: use 要素が自身を参照しているか、入れ子が上限の {1} より深くなっています</translation>
    </message>
    <message>
        <source>there are more copies than the limit of {0}</source>
        <translation>コピー数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>line {0}: the transform {1} is not understood, so it is not applied</source>
        <translation>{0} 行目: トランスフォーム {1} を解釈できないため、適用しません</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>the file is compressed; save it as plain SVG</source>
        <translation>ファイルが圧縮されています。プレーン SVG として保存してください</translation>
    </message>
    <message>
        <source>this is not an SVG file: its first element is {0}</source>
        <translation>SVG ファイルではありません。最初の要素が {0} です</translation>
    </message>
    <message>
        <source>SVG is the view from above, so spline {0} loses its heights</source>
        <translation>SVG は上から見た図のため、スプライン {0} の高さは失われます</translation>
    </message>
    <message>
        <source>this is not an OpenEXR image, or is damaged: {0}</source>
        <translation>OpenEXR 画像ではないか、壊れています: {0}</translation>
    </message>
    <message>
        <source>the image is larger than a table of the limit of {0} entries</source>
        <translation>画像が、上限の {0} エントリのテーブルより大きくなっています</translation>
    </message>
    <message>
        <source>the image has been changed: a table is whole samples of four RGBA float32 texels</source>
        <translation>画像が変更されています。テーブルは、RGBA float32 のテクセル 4 つで 1 組のサンプルだけで構成されます</translation>
    </message>
    <message>
        <source>this is a picture, not a table that Batten baked: it has no &quot;batten&quot; attribute</source>
        <translation>これは普通の画像で、Batten がベイクしたテーブルではありません。&quot;batten&quot; 属性がありません</translation>
    </message>
    <message>
        <source>OpenEXR could not write the image: {0}</source>
        <translation>OpenEXR が画像を書き込めませんでした: {0}</translation>
    </message>
    <message>
        <source>no spline has a point, and an image cannot be empty</source>
        <translation>ポイントのあるスプラインがなく、空の画像は作れません</translation>
    </message>
    <message>
        <source>the image has {0} rows, and most GPUs take no more than {1}</source>
        <translation>画像は {0} 行ありますが、多くの GPU で扱えるのは {1} 行までです</translation>
    </message>
    <message>
        <source>the table has more entries than the limit of {0}</source>
        <translation>テーブルのエントリ数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the table is of version {0}, and this Batten reads version {1}</source>
        <translation>テーブルはバージョン {0} ですが、この Batten が読めるのはバージョン {1} です</translation>
    </message>
    <message>
        <source>this is not a Batten table, which starts with BATTENTB</source>
        <translation>Batten のテーブルではありません。テーブルは BATTENTB で始まります</translation>
    </message>
    <message>
        <source>the header is incomplete, so the file may have been cut short</source>
        <translation>ヘッダーが不完全です。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a number</source>
        <translation>{0} 行目: {1} の値 {2} は数値ではありません</translation>
    </message>
    <message>
        <source>line {0}: the distance goes back; sort the rows by spline, then by distance</source>
        <translation>{0} 行目: 距離が逆戻りしています。行をスプライン順、次に距離順で並べ替えてください</translation>
    </message>
    <message>
        <source>a spline&apos;s points or samples run past the end of the table</source>
        <translation>スプラインのポイントまたはサンプルがテーブルの末尾を越えています</translation>
    </message>
    <message>
        <source>the bank of spline {0} differs from the table&apos;s by up to {1:.1f}°</source>
        <translation>スプライン {0} のバンクはテーブルと最大 {1:.1f}° 異なります</translation>
    </message>
    <message>
        <source>Bake the table again from a document that has an enabled spline</source>
        <translation>有効なスプラインのあるドキュメントからテーブルをベイクし直してください</translation>
    </message>
    <message>
        <source>there are no splines to bake</source>
        <translation>ベイクするスプラインがありません</translation>
    </message>
    <message>
        <source>there is nothing to bake, because no spline is enabled</source>
        <translation>有効なスプラインがないため、ベイクするものがありません</translation>
    </message>
    <message>
        <source>spline {0} has no points, so its table is empty</source>
        <translation>スプライン {0} にはポイントがないため、テーブルは空です</translation>
    </message>
    <message>
        <source>the splines that this target exports are no longer in the document</source>
        <translation>このターゲットがエクスポートするスプラインは、もうドキュメントにありません</translation>
    </message>
    <message>
        <source>some of the splines that this target exports are no longer in the document</source>
        <translation>このターゲットがエクスポートするスプラインの一部は、もうドキュメントにありません</translation>
    </message>
    <message>
        <source>the engine {0} is not one of {1}</source>
        <translation>エンジン {0} は {1} のいずれでもありません</translation>
    </message>
    <message>
        <source>&quot;.{0}&quot; is for {1}, not {2}</source>
        <translation>&quot;.{0}&quot; は {1} 用で、{2} 用ではありません</translation>
    </message>
    <message>
        <source>curves and meshes are written as {0}, and tables as {1}</source>
        <translation>カーブとメッシュは {0}、テーブルは {1} で書き出されます</translation>
    </message>
    <message>
        <source>target {0}</source>
        <translation>ターゲット {0}</translation>
    </message>
    <message>
        <source>target {0} of {1}</source>
        <translation>{1} のターゲット {0}</translation>
    </message>
    <message>
        <source>this leads to {0}, outside the document&apos;s folder</source>
        <translation>これはドキュメントのフォルダー外の {0} を指しています</translation>
    </message>
    <message>
        <source>this is a spreadsheet or an archive, not text; save it as CSV</source>
        <translation>これはテキストではなく、スプレッドシートかアーカイブです。CSV として保存してください</translation>
    </message>
    <message>
        <source>there would be more copies than the limit of {0}; space them further apart</source>
        <translation>コピー数が上限の {0} を超えてしまいます。間隔を広げてください</translation>
    </message>
    <message>
        <source>there would be more triangles than the limit of {0}; use a wider spacing or tolerance, or a simpler shape</source>
        <translation>三角形の数が上限の {0} を超えてしまいます。間隔か許容誤差を大きくするか、形を単純にしてください</translation>
    </message>
    <message>
        <source>nothing is built, because its shape has no size or does not fit in its range</source>
        <translation>形に大きさがないか、範囲に収まらないため、何も生成されません</translation>
    </message>
    <message>
        <source>the copies leave a gap of {0:.3f} m at the end</source>
        <translation>コピーの最後に {0:.3f} m のすき間が残ります</translation>
    </message>
    <message>
        <source>{0}: files cannot be read here</source>
        <translation>{0}: ここではファイルを読み込めません</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot;: {1}</source>
        <translation>スプライン「{0}」: {1}</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Left kerb</source>
        <translation>左の縁石</translation>
    </message>
    <message>
        <source>Right kerb</source>
        <translation>右の縁石</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>左のレール</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>右のレール</translation>
    </message>
    <message>
        <source>Sleepers</source>
        <translation>枕木</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>パイプ</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>トンネル</translation>
    </message>
    <message>
        <source>Tunnel floor</source>
        <translation>トンネルの床</translation>
    </message>
    <message>
        <source>Top rail</source>
        <translation>上の横木</translation>
    </message>
    <message>
        <source>Bottom rail</source>
        <translation>下の横木</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>River</source>
        <translation>川</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>線路</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>フェンス</translation>
    </message>
    <message>
        <source>the spline has no points, so there is nothing to sample</source>
        <translation>スプラインにポイントがないため、サンプリングするものがありません</translation>
    </message>
    <message>
        <source>a step of {0} m gives {1} samples, over the limit of {2}</source>
        <translation>{0} m 刻みではサンプルが {1} 個になり、上限の {2} を超えます</translation>
    </message>
    <message>
        <source>use fewer samples, or a larger interval or tolerance</source>
        <translation>サンプル数を減らすか、間隔または許容誤差を大きくしてください</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the table to {1} entries, over the limit of {2}: {3}</source>
        <translation>スプライン「{0}」でテーブルが {1} エントリになり、上限の {2} を超えます: {3}</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached because of the sharp corner {1:.2f} m along the curve; round it off or raise the tolerance</source>
        <translation>カーブの {1:.2f} m 地点に鋭い角があるため、許容誤差 {0} m を達成できません。角を丸めるか、許容誤差を大きくしてください</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached: {1:.0f} m from the origin, float32 rounds by up to {2:.2g} m, so the table is good to {3:.2g} m. Move the curve nearer the origin (--origin=auto) or raise the tolerance</source>
        <translation>許容誤差 {0} m を達成できません。原点から {1:.0f} m の位置では float32 の丸め誤差が最大 {2:.2g} m になるため、テーブルの精度は {3:.2g} m までです。カーブを原点に近づける (--origin=auto) か、許容誤差を大きくしてください</translation>
    </message>
    <message>
        <source>there is no room to ease this bend enough; move its points apart</source>
        <translation>この曲がりを十分に緩める余地がありません。ポイントの間を広げてください</translation>
    </message>
    <message>
        <source>Ease the bend</source>
        <translation>曲がりを緩める</translation>
    </message>
    <message>
        <source>Extrusion {0}</source>
        <translation>押し出し {0}</translation>
    </message>
    <message>
        <source>There is a sharp corner here, and the least radius allowed is {0} m.</source>
        <translation>ここに鋭い角があります。許容される最小半径は {0} m です。</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>角を丸める</translation>
    </message>
    <message>
        <source>The bend tightens to a radius of {0:.3g} m, and the least allowed is {1} m.</source>
        <translation>曲がりの半径が {0:.3g} m まで小さくなります。許容される最小値は {1} m です。</translation>
    </message>
    <message>
        <source>The slope reaches {0:.1f}° here, and the most allowed is {1}°.</source>
        <translation>ここで勾配が {0:.1f}° に達します。許容される最大値は {1}° です。</translation>
    </message>
    <message>
        <source>The curve doubles back between points {0} and {1}.</source>
        <translation>ポイント {0} と {1} の間でカーブが逆戻りしています。</translation>
    </message>
    <message>
        <source>A short segment beside a long one makes it overshoot.</source>
        <translation>長いセグメントの隣に短いセグメントがあるため、行き過ぎています。</translation>
    </message>
    <message>
        <source>Use bounded tangents</source>
        <translation>制限付きの接線を使う</translation>
    </message>
    <message>
        <source>Their handles reach past each other.</source>
        <translation>互いのハンドルが行き違っています。</translation>
    </message>
    <message>
        <source>Shorten the handles</source>
        <translation>ハンドルを短くする</translation>
    </message>
    <message>
        <source>A handle points the wrong way.</source>
        <translation>ハンドルが逆を向いています。</translation>
    </message>
    <message>
        <source>Make the points Auto</source>
        <translation>ポイントを「自動」にする</translation>
    </message>
    <message>
        <source>It overshoots a point and returns.</source>
        <translation>ポイントを通り過ぎてから戻っています。</translation>
    </message>
    <message>
        <source>Straighten the segment</source>
        <translation>セグメントを直線にする</translation>
    </message>
    <message>
        <source>The curve turns straight back on itself at point {0}.</source>
        <translation>ポイント {0} でカーブが真後ろに折り返しています。</translation>
    </message>
    <message>
        <source>Make the point Auto</source>
        <translation>ポイントを「自動」にする</translation>
    </message>
    <message>
        <source>Points {0} and {1} are in the same place.</source>
        <translation>ポイント {0} と {1} が同じ位置にあります。</translation>
    </message>
    <message>
        <source>Points {0} to {1} are all in the same place.</source>
        <translation>ポイント {0} から {1} がすべて同じ位置にあります。</translation>
    </message>
    <message>
        <source>Merge the points</source>
        <translation>ポイントをマージ</translation>
    </message>
    <message>
        <source>The loop closes with a kink of {0:.0f}°, because the first point&apos;s handles are not in line. Make the point Linear if a corner is meant.</source>
        <translation>最初のポイントのハンドルが一直線でないため、ループが {0:.0f}° 折れて閉じています。角にしたい場合は、ポイントを「リニア」にしてください。</translation>
    </message>
    <message>
        <source>Line up the handles</source>
        <translation>ハンドルを整列</translation>
    </message>
    <message>
        <source>The ends meet, but the spline is not closed, so they meet with a kink of {0:.0f}°.</source>
        <translation>両端は接していますが、スプラインが閉じていないため、{0:.0f}° 折れています。</translation>
    </message>
    <message>
        <source>Close it smoothly</source>
        <translation>滑らかに閉じる</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>「{0}」に必要なファイル {1} がありません。</translation>
    </message>
    <message>
        <source>Do without the texture</source>
        <translation>テクスチャを使わない</translation>
    </message>
    <message>
        <source>Use a box instead</source>
        <translation>代わりにボックスを使う</translation>
    </message>
    <message>
        <source>The spline has no points, so there is nothing to follow or build along.</source>
        <translation>スプラインにポイントがないため、たどることも生成することもできません。</translation>
    </message>
    <message>
        <source>The spline has only one point, so there is nothing to follow or build along.</source>
        <translation>スプラインにポイントが 1 つしかないため、たどることも生成することもできません。</translation>
    </message>
    <message>
        <source>All the points are in one place, so the spline has no length.</source>
        <translation>すべてのポイントが同じ位置にあるため、スプラインに長さがありません。</translation>
    </message>
    <message>
        <source>The spline is scaled to nothing, so it has no length.</source>
        <translation>スプラインのスケールがゼロのため、長さがありません。</translation>
    </message>
    <message>
        <source>Up flips</source>
        <translation>上方向の反転</translation>
    </message>
    <message>
        <source>Ends upside down</source>
        <translation>終端が逆さま</translation>
    </message>
    <message>
        <source>Doubles back</source>
        <translation>逆戻り</translation>
    </message>
    <message>
        <source>Repeated point</source>
        <translation>ポイントの重複</translation>
    </message>
    <message>
        <source>Kink at the seam</source>
        <translation>継ぎ目の折れ</translation>
    </message>
    <message>
        <source>Coarse table</source>
        <translation>粗いテーブル</translation>
    </message>
    <message>
        <source>No length</source>
        <translation>長さなし</translation>
    </message>
    <message>
        <source>Missing file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>Too tight</source>
        <translation>急カーブ</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>急勾配</translation>
    </message>
    <message>
        <source>at {0:.1f} m</source>
        <translation>{0:.1f} m 地点</translation>
    </message>
    <message>
        <source>{0:.1f} to {1:.1f} m</source>
        <translation>{0:.1f} ～ {1:.1f} m</translation>
    </message>
    <message>
        <source>The reference &quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>リファレンス「{0}」に必要なファイル {1} がありません。</translation>
    </message>
    <message>
        <source>Set the up mode to Level</source>
        <translation>上方向モードを「水平」にする</translation>
    </message>
    <message>
        <source>Set the up mode to Transport</source>
        <translation>上方向モードを「平行移動」にする</translation>
    </message>
    <message>
        <source>The curve passes through vertical here, and the Reference up mode spins it round to keep it upright.</source>
        <translation>ここでカーブが垂直を通過し、上方向モード「基準」が直立を保つためにカーブを急回転させています。</translation>
    </message>
    <message>
        <source>The loop would close upside down, so it turns over here, all in {0:.2g} m.</source>
        <translation>ループが逆さまのまま閉じてしまうため、ここでわずか {0:.2g} m の間に裏返っています。</translation>
    </message>
    <message>
        <source>The corner at point {0} leans past vertical, so up jumps to the other side.</source>
        <translation>ポイント {0} の角が垂直を越えて傾いているため、上方向が反対側に飛びます。</translation>
    </message>
    <message>
        <source>The curve goes over the top and never comes back, so it ends upside down.</source>
        <translation>カーブが宙返りの頂点を越えたまま戻らないため、逆さまで終わっています。</translation>
    </message>
    <message>
        <source>Roll it upright</source>
        <translation>ロールで起こす</translation>
    </message>
    <message>
        <source>choose a point that is not an end of the spline to split at</source>
        <translation>分割位置には、スプラインの端以外のポイントを選んでください</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so it has no end to join; split it first</source>
        <translation>「{0}」は閉じているため、結合できる端がありません。先に分割してください</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no points</source>
        <translation>「{0}」にはポイントがありません</translation>
    </message>
    <message>
        <source>A new segment crosses the gap of {0:.4g} m.</source>
        <translation>{0:.4g} m のすき間を新しいセグメントでつなぎました。</translation>
    </message>
    <message>
        <source>Both pairs of ends met, so the spline is now closed.</source>
        <translation>両方の端どうしが接したため、スプラインを閉じました。</translation>
    </message>
    <message>
        <source>only a closed spline can start at another point</source>
        <translation>始点を変更できるのは閉じたスプラインだけです</translation>
    </message>
    <message>
        <source>the spline needs two points before it can be subdivided</source>
        <translation>細分化するには、スプラインにポイントが 2 つ必要です</translation>
    </message>
    <message>
        <source>The spline&apos;s up took on the transform&apos;s turn.</source>
        <translation>スプラインの上方向にトランスフォームの回転を反映しました。</translation>
    </message>
    <message>
        <source>The transform was applied, because it scales an axis to nothing.</source>
        <translation>ある軸のスケールがゼロのため、トランスフォームを適用しました。</translation>
    </message>
    <message>
        <source>One point became User, to keep the shape.</source>
        <translation>形を保つため、1 個のポイントが「ユーザー」になりました。</translation>
    </message>
    <message>
        <source>{0} points became User, to keep the shape.</source>
        <translation>形を保つため、{0} 個のポイントが「ユーザー」になりました。</translation>
    </message>
    <message>
        <source>the spline has no length, so it has no sides</source>
        <translation>スプラインに長さがないため、左右がありません</translation>
    </message>
    <message>
        <source>The offset is wider than {0} of the bends, so it has a corner there.</source>
        <translation>{0} か所の曲がりでオフセットが半径を超えるため、そこは角になります。</translation>
    </message>
    <message>
        <source>there is no point between the ends to smooth</source>
        <translation>両端の間にスムーズにできるポイントがありません</translation>
    </message>
    <message>
        <source>the spline has no length to bank</source>
        <translation>スプラインに長さがないため、バンクを付けられません</translation>
    </message>
    <message>
        <source>The limit of {0}° holds back {1} of the points.</source>
        <translation>{1} 個のポイントが上限の {0}° に抑えられています。</translation>
    </message>
    <message>
        <source>Roll and scale now blend smoothly.</source>
        <translation>ロールとスケールが滑らかに補間されるようになりました。</translation>
    </message>
    <message>
        <source>Roll was solved again, so that up stays as it was.</source>
        <translation>上方向が変わらないように、ロールを計算し直しました。</translation>
    </message>
    <message>
        <source>One point was added, to keep up and scale.</source>
        <translation>上方向とスケールを保つため、ポイントを 1 個追加しました。</translation>
    </message>
    <message>
        <source>{0} points were added, to keep up and scale.</source>
        <translation>上方向とスケールを保つため、ポイントを {0} 個追加しました。</translation>
    </message>
    <message>
        <source>Up or scale jumps in one place, and now does so over a millimetre.</source>
        <translation>上方向またはスケールが急に変わる箇所があり、そこは 1 ミリメートルの間で変化するようになりました。</translation>
    </message>
    <message>
        <source>the spline has no corner to round</source>
        <translation>スプラインに丸める角がありません</translation>
    </message>
    <message>
        <source>no selected point is a corner</source>
        <translation>選択したポイントに角がありません</translation>
    </message>
    <message>
        <source>There was room only for a smaller radius at {0} of the corners.</source>
        <translation>{0} か所の角では、より小さい半径しか取れませんでした。</translation>
    </message>
    <message>
        <source>that would take {0} points, over the limit of {1}</source>
        <translation>ポイントが {0} 個必要になり、上限の {1} を超えます</translation>
    </message>
    <message>
        <source>No point can be spared within {0} m.</source>
        <translation>{0} m 以内では省けるポイントがありません。</translation>
    </message>
    <message>
        <source>The spline has no length to resample.</source>
        <translation>スプラインに長さがないため、リサンプルできません。</translation>
    </message>
    <message>
        <source>Corners kept their points, so the spacing is even between corners.</source>
        <translation>角のポイントを残したため、間隔は角と角の間で均等です。</translation>
    </message>
    <message>
        <source>The curve moved by up to {0:.2f} m.</source>
        <translation>カーブは最大 {0:.2f} m 動きました。</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動(&amp;M)</translation>
    </message>
    <message>
        <source>Select, and move with the gizmo.</source>
        <translation>選択し、ギズモで移動します。</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>回転(&amp;R)</translation>
    </message>
    <message>
        <source>Select, and rotate with the gizmo.</source>
        <translation>選択し、ギズモで回転します。</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>スケール(&amp;S)</translation>
    </message>
    <message>
        <source>Select, and scale with the gizmo.</source>
        <translation>選択し、ギズモで拡大縮小します。</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>ペン(&amp;P)</translation>
    </message>
    <message>
        <source>Click to place points, or drag for handles. Click the first point to close the loop.</source>
        <translation>クリックでポイントを置き、ドラッグでハンドルを出します。最初のポイントをクリックするとループが閉じます。</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>フリーハンド(&amp;F)</translation>
    </message>
    <message>
        <source>Draw a stroke, which becomes a spline with few points.</source>
        <translation>線を描くと、少ないポイントのスプラインになります。</translation>
    </message>
    <message>
        <source>&amp;Grab</source>
        <translation>つかむ(&amp;G)</translation>
    </message>
    <message>
        <source>Move, rotate or scale without holding a button. X, Y or Z locks an axis, and a number sets the amount.</source>
        <translation>ボタンを押し続けずに移動、回転、拡大縮小します。X、Y、Z で軸を固定し、数値で量を指定します。</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>スナップ(&amp;N)</translation>
    </message>
    <message>
        <source>Snap while dragging. Holding Ctrl does the opposite.</source>
        <translation>ドラッグ中にスナップします。Ctrl を押している間は逆になります。</translation>
    </message>
    <message>
        <source>S&amp;oft Falloff</source>
        <translation>ソフト減衰(&amp;O)</translation>
    </message>
    <message>
        <source>Nearby points follow a drag in part. The wheel sets how far.</source>
        <translation>近くのポイントもドラッグに少し追従します。範囲はホイールで調整します。</translation>
    </message>
    <message>
        <source>Gizmo &amp;Axes</source>
        <translation>ギズモの軸(&amp;A)</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>ギズモの軸</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>The gizmo follows the world&apos;s axes.</source>
        <translation>ギズモをワールドの軸に合わせます。</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>The gizmo follows the spline&apos;s transform.</source>
        <translation>ギズモをスプラインのトランスフォームに合わせます。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>The gizmo follows the curve: right, up and along.</source>
        <translation>ギズモをカーブの右、上、進行方向に合わせます。</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>ツールオプション</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>スナップ先</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>グリッド間隔</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>角度の刻み</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>ほかのポイント</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>ほかのカーブ</translation>
    </message>
    <message>
        <source>Soft falloff</source>
        <translation>ソフト減衰</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Options for snapping, surfaces and falloff</source>
        <translation>スナップ、サーフェス、減衰のオプション</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>ポイントを移動</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>ポイントを回転</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>ポイントを回転</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>ポイントを拡大縮小</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>ポイントを拡大縮小</translation>
    </message>
    <message>
        <source>X, Y, Z: lock to an axis   ·   Type an amount   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>X、Y、Z: 軸に固定   ·   数値で量を入力   ·   Ctrl: スナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>A shader would read nothing, because there are no splines.</source>
        <translation>スプラインがないため、シェーダーは何も読み取れません。</translation>
    </message>
    <message>
        <source>Add a Spline</source>
        <translation>スプラインを追加</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because its Send To GPU is off.</source>
        <translation>「GPU に送信」がオフのため、シェーダーは「%1」を読み取れません。</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because it is not enabled.</source>
        <translation>「%1」は無効なため、シェーダーから読み取れません。</translation>
    </message>
    <message>
        <source>Enable Spline</source>
        <translation>スプラインを有効化</translation>
    </message>
    <message>
        <source>A shader would read nothing from “%1”, because it has no points.</source>
        <translation>「%1」にはポイントがないため、シェーダーは何も読み取れません。</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>ポイントを追加</translation>
    </message>
    <message>
        <source>“%1” is uploaded, but hidden in the view.</source>
        <translation>「%1」はアップロード済みですが、ビューでは非表示です。</translation>
    </message>
    <message>
        <source>Use Fewer Entries</source>
        <translation>エントリを減らす</translation>
    </message>
    <message>
        <source>Uploaded tables</source>
        <translation>アップロード済みテーブル</translation>
    </message>
    <message>
        <source>For the colours, and for fitting.</source>
        <translation>色分けと、エントリ数の調整に使います。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Fit to Tolerance</source>
        <translation>許容誤差に合わせる</translation>
    </message>
    <message>
        <source>Gives the active spline the fewest entries that stay within the tolerance.</source>
        <translation>アクティブなスプラインのエントリを、許容誤差に収まる最小の数にします。</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>すべて合わせる</translation>
    </message>
    <message>
        <source>Does the same for every uploaded spline.</source>
        <translation>アップロード済みの全スプラインに同じ処理をします。</translation>
    </message>
    <message>
        <source>Read by compute shaders, as in a game.</source>
        <translation>ゲームと同様に、コンピュートシェーダーで読み取ります。</translation>
    </message>
    <message>
        <source>No OpenGL 4.3, so this runs on the CPU.</source>
        <translation>OpenGL 4.3 がないため、CPU で実行します。</translation>
    </message>
    <message>
        <source>The preview has stopped: %1</source>
        <translation>プレビューが停止しました: %1</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>ベイク中…</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>over %1 mm</source>
        <translation>%1 mm 超</translation>
    </message>
    <message>
        <source>Uploaded splines</source>
        <translation>アップロード済みスプライン</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>エントリ</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>The index that a shader passes. It changes as splines come and go.</source>
        <translation>シェーダーが渡すインデックスです。スプラインの増減で変わります。</translation>
    </message>
    <message>
        <source>For FindSplineById. It lasts.</source>
        <translation>FindSplineById 用です。変わりません。</translation>
    </message>
    <message>
        <source>The furthest that a blend of two entries gets from the true curve.</source>
        <translation>2 つのエントリの補間が、本来のカーブから最も離れる距離です。</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>インデックス(&amp;I)</translation>
    </message>
    <message>
        <source>Number the active spline&apos;s points.</source>
        <translation>アクティブなスプラインのポイントに番号を表示します。</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>グリッド(&amp;G)</translation>
    </message>
    <message>
        <source>Show the grid and the axes.</source>
        <translation>グリッドと軸を表示します。</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>選択範囲にフォーカス(&amp;S)</translation>
    </message>
    <message>
        <source>Fill the view with the selection, or with everything.</source>
        <translation>選択範囲、または全体をビューいっぱいに表示します。</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>全体を表示(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>透視投影(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上面(&amp;T)</translation>
    </message>
    <message>
        <source>Look straight down.</source>
        <translation>真上から見下ろします。</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>正面(&amp;F)</translation>
    </message>
    <message>
        <source>Look along −Z.</source>
        <translation>−Z 方向を見ます。</translation>
    </message>
    <message>
        <source>Look along −X.</source>
        <translation>−X 方向を見ます。</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Put the panels back where they began.</source>
        <translation>パネルを最初の位置に戻します。</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>前のタブ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>コマンドを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Search every command by name.</source>
        <translation>すべてのコマンドを名前で検索します。</translation>
    </message>
    <message>
        <source>&amp;About Batten</source>
        <translation>Batten について(&amp;A)</translation>
    </message>
    <message>
        <source>About Batten</source>
        <translation>Batten について</translation>
    </message>
    <message>
        <source>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;A spline editor for roads, rails, rivers and camera paths.&lt;p&gt;Free software under the MIT licence.</source>
        <translation>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;道路、線路、川、カメラパスのためのスプラインエディターです。&lt;p&gt;MIT ライセンスのフリーソフトウェアです。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
    <message>
        <source>%1[*] – Batten</source>
        <translation>%1[*] – Batten</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>その処理にはメモリが足りません。</translation>
    </message>
    <message>
        <source>Grid %1 m</source>
        <translation>グリッド %1 m</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>グリッド %1</translation>
    </message>
    <message>
        <source>Arrows face out</source>
        <translation>矢印が外側</translation>
    </message>
    <message>
        <source>With a texture, only its opacity counts</source>
        <translation>テクスチャがある場合は、不透明度だけが使われます</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Road with markings</source>
        <translation>区画線付きの道路</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>コンクリート</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木材</translation>
    </message>
    <message>
        <source>Wood, grain across</source>
        <translation>木材 (横目)</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Red and white stripes</source>
        <translation>赤白のしま</translation>
    </message>
    <message>
        <source>A built-in texture, tinted by the colour. It is exported as an image.</source>
        <translation>色で着色される内蔵テクスチャです。画像としてエクスポートされます。</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, because autosave failed. %1</source>
        <translation>自動保存に失敗したため、クラッシュすると未保存の作業が失われます。%1</translation>
    </message>
    <message>
        <source>&amp;Extrusion</source>
        <translation>押し出し(&amp;E)</translation>
    </message>
    <message>
        <source>Sweep a profile along the active spline.</source>
        <translation>アクティブなスプラインに沿って断面を押し出します。</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>ボックス(&amp;B)</translation>
    </message>
    <message>
        <source>Place copies of a box along the active spline.</source>
        <translation>アクティブなスプラインに沿ってボックスのコピーを配置します。</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>モデル(&amp;M)…</translation>
    </message>
    <message>
        <source>Place copies of a model along the active spline.</source>
        <translation>アクティブなスプラインに沿ってモデルのコピーを配置します。</translation>
    </message>
    <message>
        <source>&amp;Built Part</source>
        <translation>生成パーツ(&amp;B)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Part</source>
        <translation>パーツを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete Part</source>
        <translation>パーツを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Save Parts as a &amp;Preset…</source>
        <translation>パーツをプリセットとして保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Keep the active spline&apos;s parts, to put on others.</source>
        <translation>アクティブなスプラインのパーツを、ほかでも使えるように保存します。</translation>
    </message>
    <message>
        <source>Choose an extrusion in the Build panel first.</source>
        <translation>先に生成パネルで押し出しを選んでください。</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>プリセットを外す</translation>
    </message>
    <message>
        <source>+ Boxes</source>
        <translation>+ ボックス</translation>
    </message>
    <message>
        <source>Place copies of a box along the spline</source>
        <translation>スプラインに沿ってボックスのコピーを配置します</translation>
    </message>
    <message>
        <source>+ Model…</source>
        <translation>+ モデル…</translation>
    </message>
    <message>
        <source>Place copies of a model along the spline, or bend it</source>
        <translation>スプラインに沿ってモデルのコピーを配置するか、モデルを曲げます</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Place a Model</source>
        <translation>モデルを配置</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>モデル (*.%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>モデルを読み込み中</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Move the selected points or splines to the clipboard.</source>
        <translation>選択したポイントやスプラインをクリップボードに移します。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active spline, as text that any Batten window can paste.</source>
        <translation>選択範囲 (なければアクティブなスプライン) を、どの Batten ウィンドウにも貼り付けられるテキストとしてコピーします。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Points go in beside a lone selected point, and otherwise make a new spline.</source>
        <translation>ポイントを 1 つだけ選択していればその隣に入り、それ以外では新しいスプラインになります。</translation>
    </message>
    <message>
        <source>Pasted where it was copied from. Press G to move it, or F to see it.</source>
        <translation>コピー元と同じ位置に貼り付けました。G で移動、F で表示できます。</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>複製(&amp;U)</translation>
    </message>
    <message>
        <source>Copy and paste the selection, and leave the clipboard alone.</source>
        <translation>クリップボードを変えずに、選択範囲をコピーして貼り付けます。</translation>
    </message>
    <message>
        <source>The copy lies on the original. Press G to move it.</source>
        <translation>コピーは元の上に重なっています。G で移動できます。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Curvature Com&amp;b</source>
        <translation>曲率コーム(&amp;B)</translation>
    </message>
    <message>
        <source>Draw teeth on the active spline, longer where it bends more tightly.</source>
        <translation>アクティブなスプラインに、曲がりが急なほど長くなる歯を描きます。</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>ここで分割</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>ディスクから再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Read the file again. Undo brings back what is here now.</source>
        <translation>ファイルを読み直します。「元に戻す」で現在の内容に戻せます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>自分の変更を保持</translation>
    </message>
    <message>
        <source>Save will ask before it replaces the file.</source>
        <translation>保存でファイルを置き換える前に確認します。</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes too.</source>
        <translation>別のプログラムが %1 を変更しました。こちらにも未保存の変更があります。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>別のプログラムが %1 を変更しました。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. It is still open here, and Save writes it again.</source>
        <translation>%1 は移動または削除されました。ここではまだ開いており、保存すると再び書き出されます。</translation>
    </message>
    <message>
        <source>%1 is no longer a Batten document, so it was not reloaded.</source>
        <translation>%1 は Batten ドキュメントではなくなったため、再読み込みしませんでした。</translation>
    </message>
    <message>
        <source>Add a point 4 m past the last one, or 64 px in 2D mode.</source>
        <translation>最後のポイントの 4 m 先 (2D モードでは 64 px 先) にポイントを追加します。</translation>
    </message>
    <message>
        <source>A table&apos;s error is that of straight lines between its entries; more entries lessen it.</source>
        <translation>テーブルの誤差は、エントリ間を直線で結んだときの誤差です。エントリを増やすと小さくなります。</translation>
    </message>
    <message>
        <source>A mesh&apos;s error comes from its extrusions&apos; spacing, in the Build panel.</source>
        <translation>メッシュの誤差は、生成パネルにある押し出しの間隔で決まります。</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>2D モード(&amp;2)</translation>
    </message>
    <message>
        <source>Lock the document to a plane, in pixels, for paths in a 2D game.</source>
        <translation>2D ゲームのパス用に、ドキュメントをピクセル単位の平面に固定します。</translation>
    </message>
    <message>
        <source>New &amp;2D Document</source>
        <translation>新規 2D ドキュメント(&amp;2)</translation>
    </message>
    <message>
        <source>Start a document for paths in a 2D game, in a new tab.</source>
        <translation>2D ゲームのパス用のドキュメントを新しいタブで作成します。</translation>
    </message>
    <message>
        <source>Drop an image here to trace it, then press P to draw. Positions are its pixels.</source>
        <translation>なぞる画像をここにドロップし、P を押して描いてください。位置は画像のピクセルで表されます。</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>角</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>has corners</source>
        <translation>角あり</translation>
    </message>
    <message>
        <source>least %1</source>
        <translation>最小 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>勾配</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>G, seat</source>
        <translation>上下 G</translation>
    </message>
    <message>
        <source>G, side</source>
        <translation>横 G</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Grap&amp;h</source>
        <translation>グラフ(&amp;H)</translation>
    </message>
    <message>
        <source>Plot height, slope, radius, bank and g-force along the active spline.</source>
        <translation>アクティブなスプラインに沿った高さ、勾配、半径、バンク、G をグラフにします。</translation>
    </message>
    <message>
        <source>Graph along the spline</source>
        <translation>スプラインに沿ったグラフ</translation>
    </message>
    <message>
        <source>Click: select the nearest point   ·   Double-click: frame the place   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>クリック: 最も近いポイントを選択   ·   ダブルクリック: その場所を表示   ·   ホイール: ズーム   ·   ドラッグ: パン</translation>
    </message>
    <message>
        <source>Draw or select a spline to see its height, slope, radius, bank and g-force.</source>
        <translation>スプラインを描くか選択すると、高さ、勾配、半径、バンク、G が表示されます。</translation>
    </message>
    <message>
        <source>This folder has %1 already. Replace what is there?</source>
        <translation>このフォルダーにはすでに %1 があります。置き換えますか？</translation>
    </message>
    <message>
        <source>Choose a Folder for the %1</source>
        <translation>%1 の保存先フォルダーを選択</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>%1 を %2 に保存しました</translation>
    </message>
    <message>
        <source>Save a Rea&amp;der or Add-on</source>
        <translation>リーダーやアドオンを保存(&amp;D)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Of all the splines together.</source>
        <translation>すべてのスプラインの合計です。</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>X、Y、Z 方向の大きさです。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>開いたもの %1 本</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>閉じたもの %1 本</translation>
    </message>
    <message>
        <source>%1 open, %2 closed</source>
        <translation>開いたもの %1 本、閉じたもの %2 本</translation>
    </message>
    <message>
        <source>The curves are %1 from the origin, where engines lose precision. Set Origin to their middle.</source>
        <translation>カーブが原点から %1 離れているため、エンジンで精度が落ちます。「原点」をカーブの中心に設定してください。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>&amp;Close into loops</source>
        <translation>閉じてループにする(&amp;C)</translation>
    </message>
    <message>
        <source>Join the end of each curve to its start.</source>
        <translation>各カーブの終点を始点につなぎます。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The column that holds the file&apos;s %1 coordinate.</source>
        <translation>ファイルの %1 座標が入っている列です。</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>位置合わせ</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>メートル</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>キロメートル</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>What the file&apos;s numbers measure.</source>
        <translation>ファイル内の数値の単位です。</translation>
    </message>
    <message>
        <source>Metres in one of the file&apos;s units.</source>
        <translation>ファイルの 1 単位が何メートルかを指定します。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Y, as in glTF and Godot</source>
        <translation>Y (glTF や Godot)</translation>
    </message>
    <message>
        <source>Z, as in Blender and maps</source>
        <translation>Z (Blender や地図)</translation>
    </message>
    <message>
        <source>The axis that points up in the file. It becomes Batten&apos;s Y.</source>
        <translation>ファイル内で上を向く軸です。Batten の Y になります。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>ファイルのまま</translation>
    </message>
    <message>
        <source>Middle of the curves</source>
        <translation>カーブの中心</translation>
    </message>
    <message>
        <source>A given place</source>
        <translation>指定した位置</translation>
    </message>
    <message>
        <source>The place that becomes (0, 0, 0).</source>
        <translation>(0, 0, 0) になる位置です。</translation>
    </message>
    <message>
        <source>In Batten&apos;s axes and metres.</source>
        <translation>Batten の軸とメートル単位で指定します。</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Add the curves of another file to this document.</source>
        <translation>別のファイルのカーブをこのドキュメントに追加します。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Choose the columns to read: %1.</source>
        <translation>読み込む列を選んでください: %1。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 をインポート</translation>
    </message>
    <message>
        <source>Import Settings for %1</source>
        <translation>%1 のインポート設定</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>再インポート</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 をインポートしました</translation>
    </message>
    <message>
        <source>Only the splines of %1 were imported, not its references.</source>
        <translation>%1 のスプラインだけをインポートしました。リファレンスは含まれません。</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>The points to add to each segment</source>
        <translation>各セグメントに追加するポイントの数</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>分割(&amp;P)</translation>
    </message>
    <message>
        <source>Cut at the selected points, or with none selected, where you click.</source>
        <translation>選択したポイントで切ります。選択がなければクリックした位置で切ります。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>結合(&amp;J)</translation>
    </message>
    <message>
        <source>Merge the selected splines into one, at the selected or the nearest ends.</source>
        <translation>選択したスプラインを、選択した端または最も近い端で 1 本につなぎます。</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>方向を反転(&amp;V)</translation>
    </message>
    <message>
        <source>Switch direction, keeping the shape and the bank.</source>
        <translation>形とバンクを保ったまま、向きを逆にします。</translation>
    </message>
    <message>
        <source>Set &amp;First Point</source>
        <translation>始点に設定(&amp;F)</translation>
    </message>
    <message>
        <source>Start a closed loop at the selected point.</source>
        <translation>選択したポイントを閉じたループの始点にします。</translation>
    </message>
    <message>
        <source>Sub&amp;divide…</source>
        <translation>細分化(&amp;D)…</translation>
    </message>
    <message>
        <source>Add points without changing the shape.</source>
        <translation>形を変えずにポイントを追加します。</translation>
    </message>
    <message>
        <source>Apply &amp;Transform</source>
        <translation>トランスフォームを適用(&amp;T)</translation>
    </message>
    <message>
        <source>Move the spline&apos;s position, rotation and scale into its points.</source>
        <translation>スプラインの位置、回転、スケールをポイントに反映します。</translation>
    </message>
    <message>
        <source>Selected points only</source>
        <translation>選択したポイントのみ</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>Y (height)</source>
        <translation>Y (高さ)</translation>
    </message>
    <message>
        <source>The farthest that the curve may move</source>
        <translation>カーブが動いてよい最大距離</translation>
    </message>
    <message>
        <source>The most that points may be apart, along the curve</source>
        <translation>カーブに沿ったポイント間の最大距離</translation>
    </message>
    <message>
        <source>Keep corners</source>
        <translation>角を保持</translation>
    </message>
    <message>
        <source>A corner of over 30° keeps its point</source>
        <translation>30° を超える角のポイントは残します</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>More passes even out longer wobbles</source>
        <translation>回数が多いほど、長いうねりもならされます</translation>
    </message>
    <message>
        <source>Mirror at</source>
        <translation>ミラー位置</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>元を残す</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>右へ</translation>
    </message>
    <message>
        <source>As seen along the curve. A negative distance goes to the left.</source>
        <translation>カーブの進行方向から見た向きです。負の距離では左になります。</translation>
    </message>
    <message>
        <source>A new spline</source>
        <translation>新しいスプライン</translation>
    </message>
    <message>
        <source>One on each side</source>
        <translation>両側に 1 本ずつ</translation>
    </message>
    <message>
        <source>Move this spline</source>
        <translation>このスプラインを移動</translation>
    </message>
    <message>
        <source>Copy what is built</source>
        <translation>生成したものもコピー</translation>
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
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Design speed</source>
        <translation>設計速度</translation>
    </message>
    <message>
        <source>At this speed a rider feels no sideways force</source>
        <translation>この速度では、乗る人が横向きの力を感じません</translation>
    </message>
    <message>
        <source>In km/h</source>
        <translation>km/h 換算</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Steepest bank</source>
        <translation>最大バンク</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>単純化(&amp;S)…</translation>
    </message>
    <message>
        <source>Use fewer points, within a tolerance.</source>
        <translation>許容誤差の範囲でポイントを減らします。</translation>
    </message>
    <message>
        <source>R&amp;esample…</source>
        <translation>リサンプル(&amp;E)…</translation>
    </message>
    <message>
        <source>Put points at even distances along the curve.</source>
        <translation>カーブに沿って等間隔にポイントを置きます。</translation>
    </message>
    <message>
        <source>Sm&amp;ooth…</source>
        <translation>スムーズ(&amp;O)…</translation>
    </message>
    <message>
        <source>Relax the points, to even out wobbles.</source>
        <translation>ポイントをならして、うねりを抑えます。</translation>
    </message>
    <message>
        <source>F&amp;latten…</source>
        <translation>平坦化(&amp;L)…</translation>
    </message>
    <message>
        <source>Move points onto one height, or one X or Z.</source>
        <translation>ポイントを同じ高さ、または同じ X や Z にそろえます。</translation>
    </message>
    <message>
        <source>M&amp;irror…</source>
        <translation>ミラー(&amp;I)…</translation>
    </message>
    <message>
        <source>Flip the spline, or a copy, across a plane.</source>
        <translation>スプラインまたはそのコピーを、平面を境に反転します。</translation>
    </message>
    <message>
        <source>Ro&amp;und Corners…</source>
        <translation>角を丸める(&amp;U)…</translation>
    </message>
    <message>
        <source>Fillet sharp corners with arcs.</source>
        <translation>鋭い角を円弧で丸めます。</translation>
    </message>
    <message>
        <source>P&amp;arallel Offset…</source>
        <translation>平行オフセット(&amp;A)…</translation>
    </message>
    <message>
        <source>Make a curve beside or above this one.</source>
        <translation>このカーブの横や上にカーブを作ります。</translation>
    </message>
    <message>
        <source>Auto-&amp;Bank…</source>
        <translation>自動バンク(&amp;B)…</translation>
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
        <translation>側面 (YZ)</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Turns the shape about the vertical</source>
        <translation>垂直軸を中心に形を回転します</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>円</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>A negative angle turns right</source>
        <translation>負の角度では右に曲がります</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>円弧</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>角の半径</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Of all the turns together</source>
        <translation>すべての巻きを合わせた高さ</translation>
    </message>
    <message>
        <source>Negative turns go right</source>
        <translation>負の回転数では右回りになります</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>らせん</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>スパン</translation>
    </message>
    <message>
        <source>Measured level. Select two points first to hang the cable between them.</source>
        <translation>水平に測った距離です。先に 2 つのポイントを選択すると、その間にケーブルを張ります。</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>たるみ</translation>
    </message>
    <message>
        <source>How far the middle hangs below the line between the ends</source>
        <translation>両端を結ぶ線から中央が垂れ下がる距離</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>高低差</translation>
    </message>
    <message>
        <source>How much higher the far end is</source>
        <translation>遠い側の端がどれだけ高いか</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Add a straight spline.</source>
        <translation>まっすぐなスプラインを追加します。</translation>
    </message>
    <message>
        <source>&amp;Circle…</source>
        <translation>円(&amp;C)…</translation>
    </message>
    <message>
        <source>Add a closed ring.</source>
        <translation>閉じた輪を追加します。</translation>
    </message>
    <message>
        <source>&amp;Arc…</source>
        <translation>円弧(&amp;A)…</translation>
    </message>
    <message>
        <source>Add part of a circle.</source>
        <translation>円の一部を追加します。</translation>
    </message>
    <message>
        <source>Rounded Rec&amp;tangle…</source>
        <translation>角丸長方形(&amp;T)…</translation>
    </message>
    <message>
        <source>Add a rectangle with round or sharp corners.</source>
        <translation>角の丸い、または角のとがった長方形を追加します。</translation>
    </message>
    <message>
        <source>&amp;Helix…</source>
        <translation>らせん(&amp;H)…</translation>
    </message>
    <message>
        <source>Add a climbing spiral.</source>
        <translation>上昇するらせんを追加します。</translation>
    </message>
    <message>
        <source>Hanging Ca&amp;ble…</source>
        <translation>垂れたケーブル(&amp;B)…</translation>
    </message>
    <message>
        <source>Add a catenary, which hangs between two points if two are selected.</source>
        <translation>懸垂線を追加します。2 つのポイントを選択していれば、その間に張ります。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Keep the result (Enter). So does going on to anything else.</source>
        <translation>結果を確定します (Enter)。ほかの操作に移っても確定されます。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>%1: There was nothing to change.</source>
        <translation>%1: 変更するものはありませんでした。</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 km</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>上から</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正面から</translation>
    </message>
    <message>
        <source>A square is %1</source>
        <translation>1 マスは %1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode, before the spline&apos;s transform.</source>
        <translation>スプラインのトランスフォーム適用前の値で、単位はメートル (2D モードではピクセル) です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln 個のポイント</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit preview shows up to %L1 triangles. Hide some splines, or space rings by tolerance.</source>
        <translation>照明プレビューで表示できる三角形は %L1 個までです。一部のスプラインを隠すか、リング間隔を許容誤差で指定してください。</translation>
    </message>
    <message>
        <source>Delete the spline</source>
        <translation>スプラインを削除</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 を探す</translation>
    </message>
    <message>
        <source>Find File</source>
        <translation>ファイルを探す</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>すべての問題を修正</translation>
    </message>
    <message>
        <source>What is still in the Problems panel needs editing by hand.</source>
        <translation>問題パネルに残っているものは、手作業での編集が必要です。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be checked: %2.</source>
        <translation>「%1」をチェックできませんでした: %2。</translation>
    </message>
    <message>
        <source>Fix the chosen problem, as one undo step</source>
        <translation>選んだ問題を修正します。1 回の操作で元に戻せます</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>ファイルを探す…</translation>
    </message>
    <message>
        <source>Say where the missing file is now</source>
        <translation>見つからないファイルの現在の場所を指定します</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>すべて修正</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing, as one undo step</source>
        <translation>削除を伴わない修正をすべて行います。1 回の操作で元に戻せます</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>最小半径</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>最大勾配</translation>
    </message>
    <message>
        <source>Also list the places that pass this limit</source>
        <translation>この制限を超える場所も一覧に表示します</translation>
    </message>
    <message>
        <source>Next Proble&amp;m</source>
        <translation>次の問題(&amp;M)</translation>
    </message>
    <message>
        <source>Open the Problems panel and frame the next problem.</source>
        <translation>問題パネルを開き、次の問題の場所を表示します。</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem</source>
        <translation>問題を修正(&amp;X)</translation>
    </message>
    <message>
        <source>Fix the problem that is chosen in the Problems panel.</source>
        <translation>問題パネルで選んだ問題を修正します。</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing.</source>
        <translation>削除を伴わない修正をすべて行います。</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>問題パネルの表示を切り替えます</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problems</source>
        <translation>
            <numerusform>%Ln 件の問題</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Not all checked</source>
        <translation>一部未チェック</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Problems (first %1 of %L2)</source>
        <translation>問題 (%L2 件中、最初の %1 件)</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>修正: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Resize Profile</source>
        <translation>断面のサイズを変更</translation>
    </message>
    <message>
        <source>Fl&amp;at Profile</source>
        <translation>平らな断面(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;quare Profile</source>
        <translation>正方形の断面(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Octagonal Profile</source>
        <translation>八角形の断面(&amp;O)</translation>
    </message>
    <message>
        <source>Rou&amp;nd Profile</source>
        <translation>円形の断面(&amp;N)</translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half to the Left</source>
        <translation>右半分を左にミラー(&amp;R)</translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half to the Right</source>
        <translation>左半分を右にミラー(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Flip Profile</source>
        <translation>断面を反転(&amp;F)</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>未保存の作業を復元(&amp;V)…</translation>
    </message>
    <message>
        <source>Bring back what was open when Batten did not close properly.</source>
        <translation>Batten が正常に終了しなかったときに開いていたものを復元します。</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>復元できる作業はありません。</translation>
    </message>
    <message>
        <source>•  %1, as of %2</source>
        <translation>•  %1 (%2 時点)</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… ほか %1 件</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>未保存の作業を復元</translation>
    </message>
    <message>
        <source>Batten did not close properly, and kept this unsaved work:</source>
        <translation>Batten は正常に終了しませんでした。次の未保存の作業が残っています:</translation>
    </message>
    <message>
        <source>Your files stay as they are until you save.</source>
        <translation>保存するまで、元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>後で決める(&amp;L)</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>%1 を復元中</translation>
    </message>
    <message>
        <source>Reference &amp;Mesh…</source>
        <translation>リファレンスメッシュ(&amp;M)…</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>メッシュ…</translation>
    </message>
    <message>
        <source>Reference &amp;Image…</source>
        <translation>リファレンス画像(&amp;I)…</translation>
    </message>
    <message>
        <source>Add a map or a plan to trace.</source>
        <translation>なぞるための地図や図面を追加します。</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>画像…</translation>
    </message>
    <message>
        <source>Drape on the Ground</source>
        <translation>地面に沿わせる</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>沿わせる</translation>
    </message>
    <message>
        <source>Drop Points to the Ground</source>
        <translation>ポイントを地面に落とす</translation>
    </message>
    <message>
        <source>Drop Points</source>
        <translation>落とす</translation>
    </message>
    <message>
        <source>No curve could be read from %1, so its surfaces were added as a reference to draw on.</source>
        <translation>%1 からカーブを読み取れなかったため、その面を下敷き用のリファレンスとして追加しました。</translation>
    </message>
    <message>
        <source>Draping</source>
        <translation>地面に沿わせています</translation>
    </message>
    <message>
        <source>For fewer, undo, and raise “Drape within” in the References panel.</source>
        <translation>ポイントを減らすには、元に戻してからリファレンスパネルの「沿わせる誤差」を大きくしてください。</translation>
    </message>
    <message>
        <source>It lies on the ground already.</source>
        <translation>すでに地面に沿っています。</translation>
    </message>
    <message>
        <source>Add Reference Image</source>
        <translation>リファレンス画像を追加</translation>
    </message>
    <message>
        <source>Add Reference Mesh</source>
        <translation>リファレンスメッシュを追加</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>リファレンスを削除</translation>
    </message>
    <message>
        <source>Turn 2D Mode On</source>
        <translation>2D モードをオン</translation>
    </message>
    <message>
        <source>Turn 2D Mode Off</source>
        <translation>2D モードをオフ</translation>
    </message>
    <message>
        <source>Of a mesh&apos;s origin, or an image&apos;s top left corner.</source>
        <translation>メッシュの原点、または画像の左上隅の位置です。</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y. X = −90 stands a Z-up mesh upright.</source>
        <translation>度単位で、Z、X、Y の順に回転します。Z が上のメッシュは X = −90 で直立します。</translation>
    </message>
    <message>
        <source>0.01 suits a mesh that was made in centimetres.</source>
        <translation>センチメートル単位で作られたメッシュには 0.01 が適しています。</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>ピクセル寸法</translation>
    </message>
    <message>
        <source>How much ground one pixel of the image covers.</source>
        <translation>画像の 1 ピクセルが覆う地面の大きさです。</translation>
    </message>
    <message>
        <source>From side to side. Setting it scales the reference evenly.</source>
        <translation>端から端までの幅です。設定するとリファレンスが均等に拡大縮小されます。</translation>
    </message>
    <message>
        <source>Move Reference</source>
        <translation>リファレンスを移動</translation>
    </message>
    <message>
        <source>Rotate Reference</source>
        <translation>リファレンスを回転</translation>
    </message>
    <message>
        <source>Scale Reference</source>
        <translation>リファレンスを拡大縮小</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>表示されていません: %1。</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 ピクセル</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln 個の三角形</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>リファレンス(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Frame Reference</source>
        <translation>リファレンスにフォーカス(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the view with it.</source>
        <translation>ビューいっぱいに表示します。</translation>
    </message>
    <message>
        <source>&amp;Move Reference</source>
        <translation>リファレンスを移動(&amp;M)</translation>
    </message>
    <message>
        <source>Drag it into place in the view.</source>
        <translation>ビューでドラッグして位置を合わせます。</translation>
    </message>
    <message>
        <source>&amp;Scale Reference by Measuring</source>
        <translation>計測してリファレンスを拡大縮小(&amp;S)</translation>
    </message>
    <message>
        <source>Drag along something of a known length, and type that length.</source>
        <translation>長さのわかるものに沿ってドラッグし、その長さを入力します。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Reference</source>
        <translation>リファレンスの表示を切り替え(&amp;H)</translation>
    </message>
    <message>
        <source>Points do not land on a hidden reference.</source>
        <translation>非表示のリファレンスにはポイントが乗りません。</translation>
    </message>
    <message>
        <source>Hide Reference</source>
        <translation>リファレンスを隠す</translation>
    </message>
    <message>
        <source>Show Reference</source>
        <translation>リファレンスを表示</translation>
    </message>
    <message>
        <source>&amp;Choose Reference File…</source>
        <translation>リファレンスのファイルを選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Use another file in the same place, or find one that has moved.</source>
        <translation>同じ位置で別のファイルを使うか、移動されたファイルを探します。</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>リファレンスを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Its file stays on the disk.</source>
        <translation>ファイルはディスクに残ります。</translation>
    </message>
    <message>
        <source>References</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Rename Reference</source>
        <translation>リファレンス名を変更</translation>
    </message>
    <message>
        <source>Drawing over them</source>
        <translation>上に描くとき</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Dimmer references make the curves stand out.</source>
        <translation>リファレンスを暗くすると、カーブが見やすくなります。</translation>
    </message>
    <message>
        <source>How far above a surface points land when they are drawn, dragged or draped.</source>
        <translation>描画、ドラッグ、地面に沿わせる操作で、ポイントを面からどれだけ上に置くかを指定します。</translation>
    </message>
    <message>
        <source>Drape within</source>
        <translation>沿わせる誤差</translation>
    </message>
    <message>
        <source>How far a draped curve may stray from that height between its points. Less takes more points.</source>
        <translation>地面に沿わせたカーブが、ポイント間でその高さからずれてよい距離です。小さいほどポイントが増えます。</translation>
    </message>
    <message>
        <source>The tick shows it. Double-click to rename it.</source>
        <translation>チェックで表示します。ダブルクリックで名前を変更できます。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>A reference cannot be shown. %1. Its path is kept, and the References panel can change it.</source>
        <translation>リファレンスを表示できません。%1。パスは保持されており、リファレンスパネルで変更できます。</translation>
    </message>
    <message>
        <source>Drag in the view to move the reference.</source>
        <translation>ビューでドラッグしてリファレンスを移動します。</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a map&apos;s scale bar.</source>
        <translation>地図のスケールバーなど、長さのわかるものに沿ってドラッグしてください。</translation>
    </message>
    <message>
        <source>Drag: move the reference   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>ドラッグ: リファレンスを移動   ·   Ctrl: スナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: measure a known length   ·   Esc: cancel</source>
        <translation>ドラッグ: 既知の長さを計測   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Scale by Measuring</source>
        <translation>計測して拡大縮小</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in pixels:</source>
        <translation>線の実際の長さ (ピクセル):</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in metres:</source>
        <translation>線の実際の長さ (メートル):</translation>
    </message>
    <message>
        <source>Meshes and images</source>
        <translation>メッシュと画像</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Add Reference</source>
        <translation>リファレンスを追加</translation>
    </message>
    <message>
        <source>Choose the Reference&apos;s File</source>
        <translation>リファレンスのファイルを選択</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>Set Reference File</source>
        <translation>リファレンスのファイルを設定</translation>
    </message>
    <message>
        <source>Drag: select points   ·   Middle drag: pan   ·   Wheel: zoom   ·   F: frame</source>
        <translation>ドラッグ: ポイントを選択   ·   中ドラッグ: パン   ·   ホイール: ズーム   ·   F: フォーカス</translation>
    </message>
    <message>
        <source>Click a curve where it should be split.</source>
        <translation>カーブの分割したい位置をクリックしてください。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode.</source>
        <translation>単位はメートル (2D モードではピクセル) です。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, %1</source>
        <translation>
            <numerusform>%Ln エントリ、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy points or splines first.</source>
        <translation>クリップボードにテキストがありません。先にポイントかスプラインをコピーしてください。</translation>
    </message>
    <message>
        <source>Nothing was pasted. In the clipboard&apos;s text, {0}</source>
        <translation>何も貼り付けませんでした。クリップボードのテキストに問題があります: {0}</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds other text, not points or splines copied from Batten.</source>
        <translation>何も貼り付けませんでした。クリップボードの内容は、Batten からコピーしたポイントやスプラインではありません。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the document on the clipboard has no splines.</source>
        <translation>何も貼り付けませんでした。クリップボードのドキュメントにスプラインがありません。</translation>
    </message>
    <message>
        <source>That could not be fixed: {0}.</source>
        <translation>修正できませんでした: {0}。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; went from {1} points to {2}.</source>
        <translation>「{0}」のポイント数が {1} から {2} になりました。</translation>
    </message>
    <message>
        <source>cannot write in this folder</source>
        <translation>このフォルダーに書き込めません</translation>
    </message>
    <message>
        <source>Positions are now in the pixels of {0}.</source>
        <translation>位置は {0} のピクセルで表されるようになりました。</translation>
    </message>
    <message>
        <source>The curves were laid flat. Undo brings their heights back.</source>
        <translation>カーブを平らにしました。「元に戻す」で高さを戻せます。</translation>
    </message>
    <message>
        <source>the image is damaged, or too large for the memory</source>
        <translation>画像が壊れているか、大きすぎてメモリに収まりません</translation>
    </message>
    <message>
        <source>a reference must be a .{0} file</source>
        <translation>リファレンスは .{0} ファイルである必要があります</translation>
    </message>
    <message>
        <source>select a point that is not an end, or select none and then click the curve</source>
        <translation>端以外のポイントを選択するか、何も選択せずにカーブをクリックしてください</translation>
    </message>
    <message>
        <source>select two or more splines, or an end point of each, with Shift+click</source>
        <translation>Shift+クリックで 2 本以上のスプライン、またはそれぞれの端のポイントを選択してください</translation>
    </message>
    <message>
        <source>two of the splines must have ends; split a closed one first</source>
        <translation>端のあるスプラインが 2 本必要です。閉じたものは先に分割してください</translation>
    </message>
    <message>
        <source>Splines with no free end to join were left alone.</source>
        <translation>結合できる端のないスプラインはそのままにしました。</translation>
    </message>
    <message>
        <source>select the one point where the loop should start</source>
        <translation>ループの始点にするポイントを 1 つ選択してください</translation>
    </message>
    <message>
        <source>The loop is now open, with both its ends at the cut.</source>
        <translation>ループが開き、切った位置が両端になりました。</translation>
    </message>
    <message>
        <source>an arc needs an angle other than 0</source>
        <translation>円弧には 0 以外の角度が必要です</translation>
    </message>
    <message>
        <source>There is room only for a radius of {0:g} m.</source>
        <translation>半径は {0:g} m までしか取れません。</translation>
    </message>
    <message>
        <source>a helix needs some part of a turn</source>
        <translation>らせんには 0 以外の回転数が必要です</translation>
    </message>
    <message>
        <source>objects without lines</source>
        <translation>線のないオブジェクト</translation>
    </message>
    <message>
        <source>a count of {0} is stated, which the file is too small to hold</source>
        <translation>個数が {0} と記されていますが、ファイルが小さすぎて収まりません</translation>
    </message>
    <message>
        <source>its animation curves between keys, but keys are joined by straight lines; export it with the animation sampled</source>
        <translation>アニメーションはキー間で曲線を描きますが、キーは直線で結ばれます。アニメーションをサンプリングしてエクスポートしてください</translation>
    </message>
    <message>
        <source>there is not enough memory for the sizes that the file states, so it may be damaged</source>
        <translation>ファイルに記されたサイズに対してメモリが足りません。ファイルが壊れている可能性があります</translation>
    </message>
    <message>
        <source>this FBX file is too old; export it as FBX 2011 or later</source>
        <translation>この FBX ファイルは古すぎます。FBX 2011 以降でエクスポートしてください</translation>
    </message>
    <message>
        <source>cannot start this part of Batten: {0}</source>
        <translation>Batten のこの構成要素を起動できません: {0}</translation>
    </message>
    <message>
        <source>use {0} to choose otherwise</source>
        <translation>変更するには {0} を使ってください</translation>
    </message>
    <message>
        <source>columns {0} could each be the same coordinate</source>
        <translation>列 {0} は、どれも同じ座標を表している可能性があります</translation>
    </message>
    <message>
        <source>column {0} is taken as up</source>
        <translation>列 {0} を上方向とみなします</translation>
    </message>
    <message>
        <source>use {0} and --import-up to choose otherwise</source>
        <translation>変更するには {0} と --import-up を使ってください</translation>
    </message>
    <message>
        <source>the coordinates are columns {0}, leaving out {1}</source>
        <translation>座標は列 {0} で、{1} は除外します</translation>
    </message>
    <message>
        <source>the header says {0}, but numbers are metres unless a scale is given</source>
        <translation>ヘッダーには {0} とありますが、スケールを指定しない限り数値はメートルとして扱われます</translation>
    </message>
    <message>
        <source>give one with --import-scale</source>
        <translation>--import-scale で指定してください</translation>
    </message>
    <message>
        <source>the coordinates are taken to be columns {0}, because column {1} is the distance along them</source>
        <translation>列 {1} は道のりの距離なので、座標は列 {0} とみなします</translation>
    </message>
    <message>
        <source>two or three columns of coordinates are needed</source>
        <translation>座標の列が 2 つか 3 つ必要です</translation>
    </message>
    <message>
        <source>columns {0} all hold numbers, and no header says which are x, y and z</source>
        <translation>列 {0} はすべて数値で、どれが x、y、z かを示すヘッダーがありません</translation>
    </message>
    <message>
        <source>no header names the coordinates, so columns {0} are taken as {1}</source>
        <translation>座標を示すヘッダーがないため、列 {0} を {1} とみなします</translation>
    </message>
    <message>
        <source>line {0}: there are {1} values under {2} headings. If commas are both decimal marks and separators, save the file with semicolons</source>
        <translation>{0} 行目: {2} 個の見出しに対して値が {1} 個あります。カンマが小数点と区切りの両方に使われている場合は、セミコロン区切りで保存してください</translation>
    </message>
    <message>
        <source>otherwise choose columns with {0}</source>
        <translation>そうでなければ {0} で列を選んでください</translation>
    </message>
    <message>
        <source>a row has more than {0} cells, where each point needs a row of its own</source>
        <translation>1 行に {0} 個を超えるセルがあります。ポイントは 1 行に 1 つずつ書く必要があります</translation>
    </message>
    <message>
        <source>instances of scenes that were not found</source>
        <translation>見つからなかったシーンのインスタンス</translation>
    </message>
    <message>
        <source>the document is 2D, so spline {0} loses its heights</source>
        <translation>ドキュメントが 2D のため、スプライン {0} の高さは失われます</translation>
    </message>
    <message>
        <source>other things</source>
        <translation>その他のもの</translation>
    </message>
    <message>
        <source>Export its curves with Batten&apos;s Blender add-on, or as OBJ</source>
        <translation>Batten の Blender アドオンを使うか、OBJ としてカーブをエクスポートしてください</translation>
    </message>
    <message>
        <source>Save it from Godot as .tres or .tscn</source>
        <translation>Godot で .tres か .tscn として保存してください</translation>
    </message>
    <message>
        <source>Save the drawing as plain SVG</source>
        <translation>図面をプレーン SVG として保存してください</translation>
    </message>
    <message>
        <source>Save the sheet as CSV</source>
        <translation>シートを CSV として保存してください</translation>
    </message>
    <message>
        <source>Export its curves as OBJ, or a camera&apos;s path as glTF or FBX</source>
        <translation>カーブは OBJ、カメラのパスは glTF か FBX でエクスポートしてください</translation>
    </message>
    <message>
        <source>this is not valid XML: {0}</source>
        <translation>有効な XML ではありません: {0}</translation>
    </message>
    <message>
        <source>recentred on ({0}, {1}, {2})</source>
        <translation>({0}, {1}, {2}) を中心にしました</translation>
    </message>
    <message>
        <source>use --origin={0},{1},{2} to do the same to other files</source>
        <translation>ほかのファイルも同じにするには --origin={0},{1},{2} を使ってください</translation>
    </message>
    <message>
        <source>spline {0}: a roll, a scale or its position is beyond the limit of 1e9</source>
        <translation>スプライン {0}: ロール、スケール、または位置が上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>this is only a Git LFS pointer to the file; fetch the file with git lfs pull</source>
        <translation>これはファイルへの Git LFS ポインターにすぎません。git lfs pull でファイルを取得してください</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files. {1}</source>
        <translation>Batten は .{0} ファイルを読み込めません。{1}</translation>
    </message>
    <message>
        <source>line {0}: there is no vertex {1}; the file has {2}</source>
        <translation>{0} 行目: 頂点 {1} はありません。ファイルの頂点は {2} 個です</translation>
    </message>
    <message>
        <source>shapes that are only definitions, such as clip paths, markers and unused symbols</source>
        <translation>クリップパス、マーカー、未使用のシンボルなど、定義だけの図形</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a length, so it is taken as absent</source>
        <translation>{0} 行目: {1} の値 {2} は長さではないため、指定なしとみなします</translation>
    </message>
    <message>
        <source>an image cannot be the page: {0}</source>
        <translation>画像をページにできません: {0}</translation>
    </message>
    <message>
        <source>the splines claim more points or samples than the table has</source>
        <translation>スプラインに記されたポイントまたはサンプルの数が、テーブルにある数を超えています</translation>
    </message>
    <message>
        <source>One point has no surface above or below it, and stayed.</source>
        <translation>1 個のポイントは上下に面がないため、そのままです。</translation>
    </message>
    <message>
        <source>{0} points have no surface above or below them, and stayed.</source>
        <translation>{0} 個のポイントは上下に面がないため、そのままです。</translation>
    </message>
    <message>
        <source>Handles were set to follow the ground.</source>
        <translation>地面に沿うようにハンドルを設定しました。</translation>
    </message>
    <message>
        <source>One point was added, and handles set, to follow the ground.</source>
        <translation>地面に沿うようにポイントを 1 個追加し、ハンドルを設定しました。</translation>
    </message>
    <message>
        <source>{0} points were added, and handles set, to follow the ground.</source>
        <translation>地面に沿うようにポイントを {0} 個追加し、ハンドルを設定しました。</translation>
    </message>
    <message>
        <source>The curve crosses a step in the ground, which it cannot follow closely.</source>
        <translation>カーブが地面の段差を横切っており、そこには正確に沿えません。</translation>
    </message>
    <message>
        <source>Embree, which casts rays at meshes, does not run on this computer</source>
        <translation>メッシュへのレイキャストに使う Embree が、このコンピューターでは動作しません</translation>
    </message>
    <message>
        <source>Embree cannot sort the mesh for ray casts (error {0})</source>
        <translation>Embree がレイキャスト用にメッシュを整理できません (エラー {0})</translation>
    </message>
    <message>
        <source>Ease the slopes</source>
        <translation>勾配を緩める</translation>
    </message>
    <message>
        <source>Reset the scale</source>
        <translation>スケールをリセット</translation>
    </message>
    <message>
        <source>there is no room to ease this slope enough; move its points apart</source>
        <translation>この勾配を十分に緩める余地がありません。ポイントの間を広げてください</translation>
    </message>
    <message>
        <source>The new points are User where the shape needs handles.</source>
        <translation>形を保つのにハンドルが必要な箇所では、新しいポイントは「ユーザー」になります。</translation>
    </message>
    <message>
        <source>no two of the selected points are neighbours</source>
        <translation>選択したポイントに隣り合うものがありません</translation>
    </message>
    <message>
        <source>To start, press + for a point or P to draw.</source>
        <translation>+ でポイント追加、P で描画します。</translation>
    </message>
    <message>
        <source>Press + for another point, or P to draw.</source>
        <translation>+ で次のポイント、P で描画します。</translation>
    </message>
    <message>
        <source>Hidden: click its eye in the outliner.</source>
        <translation>非表示: 一覧の目をクリックします。</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>サーフェス</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>&amp;GPU Preview</source>
        <translation>GPU プレビュー(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Fit Table to Tolerance</source>
        <translation>テーブルを許容誤差に合わせる(&amp;F)</translation>
    </message>
    <message>
        <source>Give the active spline the fewest entries that stay within the tolerance.</source>
        <translation>アクティブなスプラインのエントリを、許容誤差に収まる最小の数にします。</translation>
    </message>
    <message>
        <source>Fit &amp;All Tables to Tolerance</source>
        <translation>すべてのテーブルを許容誤差に合わせる(&amp;A)</translation>
    </message>
    <message>
        <source>Give every uploaded spline the fewest entries that stay within the tolerance.</source>
        <translation>アップロード済みの全スプラインのエントリを、許容誤差に収まる最小の数にします。</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Probe</source>
        <translation>プローブの表示を切り替え(&amp;P)</translation>
    </message>
    <message>
        <source>A point to drag, whose nearest point on the splines is found by a shader.</source>
        <translation>ドラッグできる点です。そこからスプライン上の最近点をシェーダーで求めます。</translation>
    </message>
    <message>
        <source>2D, grid %1 px</source>
        <translation>2D、グリッド %1 px</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>a factor</comment>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Click a curve to split it there   ·   Esc: cancel</source>
        <translation>カーブをクリックしてその位置で分割   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Put everything back (Esc)</source>
        <translation>すべて元に戻します (Esc)</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>presets</comment>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Drag to move the probe. Esc puts it back.</source>
        <translation>ドラッグでプローブを移動します。Esc で元に戻ります。</translation>
    </message>
    <message>
        <source>Snap to the grid. Holding Ctrl does the opposite.</source>
        <translation>グリッドにスナップします。Ctrl を押している間は逆になります。</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a direction</comment>
        <translation>上方向</translation>
    </message>
    <message>
        <source>Click near where the ride should start. Esc cancels.</source>
        <translation>走行を始める位置の近くをクリックしてください。Esc でキャンセルします。</translation>
    </message>
    <message>
        <source>Left barrier</source>
        <translation>左のガードレール</translation>
    </message>
    <message>
        <source>Right barrier</source>
        <translation>右のガードレール</translation>
    </message>
    <message>
        <source>Left posts</source>
        <translation>左の支柱</translation>
    </message>
    <message>
        <source>Right posts</source>
        <translation>右の支柱</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>防護柵</translation>
    </message>
    <message>
        <source>Import Settin&amp;gs…</source>
        <translation>インポート設定(&amp;G)…</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>緩和区間</translation>
    </message>
    <message>
        <source>The distance over which the bank eases into a sudden bend</source>
        <translation>急なカーブに向けてバンクが徐々に付く距離</translation>
    </message>
    <message>
        <source>Add points as needed</source>
        <translation>必要に応じてポイントを追加</translation>
    </message>
    <message>
        <source>Roll is set only on points. More of them let it follow the bends, and keep the curve&apos;s shape.</source>
        <translation>ロールはポイントにのみ設定されます。ポイントを増やすと、形を保ったままカーブに追従できます。</translation>
    </message>
    <message>
        <source>Li&amp;ne…</source>
        <translation>直線(&amp;N)…</translation>
    </message>
    <message>
        <source>%1 points  ·  %2</source>
        <translation>ポイント: %1  ·  %2</translation>
    </message>
    <message>
        <source>Tilt with the ground</source>
        <translation>地面に合わせて傾ける</translation>
    </message>
    <message>
        <source>Draping sets roll too, so that one side of a road is not buried in a hillside.</source>
        <translation>道路の片側が斜面に埋まらないよう、ロールも設定します。</translation>
    </message>
    <message>
        <source>Points were added where the bank changes.</source>
        <translation>バンクが変化する場所にポイントを追加しました。</translation>
    </message>
    <message>
        <source>Some bends change between points, so the bank would fit better with points added.</source>
        <translation>ポイントの間で曲がり方が変わる場所があるため、ポイントを追加するとバンクがより合います。</translation>
    </message>
    <message>
        <source>line {0} is taken as a header, not a point: {1}</source>
        <translation>{0} 行目はポイントではなくヘッダーとして扱います: {1}</translation>
    </message>
    <message>
        <source>spline {0} is {1:.2f} m long, but its table says {2:.2f} m: the entries are too sparse to give the curve back</source>
        <translation>スプライン {0} の長さは {1:.2f} m ですが、テーブルでは {2:.2f} m です: エントリが少なすぎてカーブを復元できません</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>サーキット</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>コースター</translation>
    </message>
    <message>
        <source>Minecart</source>
        <translation>トロッコ</translation>
    </message>
    <message>
        <source>This document is 2D, so the curves were laid flat.</source>
        <translation>このドキュメントは 2D のため、カーブを平らにしました。</translation>
    </message>
    <message>
        <source>“%1” has that id already.</source>
        <translation>その ID は「%1」が使用しています。</translation>
    </message>
    <message>
        <source>bounds are written only beside a .btable</source>
        <translation>境界は .btable の横にのみ書き出されます</translation>
    </message>
    <message>
        <source>this format holds no table, so the table&apos;s density has no effect</source>
        <translation>この形式はテーブルを含まないため、テーブルの密度は影響しません</translation>
    </message>
    <message>
        <source>The table would have more entries than the limit of {0}. Use fewer samples, or a larger interval.</source>
        <translation>テーブルのエントリ数が上限の {0} を超えます。サンプル数を減らすか、間隔を大きくしてください。</translation>
    </message>
    <message>
        <source>Nothing can be built: {0}.</source>
        <translation>何も生成できません: {0}。</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>大きすぎます</translation>
    </message>
    <message>
        <source>the spline is too long to follow so closely; raise the tolerance, or split it</source>
        <translation>スプラインが長すぎて、この精度ではたどれません。許容誤差を大きくするか、分割してください</translation>
    </message>
    <message>
        <source>Wheel: falloff, now %1</source>
        <translation>ホイール: 減衰範囲 (現在 %1)</translation>
    </message>
    <message>
        <source>the document is now version 2, which has its own use for these keys, so yours were moved under &quot;user&quot;: {0}</source>
        <translation>ドキュメントはバージョン 2 になりました。次のキーはこのバージョンが使うため、独自のキーは &quot;user&quot; の下へ移しました: {0}</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>%1 が別のプログラムで変更されたため、再読み込みしました。</translation>
    </message>
    <message>
        <source>Select some points, or a whole spline, first.</source>
        <translation>先にポイントかスプライン全体を選択してください。</translation>
    </message>
    <message>
        <source>The spline is so far from the origin that the GPU&apos;s numbers are up to {0:.2f} m out. Move it nearer.</source>
        <translation>スプラインが原点から遠すぎるため、GPU の数値が最大 {0:.2f} m ずれます。原点に近づけてください。</translation>
    </message>
    <message>
        <source>The table sent to the GPU has too few samples, and cuts the curve by {0:.3f} m here.</source>
        <translation>GPU に送るテーブルのサンプルが少なすぎ、ここでカーブを {0:.3f} m ショートカットしています。</translation>
    </message>
    <message>
        <source>Bake to within {0} m</source>
        <translation>誤差 {0} m 以内でベイク</translation>
    </message>
    <message>
        <source>Some points were held back, since a bend would have become tighter.</source>
        <translation>曲がりがきつくなるため、一部のポイントの移動を抑えました。</translation>
    </message>
    <message>
        <source>over %1 m</source>
        <translation>%1 m 超</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>このパネルを閉じる</translation>
    </message>
    <message>
        <source>Include each spline&apos;s &amp;table</source>
        <translation>各スプラインのテーブルを含める(&amp;T)</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for your own code to read. Blender 4.3 to 5.0 cannot import them unless the engine is Blender.</source>
        <translation>独自のコードで読み取るための等間隔のフレームです。エンジンに Blender を選ばないと、Blender 4.3～5.0 ではインポートできません。</translation>
    </message>
    <message>
        <source>Any: +Y up, in pixels</source>
        <translation>汎用: +Y が上、ピクセル単位</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>How the rows are sorted into separate splines.</source>
        <translation>行を別々のスプラインに分ける方法です。</translation>
    </message>
    <message>
        <source>All rows are one spline</source>
        <translation>すべての行で 1 本のスプライン</translation>
    </message>
    <message>
        <source>At blank lines</source>
        <translation>空行で分割</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 で分割</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>UTF-8, or as the file says</source>
        <translation>UTF-8、またはファイルの指定</translation>
    </message>
    <message>
        <source>Choose another if letters in names are lost.</source>
        <translation>名前の文字が失われる場合は、別のものを選んでください。</translation>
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
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Read the last imported file again, with other columns, splitting, scale, up axis, origin or encoding.</source>
        <translation>最後にインポートしたファイルを、列、分割、スケール、上方向の軸、原点、文字コードを変えて読み直します。</translation>
    </message>
    <message>
        <source>To choose the columns, splitting, scale, up axis, origin or encoding: File &gt; Import Settings (%1)</source>
        <translation>列、分割、スケール、上方向の軸、原点、文字コードを選ぶには: ファイル &gt; インポート設定 (%1)</translation>
    </message>
    <message>
        <source>choose the coordinates, as in {0}={1}</source>
        <translation>{0}={1} のように座標を選んでください</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>{0} 行目</translation>
    </message>
    <message>
        <source>there is no column {0} to split by; give a heading, a number from 1 to {1}, or the word blank</source>
        <translation>分割に使う列 {0} がありません。見出し、1 から {1} までの番号、または blank を指定してください</translation>
    </message>
    <message>
        <source>use --split-by={0} to keep them apart</source>
        <translation>分けるには --split-by={0} を使ってください</translation>
    </message>
    <message>
        <source>column {0} seems to tell {1} curves apart, but they are joined into one</source>
        <translation>列 {0} は {1} 本のカーブを区別しているようですが、1 本につながっています</translation>
    </message>
    <message>
        <source>blank lines, as before line {0}, seem to part several curves, but they are joined into one</source>
        <translation>{0} 行目の前などの空行が複数のカーブを区切っているようですが、1 本につながっています</translation>
    </message>
    <message>
        <source>name the file&apos;s encoding, as in --encoding={0}</source>
        <translation>--encoding={0} のようにファイルの文字コードを指定してください</translation>
    </message>
    <message>
        <source>the encoding {0} is unknown</source>
        <translation>文字コード {0} は不明です</translation>
    </message>
    <message>
        <source>the text is not {0}, though it says so</source>
        <translation>テキストは {0} と宣言されていますが、実際には異なります</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16 or UTF-32 without a byte order mark. In that case, {0}</source>
        <translation>これはテキストファイルではないか、BOM のない UTF-16 または UTF-32 です。後者の場合は、{0}</translation>
    </message>
    <message>
        <source>a letter is lost here and wherever else the text is not valid {0}</source>
        <translation>ここと、ほかの {0} として正しくない箇所で文字が失われます</translation>
    </message>
    <message>
        <source>its byte order mark outranks --encoding, so type the letter again</source>
        <translation>BOM は --encoding より優先されるため、その文字を入力し直してください</translation>
    </message>
    <message>
        <source>mesh: {0} triangles</source>
        <translation>メッシュ: 三角形 {0} 個</translation>
    </message>
    <message>
        <source>{0} splines</source>
        <translation>スプライン {0} 本</translation>
    </message>
    <message>
        <source>curve: 1 point</source>
        <translation>カーブ: ポイント 1 個</translation>
    </message>
    <message>
        <source>curve: {0} points</source>
        <translation>カーブ: ポイント {0} 個</translation>
    </message>
    <message>
        <source>table: 1 entry</source>
        <translation>テーブル: エントリ 1 個</translation>
    </message>
    <message>
        <source>table: {0} entries</source>
        <translation>テーブル: エントリ {0} 個</translation>
    </message>
    <message>
        <source>ride: {0} keys</source>
        <translation>走行: キーフレーム {0} 個</translation>
    </message>
    <message>
        <source>{0} px</source>
        <translation>{0} px</translation>
    </message>
    <message>
        <source>Meshes, copies and the editable document, in one file.</source>
        <translation>メッシュ、コピー、編集可能なドキュメントを 1 つのファイルに収めます。</translation>
    </message>
    <message>
        <source>Point list as JSON</source>
        <translation>JSON のポイントリスト</translation>
    </message>
    <message>
        <source>the times of an animation are out of order</source>
        <translation>アニメーションの時刻が順に並んでいません</translation>
    </message>
    <message>
        <source>moving nodes are nested deeper than the limit of {0}</source>
        <translation>動くノードの入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>a camera has a path only if keys move it or its parents, so bake its animation first</source>
        <translation>カメラにパスがあるのは、キーがカメラかその親を動かす場合だけです。先にアニメーションをベイクしてください</translation>
    </message>
    <message>
        <source>the followers of {0} bank in different ways, so it takes the first one&apos;s bank</source>
        <translation>{0} のフォロワーはバンクの付け方が互いに異なるため、最初のフォロワーのバンクを使います</translation>
    </message>
    <message>
        <source>{0} turns straight back or runs straight up, where Godot&apos;s bank is a matter of chance, so check its rolls</source>
        <translation>{0} には真後ろへ折り返す箇所か垂直な箇所があり、そこでは Godot のバンクが定まりません。ロールを確認してください</translation>
    </message>
    <message>
        <source>it names no importer</source>
        <translation>インポーターが指定されていません</translation>
    </message>
    <message>
        <source>{0} is left as it is, so Godot may show more error than is reported here; delete it and export again. It cannot be read: {1}</source>
        <translation>{0} は変更していないため、Godot での誤差がここでの報告より大きくなることがあります。削除してからもう一度エクスポートしてください。読み取れない理由: {1}</translation>
    </message>
    <message>
        <source>{0} keeps your own {1}={2}, where Batten would set {3}</source>
        <translation>{0} では独自の設定 {1}={2} を残します。Batten の設定値は {3} です</translation>
    </message>
    <message>
        <source>rows that repeat the point before them are merged into it ({0})</source>
        <translation>直前のポイントと同じ行は、そのポイントに統合します ({0})</translation>
    </message>
    <message>
        <source>{0} has no coordinates, so it is left out</source>
        <translation>{0}には座標がないため、除外します</translation>
    </message>
    <message>
        <source>{0} and later rows have no coordinates, so they are left out ({1})</source>
        <translation>{0}と以降のいくつかの行には座標がないため、除外します ({1})</translation>
    </message>
    <message>
        <source>the numbers look like eastings, northings and heights, but y is taken as up, so the curves lie on their side</source>
        <translation>数値は東距、北距、標高のようですが、y を上としているため、カーブが横倒しになっています</translation>
    </message>
    <message>
        <source>use {0}</source>
        <translation>{0} を使ってください</translation>
    </message>
    <message>
        <source>the curves are {0} km from the origin, where engines lose precision</source>
        <translation>カーブが原点から {0} km 離れているため、エンジンで精度が落ちます</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--origin=auto</comment>
        <translation>{0} を使ってください</translation>
    </message>
    <message>
        <source>other arrays</source>
        <translation>その他の配列</translation>
    </message>
    <message>
        <source>entries before an array&apos;s first point</source>
        <translation>配列の最初のポイントより前の要素</translation>
    </message>
    <message>
        <source>only the positions of the points are read</source>
        <translation>ポイントの位置だけを読み込みます</translation>
    </message>
    <message>
        <source>As JSON, Batten reads its own documents and tables, and arrays of points with two or three coordinates each, such as [[0, 0, 0], [10, 0, 5]]</source>
        <translation>Batten が JSON として読むのは、自身のドキュメントとテーブル、および [[0, 0, 0], [10, 0, 5]] のような 2 つか 3 つの座標を持つポイントの配列です</translation>
    </message>
    <message>
        <source>each point of this array needs the same two or three numbers</source>
        <translation>この配列のポイントは、すべて 2 つ、またはすべて 3 つの数値が必要です</translation>
    </message>
    <message>
        <source>{0}. The cause may be at {1}</source>
        <translation>{0}。考えられる原因: {1}</translation>
    </message>
    <message>
        <source>Godot cannot hold so long a ride at {0} frames a second; set its animation&apos;s FPS to {1} or less</source>
        <translation>Godot はこれほど長い走行を毎秒 {0} フレームでは保持できません。アニメーションの FPS を {1} 以下にしてください</translation>
    </message>
    <message>
        <source>Godot takes {0} keys a second, which leaves the ride of spline {1} up to {2} off; round its corners or lower the speed</source>
        <translation>Godot は毎秒 {0} 個のキーフレームを取るため、スプライン {1} の走行が最大 {2} ずれます。角を丸めるか、速度を下げてください</translation>
    </message>
    <message>
        <source>nothing is built along spline {0} and its table is left out, so other programs will find only an empty node</source>
        <translation>スプライン {0} に沿って何も生成されておらず、テーブルも含めないため、他のプログラムでは空のノードになります</translation>
    </message>
    <message>
        <source>there are {0} materials, and Godot reads only the first {1} of an OBJ; export a .glb instead</source>
        <translation>マテリアルが {0} 個ありますが、Godot は OBJ の最初の {1} 個しか読み込みません。代わりに .glb をエクスポートしてください</translation>
    </message>
    <message>
        <source>{0} (one of {1} such warnings)</source>
        <translation>{0} (同様の警告 {1} 件のうちの 1 件)</translation>
    </message>
    <message>
        <source>the table is left out, so its density has no effect</source>
        <translation>テーブルを含めないため、その密度は影響しません</translation>
    </message>
    <message>
        <source>a style sheet in another file is not applied</source>
        <translation>別のファイルにあるスタイルシートは適用しません</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken at a font size of 16, whatever the styles say</source>
        <translation>{0} 行目: {1} は、スタイルにかかわらずフォントサイズ 16 として扱います</translation>
    </message>
    <message>
        <source>foreign objects</source>
        <translation>外部オブジェクト</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken as fill-box, so the shape may be misplaced by the width of its stroke</source>
        <translation>{0} 行目: {1} を fill-box として扱うため、図形が線幅の分だけずれることがあります</translation>
    </message>
    <message>
        <source>line {0}: the style {1} is not understood, so it is not applied</source>
        <translation>{0} 行目: スタイル {1} を解釈できないため、適用しません</translation>
    </message>
    <message>
        <source>Unity resizes and compresses a texture by default, which spoils a table; add the Unity Table Importer (batten kit unity), which turns that off</source>
        <translation>Unity は既定でテクスチャを縮小・圧縮するため、テーブルが壊れます。これを無効にする Unity テーブルインポーター（batten kit unity）を追加してください</translation>
    </message>
    <message>
        <source>spline {0} is up to {1:.3f} m from its table, and its bank may differ too: some segments have too few entries to be found again. A .btable or .json table keeps the points themselves</source>
        <translation>スプライン {0} はテーブルから最大 {1:.3f} m ずれており、バンクも異なる可能性があります: エントリが少なすぎて復元できないセグメントがあります。.btable または .json のテーブルはポイント自体を保持します</translation>
    </message>
    <message>
        <source>spline {0} is so far from the origin that 32-bit floats round it by up to {1}; recentre it, as --origin=auto does</source>
        <translation>スプライン {0} は原点から遠いため、32 ビット浮動小数点数では最大 {1} の丸め誤差が出ます。--origin=auto などで中心を合わせ直してください</translation>
    </message>
    <message>
        <source>Whole turns of roll are kept.</source>
        <translation>ロールの1回転分はそのまま残ります。</translation>
    </message>
    <message>
        <source>this far from the origin, a program that works in 32-bit floats shows it about {0} off; recentre it, as --origin=auto does</source>
        <translation>原点からこれほど遠いと、32 ビット浮動小数点数を使うプログラムでは約 {0} ずれて表示されます。--origin=auto などで中心を合わせ直してください</translation>
    </message>
    <message>
        <source>set Splitting to keep them apart</source>
        <translation>分けるには「分割」を設定してください</translation>
    </message>
    <message>
        <source>The parts of “%1” have been edited, so they stay. Delete them in the list if you mean to.</source>
        <translation>「%1」のパーツは編集されているため残します。不要ならリストで削除してください。</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 channel keys and markers.</source>
        <translation>変更されていません: ドキュメントに入るチャンネルキーとマーカーは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>変更されていません: %1。</translation>
    </message>
    <message>
        <source>Delete the selected points, splines, marker, key or range.</source>
        <translation>選択したポイント、スプライン、マーカー、キー、範囲を削除します。</translation>
    </message>
    <message>
        <source>Shift: change only the distance or only the value   ·   Esc: cancel</source>
        <translation>Shift: 距離か値の一方だけを変更   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: move it   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>ドラッグ: 移動   ·   ダブルクリック: 編集   ·   クリックして Delete: 削除</translation>
    </message>
    <message>
        <source>Click the line, or double-click: add a key   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>線をクリック、またはダブルクリック: キーを追加   ·   ホイール: ズーム   ·   ドラッグ: パン</translation>
    </message>
    <message>
        <source>Double-click: add a marker</source>
        <translation>ダブルクリック: マーカーを追加</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Other columns to read, as numbers along the spline or as its roll.</source>
        <translation>スプラインに沿った数値やロールとして読み込むその他の列です。</translation>
    </message>
    <message>
        <source>Columns read: %1</source>
        <translation>読み込む列: %1</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>読み込まない</translation>
    </message>
    <message>
        <source>As “%1”</source>
        <translation>「%1」として</translation>
    </message>
    <message>
        <source>As the Left Width</source>
        <translation>左の幅として</translation>
    </message>
    <message>
        <source>As the Right Width</source>
        <translation>右の幅として</translation>
    </message>
    <message>
        <source>As the Points&apos; Roll</source>
        <translation>ポイントのロールとして</translation>
    </message>
    <message>
        <source>Make Strai&amp;ght</source>
        <translation>直線にする(&amp;G)</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points a straight line.</source>
        <translation>選択したポイントの間を直線にします。</translation>
    </message>
    <message>
        <source>Make Ar&amp;c…</source>
        <translation>円弧にする(&amp;C)…</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points an arc of a circle.</source>
        <translation>選択したポイントの間を円弧にします。</translation>
    </message>
    <message>
        <source>Start and stop by distance</source>
        <translation>開始と終了を距離で指定</translation>
    </message>
    <message>
        <source>Add a named spot, such as a checkpoint, where the cursor is on a curve.</source>
        <translation>チェックポイントなどの名前付きの地点を、カーブ上のカーソル位置に追加します。</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>ここにマーカーを追加</translation>
    </message>
    <message>
        <source>Channel &amp;Key</source>
        <translation>チャンネルのキー(&amp;K)</translation>
    </message>
    <message>
        <source>Give the chosen channel a value where the cursor is on the curve.</source>
        <translation>カーブ上のカーソル位置で、選んだチャンネルに値を設定します。</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>ここにキーを追加</translation>
    </message>
    <message>
        <source>Delete Channel</source>
        <translation>チャンネルを削除</translation>
    </message>
    <message>
        <source>Delete the channel chosen in the Places panel.</source>
        <translation>位置パネルで選んだチャンネルを削除します。</translation>
    </message>
    <message>
        <source>Markers and Keys</source>
        <translation>マーカーとキー</translation>
    </message>
    <message>
        <source>Show markers and the chosen channel&apos;s keys on the curve.</source>
        <translation>マーカーと、選んだチャンネルのキーをカーブ上に表示します。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>チャンネル(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New Channel</source>
        <translation>新しいチャンネル(&amp;N)</translation>
    </message>
    <message>
        <source>Add a number that changes along the spline, under a name of your own.</source>
        <translation>スプラインに沿って変化する数値を、任意の名前で追加します。</translation>
    </message>
    <message>
        <source>how fast to travel</source>
        <translation>移動の速さ</translation>
    </message>
    <message>
        <source>from the curve to the left edge</source>
        <translation>カーブから左端まで</translation>
    </message>
    <message>
        <source>from the curve to the right edge</source>
        <translation>カーブから右端まで</translation>
    </message>
    <message>
        <source>a camera&apos;s field of view</source>
        <translation>カメラの視野角</translation>
    </message>
    <message>
        <source>Click the curve where it should go.</source>
        <translation>置きたい場所でカーブをクリックしてください。</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>キーを追加</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>マーカーを追加</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>チャンネルを追加</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>マーカーの名前を変更</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Set Marker Value</source>
        <translation>マーカーの値を設定</translation>
    </message>
    <message>
        <source>text or JSON</source>
        <translation>テキストか JSON</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>キーの値を設定</translation>
    </message>
    <message>
        <source>Range of “%1”</source>
        <translation>「%1」の範囲</translation>
    </message>
    <message>
        <source>Key of “%1”</source>
        <translation>「%1」のキー</translation>
    </message>
    <message>
        <source>Marker “%1”</source>
        <translation>マーカー「%1」</translation>
    </message>
    <message>
        <source>%1 was not changed: “%2” is not a finite number.</source>
        <translation>%1は変更されませんでした。「%2」は有限の数ではありません。</translation>
    </message>
    <message>
        <source>Along the curve, from its start.</source>
        <translation>始点からカーブに沿って測ります。</translation>
    </message>
    <message>
        <source>Move Range</source>
        <translation>範囲を移動</translation>
    </message>
    <message>
        <source>Set Distance</source>
        <translation>距離を設定</translation>
    </message>
    <message>
        <source>%1 stops at the end of the curve, which is %2 m long.</source>
        <translation>%1はカーブの端で止まります。カーブの長さは %2 m です。</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1は変更されませんでした。%2</translation>
    </message>
    <message>
        <source>Delete Range</source>
        <translation>範囲を削除</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>マーカーを削除</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>キーを移動</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>マーカーを移動</translation>
    </message>
    <message>
        <source>Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>カーブに沿ってドラッグ   ·   Ctrl: スナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Erase Range</source>
        <translation>範囲を消去</translation>
    </message>
    <message>
        <source>Paint Range</source>
        <translation>範囲をペイント</translation>
    </message>
    <message>
        <source>Click the curve: add it there   ·   Enter: add it at the dot   ·   Esc: cancel</source>
        <translation>カーブをクリック: そこに追加   ·   Enter: 点の位置に追加   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Click, then Delete: remove the range</source>
        <translation>ドラッグ: カーブに沿って移動   ·   クリックして Delete: 範囲を削除</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>ドラッグ: カーブに沿って移動   ·   ダブルクリック: 編集   ·   クリックして Delete: 削除</translation>
    </message>
    <message>
        <source>Drag along the curve: build the part there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこにパーツを生成   ·   Shift+ドラッグ: 消去   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>Drag along the curve: erase the part there   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこのパーツを消去   ·   Shift+ドラッグ: ペイント   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>+ Channel</source>
        <translation>+ チャンネル</translation>
    </message>
    <message>
        <source>A number that changes along the spline, such as a speed limit.</source>
        <translation>制限速度など、スプラインに沿って変化する数値です。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Your game reads the channel by this name.</source>
        <translation>ゲームはこの名前でチャンネルを読み取ります。</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>How the value gets from one key to the next. Step holds it, as a speed limit does.</source>
        <translation>キーから次のキーへの値の変わり方です。ステップは、制限速度のように値を保ちます。</translation>
    </message>
    <message>
        <source>Colour the curve</source>
        <translation>カーブを色分け</translation>
    </message>
    <message>
        <source>From blue at the channel&apos;s lowest value to red at its highest.</source>
        <translation>チャンネルの最小値が青、最大値が赤になります。</translation>
    </message>
    <message>
        <source>+ Key</source>
        <translation>+ キー</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>+ Marker</source>
        <translation>+ マーカー</translation>
    </message>
    <message>
        <source>A named spot on the spline, such as a checkpoint.</source>
        <translation>チェックポイントなど、スプライン上の名前付きの地点です。</translation>
    </message>
    <message>
        <source>The channel was not renamed: this spline already has one named “%1”.</source>
        <translation>チャンネルの名前は変更されませんでした。このスプラインには「%1」がすでにあります。</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>チャンネルの名前を変更</translation>
    </message>
    <message>
        <source>Drag along the curve to build the part only there.</source>
        <translation>カーブに沿ってドラッグすると、そこだけにパーツを生成します。</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the part out there.</source>
        <translation>カーブに沿ってドラッグすると、そこにはパーツを生成しません。</translation>
    </message>
    <message>
        <source>Build Along the Whole Spline</source>
        <translation>スプライン全体に生成</translation>
    </message>
    <message>
        <source>Build the part along the whole spline again.</source>
        <translation>パーツを再びスプライン全体に生成します。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Whole Spline</source>
        <translation>スプライン全体</translation>
    </message>
    <message>
        <source>Drag along the curve. Esc ends.</source>
        <translation>カーブに沿ってドラッグ。Esc で終了します。</translation>
    </message>
    <message>
        <source>Built along the whole spline.</source>
        <translation>スプライン全体に生成されます。</translation>
    </message>
    <message>
        <source>Built nowhere. Paint a range.</source>
        <translation>生成する範囲がありません。ペイントしてください。</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>フェア</translation>
    </message>
    <message>
        <source>Fair spreads each bend evenly, as a strip of wood does. Uniform is how engines do it, and Bounded is Uniform without doubling back.</source>
        <translation>フェアは木の薄板のように曲がりを均等に分散します。均一はエンジンと同じ方式で、制限付きは折り返しのない均一です。</translation>
    </message>
    <message>
        <source>there is no column {0} to read as a channel; the columns of numbers are {1}</source>
        <translation>チャンネルとして読み込む列 {0} がありません。数値の列は {1} です</translation>
    </message>
    <message>
        <source>two channels are named &quot;{0}&quot;</source>
        <translation>&quot;{0}&quot; という名前のチャンネルが 2 つあります</translation>
    </message>
    <message>
        <source>channel {0}: {1}</source>
        <translation>チャンネル {0}: {1}</translation>
    </message>
    <message>
        <source>this format holds no channels or markers; bake a table for them</source>
        <translation>この形式はチャンネルとマーカーを保持できません。必要ならテーブルをベイクしてください</translation>
    </message>
    <message>
        <source>marker {0} is {1} from its path, so it goes to the nearest spot</source>
        <translation>マーカー {0} はパスから {1} 離れているため、最も近い位置に置かれます</translation>
    </message>
    <message>
        <source>a value is nested deeper than the limit of {0}</source>
        <translation>値の入れ子が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the column for the channel {0} has no values</source>
        <translation>チャンネル {0} の列に値がありません</translation>
    </message>
    <message>
        <source>there are {0} channel keys and markers, over the limit of {1}</source>
        <translation>チャンネルキーとマーカーが {0} 個あり、上限の {1} を超えています</translation>
    </message>
    <message>
        <source>this file has no columns, so none is read as a channel</source>
        <translation>このファイルには列がないため、チャンネルは読み込まれません</translation>
    </message>
    <message>
        <source>FBX holds no channels and no values of markers; export a .glb for them</source>
        <translation>FBX はチャンネルとマーカーの値を保持できません。必要なら .glb をエクスポートしてください</translation>
    </message>
    <message>
        <source>{0} is at {1}, off a curve whose distances run from 0 to {2}</source>
        <translation>{0} は {1} の位置にあり、距離が 0 から {2} までのカーブの範囲外です</translation>
    </message>
    <message>
        <source>{0}: the place {1} is off the curve, whose places run from 0 to {2}</source>
        <translation>{0}: 位置 {1} はカーブの外です。位置は 0 から {2} までです</translation>
    </message>
    <message>
        <source>channel &quot;{0}&quot;</source>
        <translation>チャンネル &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>a channel needs a name</source>
        <translation>チャンネルには名前が必要です</translation>
    </message>
    <message>
        <source>{0} needs at least one key</source>
        <translation>{0} にはキーが 1 つ以上必要です</translation>
    </message>
    <message>
        <source>{0}: a value is not finite, or is beyond the limit of 1e9</source>
        <translation>{0}: 値が有限でないか、上限 1e9 を超えています</translation>
    </message>
    <message>
        <source>marker &quot;{0}&quot;</source>
        <translation>マーカー &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>part &quot;{0}&quot;</source>
        <translation>パーツ &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>{0}: the range from {1} to {2} runs backwards, which only a closed spline allows</source>
        <translation>{0}: {1} から {2} の範囲は逆向きです。これは閉じたスプラインでのみ可能です</translation>
    </message>
    <message>
        <source>Points that had your own keys are gone, and the keys with them: {0}.</source>
        <translation>独自のキーを持つポイントがなくなり、キーも失われました: {0}。</translation>
    </message>
    <message>
        <source>select two or more neighbouring points first</source>
        <translation>先に隣り合うポイントを 2 つ以上選択してください</translation>
    </message>
    <message>
        <source>the stretch ends where it starts; select fewer points</source>
        <translation>区間の始点と終点が同じです。選択するポイントを減らしてください</translation>
    </message>
    <message>
        <source>Ranges: %1    Length: %2 m</source>
        <translation>範囲: %1    長さ: %2 m</translation>
    </message>
    <message>
        <source>a point of a channel is incomplete</source>
        <translation>チャンネルのポイントが不完全です</translation>
    </message>
    <message>
        <source>Ma&amp;rker</source>
        <translation>マーカー(&amp;R)</translation>
    </message>
    <message>
        <source>For your game: text, a number or any JSON.</source>
        <translation>ゲーム用の値です。テキスト、数値、任意の JSON を使えます。</translation>
    </message>
    <message>
        <source>This replaces the points of the splines that came from %1, with any changes made to them since. Their parts, channels and markers are kept.</source>
        <translation>%1 から読み込んだスプラインのポイントを置き換えます。その後に加えた変更も失われます。パーツ、チャンネル、マーカーは残ります。</translation>
    </message>
    <message>
        <source>x looks like a northing and y like an easting, which would mirror the curves</source>
        <translation>x は北距、y は東距のようです。このままではカーブが鏡像になります</translation>
    </message>
    <message>
        <source>swap the columns X and Y</source>
        <translation>X と Y の列を入れ替えてください</translation>
    </message>
    <message>
        <source>choose the file&apos;s Text encoding in the import settings</source>
        <translation>インポート設定でファイルのテキストエンコーディングを選んでください</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no longer in the file, and is gone with all that lay along it. Undo brings it back.</source>
        <translation>&quot;{0}&quot; はファイルにないため、それに沿ったものごと削除されました。元に戻すで復元できます。</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of a channel</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Drag along the curve: build it there   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこに生成   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>Show the gallery of roads, rails, bridges and more</source>
        <translation>道路、線路、橋などのギャラリーを表示</translation>
    </message>
    <message>
        <source>Where a preset goes</source>
        <translation>プリセットを置く場所</translation>
    </message>
    <message>
        <source>On the whole spline</source>
        <translation>スプライン全体に</translation>
    </message>
    <message>
        <source>Between selected points</source>
        <translation>選択した点の間に</translation>
    </message>
    <message>
        <source>Where I paint it</source>
        <translation>ペイントした所に</translation>
    </message>
    <message>
        <source>Select the points at both ends of the stretch first.</source>
        <translation>先に区間の両端の点を選択してください。</translation>
    </message>
    <message>
        <source>“%1” stands only outside bends that are tighter than %2 m, and there is none yet.</source>
        <translation>「%1」は半径 %2 m より急なカーブの外側にだけ置かれますが、該当する所がまだありません。</translation>
    </message>
    <message>
        <source>Profile from an SVG</source>
        <translation>SVG から断面を作成</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>図面 (*.svg)</translation>
    </message>
    <message>
        <source>Width in metres:</source>
        <translation>幅 (メートル):</translation>
    </message>
    <message>
        <source>Draw the outline as another closed spline first.</source>
        <translation>先に輪郭を別の閉じたスプラインとして描いてください。</translation>
    </message>
    <message>
        <source>Profile from a Spline</source>
        <translation>スプラインから断面を作成</translation>
    </message>
    <message>
        <source>Outline:</source>
        <translation>輪郭:</translation>
    </message>
    <message>
        <source>Profile from an S&amp;VG…</source>
        <translation>SVG から断面を作成(&amp;V)…</translation>
    </message>
    <message>
        <source>Use the largest outline of a drawing. Those inside it become holes.</source>
        <translation>図面の最大の輪郭を使います。その内側の輪郭は穴になります。</translation>
    </message>
    <message>
        <source>Profile from a &amp;Closed Spline…</source>
        <translation>閉じたスプラインから断面を作成(&amp;C)…</translation>
    </message>
    <message>
        <source>Use another spline as the outline. Those inside it become holes.</source>
        <translation>別のスプラインを輪郭に使います。その内側のスプラインは穴になります。</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>アスファルト</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>砂利</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>敷石</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石積み</translation>
    </message>
    <message>
        <source>Galvanised steel</source>
        <translation>亜鉛めっき鋼</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>輪郭が何も囲んでいません</translation>
    </message>
    <message>
        <source>the outline needs over {0} points; simplify it first</source>
        <translation>輪郭に {0} 個を超える点が必要です。先に単純化してください</translation>
    </message>
    <message>
        <source>the file has no outline</source>
        <translation>ファイルに輪郭がありません</translation>
    </message>
    <message>
        <source>curves left out, as they are not holes in the largest outline: {0}</source>
        <translation>最大の輪郭の穴ではないため除外したカーブ: {0}</translation>
    </message>
    <message>
        <source>a name or null for each edge of the profile, and no more</source>
        <translation>断面の各辺につき名前または null を 1 つまで</translation>
    </message>
    <message>
        <source>the metres on and off, such as [3, 9]</source>
        <translation>線と空白のメートル数 (例: [3, 9])</translation>
    </message>
    <message>
        <source>a name that no other material has</source>
        <translation>他のマテリアルと重複しない名前</translation>
    </message>
    <message>
        <source>it hangs between &quot;{0}&quot;, but no copies of that name are placed</source>
        <translation>&quot;{0}&quot; の間に張る設定ですが、その名前のコピーは配置されていません</translation>
    </message>
    <message>
        <source>copies with no reference mesh below or above them: {0}</source>
        <translation>上下に参照メッシュがないコピー: {0}</translation>
    </message>
    <message>
        <source>nothing is built between the edges, because the spline has no width</source>
        <translation>スプラインに幅がないため、両端の間には何も作られません</translation>
    </message>
    <message>
        <source>the document has no material named &quot;{0}&quot;</source>
        <translation>ドキュメントに「{0}」というマテリアルがありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; takes the place of &quot;{1}&quot;.</source>
        <translation>「{1}」を「{0}」に置き換えました。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has been edited, so its parts stay. Delete them if they are in the way.</source>
        <translation>「{0}」は編集されているため、パーツを残しました。邪魔なら削除してください。</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>郊外の道路</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>外側線</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中央線</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>縁石</translation>
    </message>
    <message>
        <source>Pavements</source>
        <translation>歩道</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街路</translation>
    </message>
    <message>
        <source>Dual carriageway</source>
        <translation>分離帯付き道路</translation>
    </message>
    <message>
        <source>Left lane line</source>
        <translation>左の車線境界線</translation>
    </message>
    <message>
        <source>Right lane line</source>
        <translation>右の車線境界線</translation>
    </message>
    <message>
        <source>Left inner line</source>
        <translation>左の内側線</translation>
    </message>
    <message>
        <source>Right inner line</source>
        <translation>右の内側線</translation>
    </message>
    <message>
        <source>Central barrier</source>
        <translation>中央分離壁</translation>
    </message>
    <message>
        <source>Dirt track</source>
        <translation>未舗装路</translation>
    </message>
    <message>
        <source>Grass strip</source>
        <translation>中央の草地</translation>
    </message>
    <message>
        <source>Verges</source>
        <translation>路側の草地</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>サーキット</translation>
    </message>
    <message>
        <source>Inner kerbs</source>
        <translation>内側の縁石</translation>
    </message>
    <message>
        <source>Outer kerbs</source>
        <translation>外側の縁石</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>バラスト</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>横桁</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>支柱</translation>
    </message>
    <message>
        <source>Coaster track</source>
        <translation>コースター</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>主桁</translation>
    </message>
    <message>
        <source>Shingle</source>
        <translation>河原</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>土手</translation>
    </message>
    <message>
        <source>Railing posts</source>
        <translation>高欄の支柱</translation>
    </message>
    <message>
        <source>Piers</source>
        <translation>橋脚</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>橋の床版</translation>
    </message>
    <message>
        <source>Parapets</source>
        <translation>壁高欄</translation>
    </message>
    <message>
        <source>Handrails</source>
        <translation>手すり</translation>
    </message>
    <message>
        <source>Tunnel walls</source>
        <translation>トンネルの壁</translation>
    </message>
    <message>
        <source>Tunnel roof</source>
        <translation>トンネルの天井</translation>
    </message>
    <message>
        <source>Tunnel lights</source>
        <translation>トンネルの照明</translation>
    </message>
    <message>
        <source>Guardrail beam</source>
        <translation>ガードレールのビーム</translation>
    </message>
    <message>
        <source>Guardrail posts</source>
        <translation>ガードレールの支柱</translation>
    </message>
    <message>
        <source>Guardrail ends</source>
        <translation>ガードレールの端部</translation>
    </message>
    <message>
        <source>Fence posts</source>
        <translation>柵の支柱</translation>
    </message>
    <message>
        <source>Middle rail</source>
        <translation>中の横木</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>塀</translation>
    </message>
    <message>
        <source>Coping</source>
        <translation>笠石</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>照明灯</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>街灯</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>電柱</translation>
    </message>
    <message>
        <source>Left wire</source>
        <translation>左の電線</translation>
    </message>
    <message>
        <source>Top wire</source>
        <translation>上の電線</translation>
    </message>
    <message>
        <source>Right wire</source>
        <translation>右の電線</translation>
    </message>
    <message>
        <source>Power line</source>
        <translation>送電線</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>フランジ</translation>
    </message>
    <message>
        <source>Guardrail</source>
        <translation>ガードレール</translation>
    </message>
    <message>
        <source>A part names the material &quot;{0}&quot;, which the document does not have.</source>
        <translation>パーツが指定するマテリアル「{0}」がドキュメントにありません。</translation>
    </message>
    <message>
        <source>Use the part&apos;s own look</source>
        <translation>パーツ独自の外観を使う</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>マテリアルなし</translation>
    </message>
    <message>
        <source>Duplicate the parts chosen in the Build panel.</source>
        <translation>生成パネルで選んだパーツを複製します。</translation>
    </message>
    <message>
        <source>Delete the parts chosen in the Build panel.</source>
        <translation>生成パネルで選んだパーツを削除します。</translation>
    </message>
    <message>
        <source>&amp;Copy Parts</source>
        <translation>パーツをコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the parts chosen in the Build panel, to paste on another spline.</source>
        <translation>生成パネルで選んだパーツを、別のスプラインに貼り付けるためにコピーします。</translation>
    </message>
    <message>
        <source>&amp;Group Parts</source>
        <translation>パーツをグループ化(&amp;G)</translation>
    </message>
    <message>
        <source>List the parts chosen in the Build panel as one row.</source>
        <translation>生成パネルで選んだパーツを1行にまとめます。</translation>
    </message>
    <message>
        <source>Ungroup Par&amp;ts</source>
        <translation>パーツのグループ解除(&amp;T)</translation>
    </message>
    <message>
        <source>Take the parts chosen in the Build panel out of their groups.</source>
        <translation>生成パネルで選んだパーツをグループから外します。</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>グループ名を変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Change them all at once</source>
        <translation>まとめて変更</translation>
    </message>
    <message>
        <source>Duplicate the chosen parts</source>
        <translation>選んだパーツを複製</translation>
    </message>
    <message>
        <source>Delete the chosen parts</source>
        <translation>選んだパーツを削除</translation>
    </message>
    <message>
        <source>Group Parts</source>
        <translation>パーツをグループ化</translation>
    </message>
    <message>
        <source>Ungroup Parts</source>
        <translation>パーツのグループ解除</translation>
    </message>
    <message>
        <source>The parts were copied. Select a spline and paste them.</source>
        <translation>パーツをコピーしました。スプラインを選択して貼り付けてください。</translation>
    </message>
    <message>
        <source>These are the settings of “%1”. A change goes to each chosen part that has the setting.</source>
        <translation>「%1」の設定を表示しています。変更は、その設定を持つ選択中のすべてのパーツに適用されます。</translation>
    </message>
    <message>
        <source>Parts chosen: %1. Choose one, in the list or in the view, to see its settings.</source>
        <translation>選択中のパーツ: %1。リストかビューで1つ選ぶと、その設定が表示されます。</translation>
    </message>
    <message>
        <source>The parts were pasted.</source>
        <translation>パーツを貼り付けました。</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds parts. Select a spline to put them on.</source>
        <translation>貼り付けていません: クリップボードにあるのはパーツです。貼り付け先のスプラインを選択してください。</translation>
    </message>
    <message>
        <source>Paste Parts</source>
        <translation>パーツを貼り付け</translation>
    </message>
    <message>
        <source>Move Edge</source>
        <translation>縁を移動</translation>
    </message>
    <message>
        <source>Drag: move the edge here, as for a lay-by   ·   Select more points for a longer one</source>
        <translation>ドラッグ: 待避所のようにここの縁を移動   ·   長くするには複数のポイントを選択</translation>
    </message>
    <message>
        <source>Drag: move this edge along the whole spline</source>
        <translation>ドラッグ: スプライン全体でこの縁を移動</translation>
    </message>
    <message>
        <source>Mix in…</source>
        <translation>混ぜる…</translation>
    </message>
    <message>
        <source>Add other models. The seed chooses among them, by their weights.</source>
        <translation>他のモデルを追加します。重みに応じてシードが選びます。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>How often it is chosen, against the others</source>
        <translation>他と比べて選ばれる頻度</translation>
    </message>
    <message>
        <source>Take this model out</source>
        <translation>このモデルを外す</translation>
    </message>
    <message>
        <source>Mix in Models</source>
        <translation>モデルを混ぜる</translation>
    </message>
    <message>
        <source>Tiles and shading</source>
        <translation>タイルとシェーディング</translation>
    </message>
    <message>
        <source>Mesh detail</source>
        <translation>メッシュの細かさ</translation>
    </message>
    <message>
        <source>Size and turn</source>
        <translation>サイズと回転</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げ幅</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側</translation>
    </message>
    <message>
        <source>On the curve</source>
        <translation>カーブ上</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左の縁</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>右の縁</translation>
    </message>
    <message>
        <source>Both edges</source>
        <translation>両方の縁</translation>
    </message>
    <message>
        <source>Edges in turn</source>
        <translation>左右交互</translation>
    </message>
    <message>
        <source>Outside of bends</source>
        <translation>曲がりの外側</translation>
    </message>
    <message>
        <source>Inside of bends</source>
        <translation>曲がりの内側</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>縁から縁まで</translation>
    </message>
    <message>
        <source>What it follows. On an edge it moves with the spline&apos;s width, and keeps its size.</source>
        <translation>何に沿うかを決めます。縁の上ではスプラインの幅に合わせて動き、サイズは変わりません。</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>曲がりの半径</translation>
    </message>
    <message>
        <source>Only the bends that are tighter than this get it</source>
        <translation>これより急な曲がりにだけ作られます</translation>
    </message>
    <message>
        <source>Fill Them</source>
        <translation>埋める</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>They are hatched in the profile</source>
        <translation>プロファイルでは斜線で表示されます</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>破線</translation>
    </message>
    <message>
        <source>Length of a dash</source>
        <translation>破線1本の長さ</translation>
    </message>
    <message>
        <source>Gap between dashes</source>
        <translation>破線の間隔</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Hang from</source>
        <translation>吊り元</translation>
    </message>
    <message>
        <source>Makes it a cable from copy to copy of a placement. The offset is where it meets each copy.</source>
        <translation>配置のコピーからコピーへ渡るケーブルにします。オフセットは各コピーとの接点です。</translation>
    </message>
    <message>
        <source>How far it droops, as a share of the span</source>
        <translation>スパンに対するたるみの割合</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>無視する</translation>
    </message>
    <message>
        <source>Stand on it</source>
        <translation>上に立てる</translation>
    </message>
    <message>
        <source>Reach down to it</source>
        <translation>地面まで伸ばす</translation>
    </message>
    <message>
        <source>Reach down to a height</source>
        <translation>指定の高さまで伸ばす</translation>
    </message>
    <message>
        <source>The ground is the reference meshes. Copies that reach down are stretched, as supports.</source>
        <translation>地面とはリファレンスメッシュのことです。下へ伸ばすコピーは支柱として引き伸ばされます。</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>下端の高さ</translation>
    </message>
    <message>
        <source>To the right of the curve, or outward from an edge</source>
        <translation>カーブの右へ、または縁から外側へ</translation>
    </message>
    <message>
        <source>On each point</source>
        <translation>各ポイント上</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>マーカー上</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>両端</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>ピッチ</translation>
    </message>
    <message>
        <source>The length that each copy takes up, where it should overlap the next</source>
        <translation>次のコピーと重ねたいときに、各コピーが占める長さ</translation>
    </message>
    <message>
        <source>Multiplies what is built here: X across, and Y upward.</source>
        <translation>ここに作られるものの倍率です。Xは横方向、Yは上方向です。</translation>
    </message>
    <message>
        <source>Start again from a plain shape of the same size</source>
        <translation>同じサイズの単純な形からやり直す</translation>
    </message>
    <message>
        <source>Drag: scale what is built here, from side to side</source>
        <translation>ドラッグ: ここに作られるものを横方向にスケール</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>A shared material looks the same on every part that has it, and is exported once</source>
        <translation>共有マテリアルはどのパーツでも同じ外観になり、一度だけ書き出されます</translation>
    </message>
    <message>
        <source>Rename the material</source>
        <translation>マテリアルの名前を変更します</translation>
    </message>
    <message>
        <source>Delete the material; its parts keep its look</source>
        <translation>マテリアルを削除します。パーツの外観は保たれます</translation>
    </message>
    <message>
        <source>Own look</source>
        <translation>独自の外観</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>モデルのもの</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>名前を付けて共有…</translation>
    </message>
    <message>
        <source>Share as</source>
        <translation>名前を付けて共有</translation>
    </message>
    <message>
        <source>Rename Material</source>
        <translation>マテリアルの名前を変更</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>マテリアルを削除</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法線マップ</translation>
    </message>
    <message>
        <source>Green is up, as in OpenGL and glTF</source>
        <translation>OpenGL や glTF と同じく、緑が上です</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>粗さマップ</translation>
    </message>
    <message>
        <source>A grey image: black is smooth</source>
        <translation>グレースケール画像。黒が滑らかです</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>遮蔽マップ</translation>
    </message>
    <message>
        <source>A grey image: black is in shade</source>
        <translation>グレースケール画像。黒が陰になります</translation>
    </message>
    <message>
        <source>Colour by channel</source>
        <translation>チャンネルで着色</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Sets the vertex colours along the spline. Add channels in the Places panel.</source>
        <translation>スプラインに沿って頂点カラーを設定します。チャンネルは「位置」パネルで追加します。</translation>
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
        <translation>下限の色</translation>
    </message>
    <message>
        <source>At the high value</source>
        <translation>上限の色</translation>
    </message>
    <message>
        <source>Edge material</source>
        <translation>辺のマテリアル</translation>
    </message>
    <message>
        <source>Edit this material</source>
        <translation>このマテリアルを編集します</translation>
    </message>
    <message>
        <source>Select both ends</source>
        <translation>辺の両端を選択</translation>
    </message>
    <message>
        <source>The part&apos;s</source>
        <translation>パーツのもの</translation>
    </message>
    <message>
        <source>New material…</source>
        <translation>新規マテリアル…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>新規マテリアル</translation>
    </message>
    <message>
        <source>Another material has that name. Choose another:</source>
        <translation>同じ名前のマテリアルがあります。別の名前を入力してください:</translation>
    </message>
    <message>
        <source>Edit Material</source>
        <translation>マテリアルを編集</translation>
    </message>
    <message>
        <source>the inner edge is gathered from {0:.2f} m to {1:.2f} m, where the turn is too tight for its width</source>
        <translation>{0:.2f} m から {1:.2f} m の間は幅に対して曲がりが急すぎるため、内側の縁を寄せ集めています</translation>
    </message>
    <message>
        <source>it has no vertex colours, because the spline has no channel named &quot;{0}&quot;</source>
        <translation>スプラインに「{0}」というチャンネルがないため、頂点カラーは付きません</translation>
    </message>
    <message>
        <source>the caps of &quot;{0}&quot; cannot be filled: each hole must lie inside the profile, and no lines may cross</source>
        <translation>「{0}」の端をふさげません: 穴はすべて断面の内側にあり、線が交差していない必要があります</translation>
    </message>
    <message>
        <source>Mesh is gathered</source>
        <translation>メッシュの寄せ集め</translation>
    </message>
    <message>
        <source>Mesh is pinched</source>
        <translation>メッシュのくびれ</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>裏返し</translation>
    </message>
    <message>
        <source>Up twists by {0:.0f}° at this corner, which squeezes &quot;{1}&quot; on both sides of it.</source>
        <translation>この角で上方向が {0:.0f}° ねじれるため、その前後で「{1}」がくびれます。</translation>
    </message>
    <message>
        <source>The profile of &quot;{0}&quot; runs anticlockwise, so all its faces point inward.</source>
        <translation>「{0}」の断面は反時計回りのため、すべての面が内側を向いています。</translation>
    </message>
    <message>
        <source>Flip the profile</source>
        <translation>断面を反転する</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is wider than this bend, so its inner edge is gathered to a point.</source>
        <translation>「{0}」はこの曲がりに対して幅が広すぎるため、内側の縁を一点に寄せ集めています。</translation>
    </message>
    <message>
        <source>From edge to edge. Parts on an edge move with it. For a lay-by, select a point and drag the teal grip beside it.</source>
        <translation>縁から縁までの幅です。縁の上のパーツは一緒に動きます。待避所を作るには、ポイントを選択して横の青緑のグリップをドラッグします。</translation>
    </message>
    <message>
        <source>From the curve to the left edge</source>
        <translation>カーブから左の縁まで</translation>
    </message>
    <message>
        <source>From the curve to the right edge</source>
        <translation>カーブから右の縁まで</translation>
    </message>
    <message>
        <source>Left, right</source>
        <translation>左、右</translation>
    </message>
    <message>
        <source>Distances now count from the cut, so a game meets the markers in another order. Once it is a loop again, Set First Point moves the start back.</source>
        <translation>距離は切断位置から数えるため、ゲームでマーカーを通る順序が変わります。ループに戻した後、「始点に設定」で始点を戻せます。</translation>
    </message>
    <message>
        <source>An end had handles, so the curve beside it has changed too. Make straights first, and arcs after.</source>
        <translation>端にハンドルがあったため、隣のカーブも変わりました。先に直線を作り、その後で円弧を作ってください。</translation>
    </message>
    <message>
        <source>The ends are so far apart that the radius is {0:.4g} m. For less, insert points nearer the bend, and select those.</source>
        <translation>両端が離れているため、半径は {0:.4g} m になります。小さくするには、曲がりの近くにポイントを挿入して選択してください。</translation>
    </message>
    <message>
        <source>An arc of this radius cannot leave the straight beside it, so that now bends.</source>
        <translation>この半径の円弧は隣の直線につなげられないため、直線が曲がりました。</translation>
    </message>
    <message>
        <source>Click for the view: %1   ·   Drag: orbit</source>
        <translation>クリックで切り替え: %1   ·   ドラッグ: 周回</translation>
    </message>
    <message>
        <source>Click a disc: look from that side   ·   Drag: orbit</source>
        <translation>円をクリック: その方向から見る   ·   ドラッグ: 周回</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視投影</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>塗りつぶし面(&amp;F)</translation>
    </message>
    <message>
        <source>Cover the inside of the active spline, if it is closed.</source>
        <translation>アクティブなスプラインが閉じていれば、その内側を覆います。</translation>
    </message>
    <message>
        <source>Add Fill</source>
        <translation>塗りつぶし面を追加</translation>
    </message>
    <message>
        <source>Esc: put the view back</source>
        <translation>Esc: ビューを元に戻す</translation>
    </message>
    <message>
        <source>W, A, S, D: pan   ·   Q, E: zoom   ·   Shift: faster</source>
        <translation>W, A, S, D: パン   ·   Q, E: ズーム   ·   Shift: 高速</translation>
    </message>
    <message>
        <source>W, A, S, D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed, now %1 m/s</source>
        <translation>W, A, S, D: 飛行   ·   Q, E: 下降、上昇   ·   Shift: 高速   ·   ホイール: 速度 (現在 %1 m/s)</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>黄緑</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>ほかの色…</translation>
    </message>
    <message>
        <source>Set Spline Colour</source>
        <translation>スプラインの色を設定</translation>
    </message>
    <message>
        <source>Shape the ground to it</source>
        <translation>地面をこれに合わせる</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain, so that the deck lies on it and no ground shows through.</source>
        <translation>切土と盛土で路面を地形に載せ、地面が突き出ないようにします。</translation>
    </message>
    <message>
        <source>Level the inside too</source>
        <translation>内側もならす</translation>
    </message>
    <message>
        <source>For a building&apos;s plot, a square or a lake. Leave it off for a circuit.</source>
        <translation>敷地、広場、湖に使います。周回コースではオフにします。</translation>
    </message>
    <message>
        <source>Water depth</source>
        <translation>水深</translation>
    </message>
    <message>
        <source>Digs a river&apos;s bed or a lake&apos;s basin this deep. 0 for a road.</source>
        <translation>川底や湖底をこの深さに掘ります。道路では 0 にします。</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>手を付けない</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the ground alone there.</source>
        <translation>カーブに沿ってドラッグすると、そこの地面はそのままになります。</translation>
    </message>
    <message>
        <source>Shape Again</source>
        <translation>再び整形</translation>
    </message>
    <message>
        <source>Drag along the curve to shape the ground there again.</source>
        <translation>カーブに沿ってドラッグすると、そこの地面を再び整形します。</translation>
    </message>
    <message>
        <source>Slopes and verge</source>
        <translation>法面と路肩</translation>
    </message>
    <message>
        <source>Cut slope</source>
        <translation>切土の勾配</translation>
    </message>
    <message>
        <source>How steeply the ground rises beside a cutting.</source>
        <translation>切通しの脇で地面が立ち上がる角度です。</translation>
    </message>
    <message>
        <source>Fill slope</source>
        <translation>盛土の勾配</translation>
    </message>
    <message>
        <source>How steeply an embankment falls.</source>
        <translation>盛土が下る角度です。</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>Level ground beside the deck. It is never less than the diagonal of a cell.</source>
        <translation>路面の脇の平らな地面です。セルの対角線より狭くはなりません。</translation>
    </message>
    <message>
        <source>From the deck down to the ground. More keeps an engine&apos;s coarser levels of detail from showing through.</source>
        <translation>路面から地面までの距離です。大きくすると、エンジンの粗い LOD が突き出にくくなります。</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>内空高</translation>
    </message>
    <message>
        <source>Where the ground is left alone, whatever is less than this above the deck becomes a tunnel&apos;s mouth.</source>
        <translation>地面に手を付けない範囲では、路面からこの高さまでがトンネルの坑口になります。</translation>
    </message>
    <message>
        <source>Switch Earthworks On</source>
        <translation>土工をオン</translation>
    </message>
    <message>
        <source>Switch Earthworks Off</source>
        <translation>土工をオフ</translation>
    </message>
    <message>
        <source>For a bridge or a tunnel, leave the ground alone.</source>
        <translation>橋やトンネルでは地面に手を付けません。</translation>
    </message>
    <message>
        <source>Ranges left alone: %1, of %2 m in all</source>
        <translation>手を付けない範囲: %1 か所、計 %2 m</translation>
    </message>
    <message>
        <source>Earthworks of “%1”</source>
        <translation>「%1」の土工</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 をコピー</translation>
    </message>
    <message>
        <source>Copy them all</source>
        <translation>すべてコピー</translation>
    </message>
    <message>
        <source>To type in on import</source>
        <translation>インポート時の入力値</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>On the longer side. The earthworks are carved on that grid, so no ground shows through.</source>
        <translation>長い辺での数です。土工はそのグリッド上で行うため、地面は突き出ません。</translation>
    </message>
    <message>
        <source>Write &amp;masks too</source>
        <translation>マスクも書き出す(&amp;M)</translation>
    </message>
    <message>
        <source>Four pictures, of the decks, cuts, fills and holes, for painting the terrain.</source>
        <translation>地形のペイントに使う、路面、切土、盛土、穴の 4 枚の画像です。</translation>
    </message>
    <message>
        <source>As many as it has</source>
        <translation>元のまま</translation>
    </message>
    <message>
        <source>Export Terrai&amp;n…</source>
        <translation>地形をエクスポート(&amp;N)…</translation>
    </message>
    <message>
        <source>Write the carved terrain as a heightmap for an engine, or as a mesh.</source>
        <translation>整形した地形を、エンジン用のハイトマップまたはメッシュとして書き出します。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Curves and heightmaps</source>
        <translation>カーブとハイトマップ</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>テンプレートから新規(&amp;T)</translation>
    </message>
    <message>
        <source>%1, %2 m below the ground</source>
        <translation>%1、地面の %2 m 下</translation>
    </message>
    <message>
        <source>%1, %2 m above the ground</source>
        <translation>%1、地面の %2 m 上</translation>
    </message>
    <message>
        <source>Ctrl: snap to the ground or the grid   ·   Esc: cancel</source>
        <translation>Ctrl: 地面またはグリッドにスナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: raise or lower the point   ·   Shift+click: add it to the selection</source>
        <translation>ドラッグ: ポイントを上下に移動   ·   Shift+クリック: 選択に追加</translation>
    </message>
    <message>
        <source>Show only height and slope, with room to drag points</source>
        <translation>高さと勾配だけを表示して、ポイントをドラッグしやすくします</translation>
    </message>
    <message>
        <source>Terrain from %1</source>
        <translation>%1 から地形を作成</translation>
    </message>
    <message>
        <source>Replace Terrain</source>
        <translation>地形を置換</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Use as a Picture</source>
        <translation>画像として使う</translation>
    </message>
    <message>
        <source>From the left edge of the picture to the right.</source>
        <translation>画像の左端から右端までです。</translation>
    </message>
    <message>
        <source>Height factor</source>
        <translation>高さの倍率</translation>
    </message>
    <message>
        <source>1 if the file&apos;s heights are metres.</source>
        <translation>ファイルの高さがメートルなら 1 です。</translation>
    </message>
    <message>
        <source>From black to white.</source>
        <translation>黒から白までです。</translation>
    </message>
    <message>
        <source>Keep its position</source>
        <translation>位置を保つ</translation>
    </message>
    <message>
        <source>It stays where the file puts it, in line with other data from the same survey. Otherwise its middle goes to the origin.</source>
        <translation>ファイルどおりの位置に置き、同じ測量の他のデータと揃えます。オフでは中心が原点に来ます。</translation>
    </message>
    <message>
        <source>Columns by rows. The wrong choice shows as stripes.</source>
        <translation>列数 × 行数です。間違っていると縞模様になります。</translation>
    </message>
    <message>
        <source>%1, of %2 bits</source>
        <translation>%1、%2 ビット</translation>
    </message>
    <message>
        <source>8 bits give only 256 heights, so the ground will have steps of %1 m. Use a 16-bit file if you have one.</source>
        <translation>8 ビットでは高さが 256 段階しかないため、地面に %1 m の段差ができます。あれば 16 ビットのファイルを使ってください。</translation>
    </message>
    <message>
        <source>The terrain cannot be shown. %1. Its settings are kept, and the Terrain panel can choose another file.</source>
        <translation>地形を表示できません。%1。設定は保持され、地形パネルで別のファイルを選べます。</translation>
    </message>
    <message>
        <source>The terrain is shown without its earthworks: %1.</source>
        <translation>地形を土工なしで表示しています: %1。</translation>
    </message>
    <message>
        <source>The terrain&apos;s colour image cannot be shown. %1.</source>
        <translation>地形のカラー画像を表示できません。%1。</translation>
    </message>
    <message>
        <source>Reading the terrain</source>
        <translation>地形を読み込み中</translation>
    </message>
    <message>
        <source>Hide &amp;Meshes</source>
        <translation>メッシュを隠す(&amp;M)</translation>
    </message>
    <message>
        <source>A main road keeps under 4°, a mountain road under 7°, and a railway under 2°</source>
        <translation>幹線道路は 4° 未満、山道は 7° 未満、鉄道は 2° 未満です</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>縦断半径</translation>
    </message>
    <message>
        <source>The tightest crest or sag. A larger one gives a smoother ride, and moves more earth.</source>
        <translation>最も急な凸部または凹部の半径。大きいほど走りは滑らかになり、土量は増えます。</translation>
    </message>
    <message>
        <source>Keep the ends</source>
        <translation>両端を保つ</translation>
    </message>
    <message>
        <source>Bridge over</source>
        <translation>橋にする高さ</translation>
    </message>
    <message>
        <source>A fill that is higher than this becomes a bridge</source>
        <translation>これより高い盛土は橋になります</translation>
    </message>
    <message>
        <source>Tunnel under</source>
        <translation>トンネルにする深さ</translation>
    </message>
    <message>
        <source>A cut that is deeper than this becomes a tunnel</source>
        <translation>これより深い切土はトンネルになります</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>湖</translation>
    </message>
    <message>
        <source>Fit to the Ground…</source>
        <translation>地面に合わせる…</translation>
    </message>
    <message>
        <source>Set a road&apos;s heights to follow the land, within a steepest slope.</source>
        <translation>最大勾配の範囲で、道路の高さを地形に沿わせます。</translation>
    </message>
    <message>
        <source>Find Bridges and Tunnels…</source>
        <translation>橋とトンネルを検出…</translation>
    </message>
    <message>
        <source>Turn a road&apos;s high fills into bridges, and its deep cuts into tunnels.</source>
        <translation>道路の高い盛土を橋に、深い切土をトンネルにします。</translation>
    </message>
    <message>
        <source>Run Downhill</source>
        <translation>下り勾配にする</translation>
    </message>
    <message>
        <source>Make a river fall all the way from its higher end.</source>
        <translation>川が高い方の端から常に下るようにします。</translation>
    </message>
    <message>
        <source>La&amp;ke…</source>
        <translation>湖(&amp;K)…</translation>
    </message>
    <message>
        <source>Add a lake, and dig its basin.</source>
        <translation>湖を追加し、湖底を掘ります。</translation>
    </message>
    <message>
        <source>Float this panel, or put it back</source>
        <translation>このパネルを切り離す、または戻す</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>塗りつぶし面 %1</translation>
    </message>
    <message>
        <source>Skin on the curve</source>
        <translation>曲線に張る曲面</translation>
    </message>
    <message>
        <source>Flat, at its lowest point</source>
        <translation>水平（最低点）</translation>
    </message>
    <message>
        <source>Flat, at a level</source>
        <translation>水平（高さを指定）</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>島</translation>
    </message>
    <message>
        <source>An island builds nothing, and is left out of the fills around it</source>
        <translation>島は何も生成せず、周囲の塗りつぶし面から除かれます</translation>
    </message>
    <message>
        <source>Tiles and detail</source>
        <translation>タイルと詳細度</translation>
    </message>
    <message>
        <source>Distance between a skin&apos;s vertices</source>
        <translation>曲面の頂点の間隔</translation>
    </message>
    <message>
        <source>Click: add a point   ·   Enter: finish   ·   Drag: add one with handles   ·   Shift: even angles   ·   Click the other end: close</source>
        <translation>クリック: ポイントを追加   ·   Enter: 終了   ·   ドラッグ: ハンドル付きで追加   ·   Shift: 角度をそろえる   ·   反対の端をクリック: 閉じる</translation>
    </message>
    <message>
        <source>Range without earthworks</source>
        <translation>土工のない範囲</translation>
    </message>
    <message>
        <source>Drag along the curve: leave the ground alone there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこの地面をそのままに   ·   Shift+ドラッグ: 消去   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>Drag along the curve: shape the ground there again   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこの地面を再び整形   ·   Shift+ドラッグ: ペイント   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>of two handles</comment>
        <translation>連動</translation>
    </message>
    <message>
        <source>“%1” fills a closed spline. Draw a new one round the area first.</source>
        <translation>「%1」は閉じたスプラインの内側を覆います。先に範囲を囲む新しいスプラインを描いてください。</translation>
    </message>
    <message>
        <source>Show the Presets</source>
        <translation>プリセットを表示</translation>
    </message>
    <message>
        <source>Make it a road, a railway or a fence.</source>
        <translation>道路や線路、フェンスにできます。</translation>
    </message>
    <message>
        <source>Do without the file</source>
        <translation>ファイルなしで済ませる</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>クリアランス</translation>
    </message>
    <message>
        <source>Lay the selection on the ground, adding points where the curve between needs them.</source>
        <translation>選択範囲を地面に載せ、間のカーブに必要な所へポイントを追加します。</translation>
    </message>
    <message>
        <source>Move the points straight up or down to the ground, and add none.</source>
        <translation>ポイントを真上か真下の地面へ動かします。追加はしません。</translation>
    </message>
    <message>
        <source>Add a level or a map to draw over, or drop one on the window. References are never exported.</source>
        <translation>下敷きにするレベルや地図を追加するか、ウィンドウにドロップします。リファレンスはエクスポートされません。</translation>
    </message>
    <message>
        <source>Turn into &amp;Terrain…</source>
        <translation>地形に変換(&amp;T)…</translation>
    </message>
    <message>
        <source>Put a terrain of the same shape in this mesh&apos;s place, so that roads can cut into it.</source>
        <translation>このメッシュを同じ形の地形に置き換え、道路で削れるようにします。</translation>
    </message>
    <message>
        <source>There is no ground on show. The Add menu has a terrain and reference meshes.</source>
        <translation>地面が表示されていません。「追加」メニューに地形とリファレンスメッシュがあります。</translation>
    </message>
    <message>
        <source>A winding country road</source>
        <translation>曲がりくねった郊外の道路</translation>
    </message>
    <message>
        <source>2D path</source>
        <translation>2D パス</translation>
    </message>
    <message>
        <source>In pixels, for a 2D game</source>
        <translation>2D ゲーム用、ピクセル単位</translation>
    </message>
    <message>
        <source>A track with a grandstand</source>
        <translation>観客席のあるコース</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>立体交差</translation>
    </message>
    <message>
        <source>Road, railway and river</source>
        <translation>道路と線路と川</translation>
    </message>
    <message>
        <source>Posts, rails and corners</source>
        <translation>支柱と横木と角</translation>
    </message>
    <message>
        <source>Rails and sleepers</source>
        <translation>レールと枕木</translation>
    </message>
    <message>
        <source>Raceway</source>
        <translation>8 の字コース</translation>
    </message>
    <message>
        <source>Kerbs, bank and a flyover</source>
        <translation>縁石、バンク、高架</translation>
    </message>
    <message>
        <source>Right or Alt drag: orbit   ·   Middle drag: pan   ·   Right button and W, A, S, D: fly</source>
        <translation>右または Alt+ドラッグ: 周回   ·   中ドラッグ: パン   ·   右ボタン+W, A, S, D: 飛行</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>ソリッド(&amp;S)</translation>
    </message>
    <message>
        <source>Show shapes clearly, under a light that follows the view.</source>
        <translation>視点に合わせて動くライトで、形をはっきり表示します。</translation>
    </message>
    <message>
        <source>&amp;Daylight</source>
        <translation>昼光(&amp;D)</translation>
    </message>
    <message>
        <source>Show sun, sky, shadows and the materials&apos; maps.</source>
        <translation>太陽、空、影、マテリアルのマップを表示します。</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>シェーディング(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Next Shading</source>
        <translation>次のシェーディング(&amp;N)</translation>
    </message>
    <message>
        <source>Go from solid to daylight to wireframe.</source>
        <translation>ソリッド、昼光、ワイヤーフレームの順に切り替えます。</translation>
    </message>
    <message>
        <source>Of its curve in the view.</source>
        <translation>ビューに表示されるカーブの色です。</translation>
    </message>
    <message>
        <source>Roll and up</source>
        <translation>ロールと上方向</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>スタートページ(&amp;P)</translation>
    </message>
    <message>
        <source>Recent files, templates and examples.</source>
        <translation>最近使ったファイル、テンプレート、サンプル。</translation>
    </message>
    <message>
        <source>Close the start page (Esc)</source>
        <translation>スタートページを閉じる (Esc)</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>新しく始める</translation>
    </message>
    <message>
        <source>Empty document</source>
        <translation>空のドキュメント</translation>
    </message>
    <message>
        <source>Draw your own curve</source>
        <translation>自分でカーブを描く</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Or drop a file here.</source>
        <translation>ここにファイルをドロップしても開けます。</translation>
    </message>
    <message>
        <source>F1 opens the manual.</source>
        <translation>F1 でマニュアルを開きます。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>ゲーム内</translation>
    </message>
    <message>
        <source>Other Hills</source>
        <translation>別の丘</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>ハイトマップを選択</translation>
    </message>
    <message>
        <source>Save the Mesh&apos;s Heights</source>
        <translation>メッシュの高さを保存</translation>
    </message>
    <message>
        <source>Making the terrain</source>
        <translation>地形を作成中</translation>
    </message>
    <message>
        <source>Turn into Terrain</source>
        <translation>地形に変換</translation>
    </message>
    <message>
        <source>The ground now meets the roads. Curve ▸ Fit to the Ground makes a road follow the land.</source>
        <translation>地面が道路に合いました。カーブ ▸ 地面に合わせる で、道路を地形に沿わせられます。</translation>
    </message>
    <message>
        <source>Choose a Colour Image</source>
        <translation>カラー画像を選択</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>地形を削除</translation>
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
        <translation>上に描ける丘を追加します。</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>&amp;Other Hills</source>
        <translation>別の丘(&amp;O)</translation>
    </message>
    <message>
        <source>Make the hills again from the next seed.</source>
        <translation>次のシードで丘を作り直します。</translation>
    </message>
    <message>
        <source>Terrain from a Hei&amp;ghtmap…</source>
        <translation>ハイトマップから地形(&amp;G)…</translation>
    </message>
    <message>
        <source>Use a PNG, raw, EXR or ASCII grid file as the terrain.</source>
        <translation>PNG、RAW、EXR、ASCII グリッドのファイルを地形として使います。</translation>
    </message>
    <message>
        <source>Heightmap…</source>
        <translation>ハイトマップ…</translation>
    </message>
    <message>
        <source>Choose a &amp;Colour Image…</source>
        <translation>カラー画像を選択(&amp;C)…</translation>
    </message>
    <message>
        <source>Lay a picture over the whole terrain.</source>
        <translation>地形全体に画像を重ねます。</translation>
    </message>
    <message>
        <source>&amp;Drop the Colour Image</source>
        <translation>カラー画像を外す(&amp;D)</translation>
    </message>
    <message>
        <source>Colour the terrain by its slope.</source>
        <translation>地形を傾斜で色分けします。</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Terrain</source>
        <translation>地形の表示を切り替え(&amp;H)</translation>
    </message>
    <message>
        <source>Points do not land on a hidden terrain. It is still exported.</source>
        <translation>非表示の地形にはポイントが載りません。エクスポートはされます。</translation>
    </message>
    <message>
        <source>Hide Terrain</source>
        <translation>地形を非表示</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>地形を表示</translation>
    </message>
    <message>
        <source>&amp;Frame Terrain</source>
        <translation>地形にフォーカス(&amp;F)</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>a button that fills the view</comment>
        <translation>フォーカス</translation>
    </message>
    <message>
        <source>&amp;Remove Terrain</source>
        <translation>地形を削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Earthworks On or Off</source>
        <translation>土工のオン/オフ</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one, or drop a heightmap on the window.</source>
        <translation>地形はまだありません。追加するか、ハイトマップをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>A 2D document has no terrain. Start a new document first.</source>
        <translation>2D ドキュメントには地形がありません。先に新しいドキュメントを作成してください。</translation>
    </message>
    <message>
        <source>%1 now colours the terrain. For a flat picture instead, undo, and use Add ▸ Reference Image.</source>
        <translation>%1 で地形に色を付けました。平らな画像にするには、元に戻して 追加 ▸ リファレンス画像 を使います。</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>ハイトマップ</translation>
    </message>
    <message>
        <source>Batten reads it, and never changes it.</source>
        <translation>Batten は読み込むだけで、変更しません。</translation>
    </message>
    <message>
        <source>Each number gives other hills.</source>
        <translation>数値ごとに違う丘になります。</translation>
    </message>
    <message>
        <source>Along X. Its middle stays where it is.</source>
        <translation>X 方向です。中心は動きません。</translation>
    </message>
    <message>
        <source>Of its top left corner, at a height of zero.</source>
        <translation>左上の角の、高さ 0 での位置です。</translation>
    </message>
    <message>
        <source>Move Terrain</source>
        <translation>地形を移動</translation>
    </message>
    <message>
        <source>A picture that is laid over the whole of it.</source>
        <translation>全体に重ねる画像です。</translation>
    </message>
    <message>
        <source>by slope</source>
        <translation>傾斜による</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合計: %1</translation>
    </message>
    <message>
        <source>%1 × %2 m, in cells of %3 m. Heights from %4 to %5 m.</source>
        <translation>%1 × %2 m、セルは %3 m。高さは %4 から %5 m。</translation>
    </message>
    <message>
        <source>The carved heights, in the size, depth and row order that it takes.</source>
        <translation>整形した高さを、エンジンに合うサイズ、ビット数、行の順で。</translation>
    </message>
    <message>
        <source>Terrain for Unity</source>
        <translation>Unity 用の地形</translation>
    </message>
    <message>
        <source>Terrain for Unreal</source>
        <translation>Unreal 用の地形</translation>
    </message>
    <message>
        <source>Terrain for Godot&apos;s Terrain3D</source>
        <translation>Godot の Terrain3D 用の地形</translation>
    </message>
    <message>
        <source>Terrain as a heightmap</source>
        <translation>地形のハイトマップ</translation>
    </message>
    <message>
        <source>The carved heights. Type .r16 or .exr for those formats.</source>
        <translation>整形した高さです。.r16 や .exr と入力するとその形式になります。</translation>
    </message>
    <message>
        <source>Terrain as a mesh</source>
        <translation>地形のメッシュ</translation>
    </message>
    <message>
        <source>The carved ground in square chunks, with holes at tunnels&apos; mouths.</source>
        <translation>整形した地面を正方形に分割し、トンネルの坑口には穴を開けます。</translation>
    </message>
    <message>
        <source>There is no ground above or below these points.</source>
        <translation>これらのポイントの上にも下にも地面がありません。</translation>
    </message>
    <message>
        <source>a height, or &quot;lowest&quot;</source>
        <translation>高さ、または &quot;lowest&quot;</translation>
    </message>
    <message>
        <source>a terrain has a path or hills, not both</source>
        <translation>地形に指定できるのは path か hills のどちらか一方です</translation>
    </message>
    <message>
        <source>its cell and its height must be at least 0.000001</source>
        <translation>cell と height は 0.000001 以上である必要があります</translation>
    </message>
    <message>
        <source>degrees above 0 and up to 90</source>
        <translation>0 より大きく 90 以下の角度</translation>
    </message>
    <message>
        <source>metres, 0 or more</source>
        <translation>0 以上のメートル数</translation>
    </message>
    <message>
        <source>the image&apos;s compression cannot be read; save it with ZIP, PIZ or none</source>
        <translation>この画像の圧縮形式は読み込めません。ZIP、PIZ、または無圧縮で保存してください</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>this is not an ASCII grid: it does not start with ncols and nrows</source>
        <translation>ASCII グリッドではありません。ncols と nrows で始まっていません</translation>
    </message>
    <message>
        <source>{0} must be a whole number</source>
        <translation>{0} は整数である必要があります</translation>
    </message>
    <message>
        <source>cellsize must be above zero</source>
        <translation>cellsize は 0 より大きい必要があります</translation>
    </message>
    <message>
        <source>this grid&apos;s cells are in degrees, or are not square, so it is stretched; project it to square cells in metres</source>
        <translation>このグリッドのセルは度単位か正方形でないため、引き伸ばされます。メートル単位の正方形セルに投影してください</translation>
    </message>
    <message>
        <source>the file is cut short: it ends in row {0} of {1}</source>
        <translation>ファイルが途中で切れています。{1} 行中 {0} 行目で終わっています</translation>
    </message>
    <message>
        <source>there is more than the {0} × {1} heights that ncols and nrows give</source>
        <translation>ncols と nrows が示す {0} × {1} 個より多くの高さがあります</translation>
    </message>
    <message>
        <source>the image is deep, subsampled or has many layers; save it as one channel of floats</source>
        <translation>画像がディープ画像か、間引かれているか、レイヤーが多すぎます。浮動小数点の 1 チャンネルで保存してください</translation>
    </message>
    <message>
        <source>the file is cut short, or is not 16-bit samples: it has an odd number of bytes</source>
        <translation>バイト数が奇数です。ファイルが途中で切れているか、16 ビットのサンプルではありません</translation>
    </message>
    <message>
        <source>its {0} samples are not a square, so it is cut short, or the terrain needs its &quot;columns&quot;</source>
        <translation>{0} 個のサンプルは正方形になりません。途中で切れているか、地形に列数（「columns」）が必要です</translation>
    </message>
    <message>
        <source>its {0} samples are not whole rows of {1}, so it is cut short, or has other &quot;columns&quot;</source>
        <translation>{0} 個のサンプルは {1} 個ずつの行に割り切れません。途中で切れているか、列数（「columns」）が違います</translation>
    </message>
    <message>
        <source>this heightmap was written for Unity, so it is mirrored in X</source>
        <translation>このハイトマップは Unity 用に書き出されたため、X 方向に反転しています</translation>
    </message>
    <message>
        <source>there is no such heightmap file</source>
        <translation>そのハイトマップのファイルはありません</translation>
    </message>
    <message>
        <source>a heightmap must be a .{0} file</source>
        <translation>ハイトマップは .{0} ファイルである必要があります</translation>
    </message>
    <message>
        <source>this heightmap has only 8 bits, so its slopes will show steps; save it with 16 bits</source>
        <translation>このハイトマップは 8 ビットのため、斜面に段差が出ます。16 ビットで保存してください</translation>
    </message>
    <message>
        <source>this heightmap has colours, and only its red is used</source>
        <translation>このハイトマップはカラーのため、赤だけを使います</translation>
    </message>
    <message>
        <source>the PNG image is damaged: {0}</source>
        <translation>PNG 画像が破損しています: {0}</translation>
    </message>
    <message>
        <source>{0} × {1} samples, {2:.4g} m apart</source>
        <translation>{0} × {1} サンプル、間隔 {2:.4g} m</translation>
    </message>
    <message>
        <source>cut {0} m³, fill {1} m³</source>
        <translation>切土 {0} m³、盛土 {1} m³</translation>
    </message>
    <message>
        <source>the terrain is too large, or too far from the origin, for Terrain3D to place it</source>
        <translation>地形が大きすぎるか原点から遠すぎるため、Terrain3D では配置できません</translation>
    </message>
    <message>
        <source>Terrain3D starts a heightmap on the corner of a region, so the terrain was carried on to one</source>
        <translation>Terrain3D はハイトマップをリージョンの角から配置するため、地形をそこまで延長しました</translation>
    </message>
    <message>
        <source>{0} takes a size of {1}, not {2}</source>
        <translation>{0} で使えるサイズは {1} で、{2} は使えません</translation>
    </message>
    <message>
        <source>{0} takes a square, so the terrain&apos;s shorter side was carried on</source>
        <translation>{0} は正方形しか扱えないため、地形の短い辺を延長しました</translation>
    </message>
    <message>
        <source>the earthworks leave the source&apos;s range of heights, so this file&apos;s runs from {0:.3f} to {1:.3f} m</source>
        <translation>土工が元の高さの範囲を超えるため、このファイルの範囲は {0:.3f}～{1:.3f} m になります</translation>
    </message>
    <message>
        <source>no spline has earthworks, so the terrain is written as it is</source>
        <translation>土工のあるスプラインがないため、地形はそのまま書き出されます</translation>
    </message>
    <message>
        <source>spline {0} has earthworks, but is off the terrain</source>
        <translation>スプライン {0} には土工がありますが、地形の外にあります</translation>
    </message>
    <message>
        <source>the document has no terrain</source>
        <translation>ドキュメントに地形がありません</translation>
    </message>
    <message>
        <source>two of the terrain&apos;s files would have this name</source>
        <translation>地形の 2 つのファイルがこの名前になってしまいます</translation>
    </message>
    <message>
        <source>{0} triangles</source>
        <translation>三角形 {0} 個</translation>
    </message>
    <message>
        <source>the terrain has holes, which a heightmap cannot hold; write its masks too</source>
        <translation>地形に穴がありますが、ハイトマップには保存できません。マスクも書き出してください</translation>
    </message>
    <message>
        <source>Unreal may take a name with x, y, u or v before a number for one of many tiles</source>
        <translation>Unreal は、数字の前に x、y、u、v がある名前をタイルの 1 枚と見なすことがあります</translation>
    </message>
    <message>
        <source>a terrain for {0} is written as .{1}, not &quot;.{2}&quot;</source>
        <translation>{0} 用の地形は「.{2}」ではなく .{1} で書き出します</translation>
    </message>
    <message>
        <source>a terrain is written as .{0}, not &quot;.{1}&quot;</source>
        <translation>地形は「.{1}」ではなく .{0} で書き出します</translation>
    </message>
    <message>
        <source>the terrain has no heights, only gaps</source>
        <translation>地形に高さがなく、欠損値しかありません</translation>
    </message>
    <message>
        <source>the terrain would be {0} triangles, over the limit of {1}; choose a smaller size</source>
        <translation>地形の三角形が {0} 個になり、上限の {1} を超えます。小さいサイズを選んでください</translation>
    </message>
    <message>
        <source>nothing is filled, because the spline is not closed</source>
        <translation>スプラインが閉じていないため、何も覆われません</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>坑門</translation>
    </message>
    <message>
        <source>Portal wings</source>
        <translation>坑門の袖壁</translation>
    </message>
    <message>
        <source>Portal lintel</source>
        <translation>坑門の上部</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>縁石</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>広場</translation>
    </message>
    <message>
        <source>there is no terrain or reference mesh above or below the spline</source>
        <translation>スプラインの上にも下にも地形や参照メッシュがありません</translation>
    </message>
    <message>
        <source>only a road can have bridges; give the spline a road preset or a width first</source>
        <translation>橋を架けられるのは道路だけです。先にスプラインに道路のプリセットか幅を設定してください</translation>
    </message>
    <message>
        <source>No fill is high enough for a bridge, and no cut deep enough for a tunnel.</source>
        <translation>橋にするほど高い盛土も、トンネルにするほど深い切土もありません。</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m, and the highest fill {1:.1f} m.</source>
        <translation>最も深い切土は {0:.1f} m、最も高い盛土は {1:.1f} m です。</translation>
    </message>
    <message>
        <source>a loop cannot run downhill all the way round</source>
        <translation>ループを一周ずっと下りにすることはできません</translation>
    </message>
    <message>
        <source>It runs only downhill already.</source>
        <translation>すでに下り勾配だけになっています。</translation>
    </message>
    <message>
        <source>It runs from its last point, which is the higher end.</source>
        <translation>高い方の端である最後の点から流れます。</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m.</source>
        <translation>最も深い切土は {0:.1f} m です。</translation>
    </message>
    <message>
        <source>the mesh covers no ground when it is seen from above</source>
        <translation>メッシュは上から見ると面積がありません</translation>
    </message>
    <message>
        <source>the limits cannot be met where the spline doubles back; smooth it first</source>
        <translation>スプラインが折り返す場所で制限を満たせません。先に滑らかにしてください</translation>
    </message>
    <message>
        <source>the spline has no length when it is seen from above</source>
        <translation>上から見るとスプラインに長さがありません</translation>
    </message>
    <message>
        <source>Cut and fill the ground</source>
        <translation>地面を切り盛りする</translation>
    </message>
    <message>
        <source>The ground is up to {0:.2f} m above the deck.</source>
        <translation>地面が路面より最大 {0:.2f} m 高くなっています。</translation>
    </message>
    <message>
        <source>Raise it by {0:.1f} m</source>
        <translation>{0:.1f} m 持ち上げる</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above itself, and the least allowed is {1} m.</source>
        <translation>路面が自身の {0:.2f} m 上を通っていますが、許容される最小値は {1} m です。</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above &quot;{1}&quot;, and the least allowed is {2} m.</source>
        <translation>路面が「{1}」の {0:.2f} m 上を通っていますが、許容される最小値は {2} m です。</translation>
    </message>
    <message>
        <source>Buried</source>
        <translation>埋没</translation>
    </message>
    <message>
        <source>Too little clearance</source>
        <translation>クリアランス不足</translation>
    </message>
    <message>
        <source>The terrain needs the file {0}, which is not there.</source>
        <translation>地形に必要なファイル {0} が見つかりません。</translation>
    </message>
    <message>
        <source>earthworks</source>
        <translation>土工</translation>
    </message>
    <message>
        <source>a terrain of {0} × {1} samples is over the limit of {2} on a side</source>
        <translation>{0} × {1} サンプルの地形は、一辺 {2} の上限を超えています</translation>
    </message>
    <message>
        <source>a terrain needs at least 2 × 2 samples, not {0} × {1}</source>
        <translation>地形には 2 × 2 以上のサンプルが必要ですが、{0} × {1} です</translation>
    </message>
    <message>
        <source>T&amp;wo Views</source>
        <translation>2 画面(&amp;W)</translation>
    </message>
    <message>
        <source>Show the view from the top beside this one.</source>
        <translation>このビューの隣に上面ビューを表示します。</translation>
    </message>
    <message>
        <source>Fo&amp;ur Views</source>
        <translation>4 画面(&amp;U)</translation>
    </message>
    <message>
        <source>Add views from the top, front and right, which pan and zoom together.</source>
        <translation>パンとズームが連動する上面、正面、右側面のビューを追加します。</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>オーバーレイ(&amp;O)</translation>
    </message>
    <message>
        <source>Show curves, points, names and the grid. Turn it off to see only the result.</source>
        <translation>カーブ、点、名前、グリッドを表示します。オフにすると結果だけが見えます。</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Write each spline&apos;s name beside it.</source>
        <translation>各スプラインの横に名前を表示します。</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>右側面(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>下面(&amp;B)</translation>
    </message>
    <message>
        <source>Look straight up.</source>
        <translation>真下から見上げます。</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>背面(&amp;K)</translation>
    </message>
    <message>
        <source>Look along +Z.</source>
        <translation>+Z 方向を見ます。</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>左側面(&amp;L)</translation>
    </message>
    <message>
        <source>Look along +X.</source>
        <translation>+X 方向を見ます。</translation>
    </message>
    <message>
        <source>Grid %1 m, contours %2 m</source>
        <translation>グリッド %1 m、等高線 %2 m</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>上面</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>正面</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>view</comment>
        <translation>右側面</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>下面</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>背面</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>view</comment>
        <translation>左側面</translation>
    </message>
    <message>
        <source>Left edge %1 m</source>
        <translation>左の縁 %1 m</translation>
    </message>
    <message>
        <source>Right edge %1 m</source>
        <translation>右の縁 %1 m</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; moved by up to {1:.2f} m.</source>
        <translation>「{0}」は最大 {1:.2f} m 動きました。</translation>
    </message>
    <message>
        <source>Splines that moved: {0}. &quot;{1}&quot; moved most, by up to {2:.2f} m.</source>
        <translation>動いたスプライン: {0}。最も動いたのは「{1}」で、最大 {2:.2f} m です。</translation>
    </message>
    <message>
        <source>Hole out of place</source>
        <translation>穴の位置が不正</translation>
    </message>
    <message>
        <source>A hole of &quot;{0}&quot; is not wholly inside its profile, or lines of the two cross.</source>
        <translation>「{0}」の穴が断面の内側に収まっていないか、線が交差しています。</translation>
    </message>
    <message>
        <source>Fill such holes</source>
        <translation>該当する穴を埋める</translation>
    </message>
    <message>
        <source>There is not enough memory to check the decks.</source>
        <translation>路面を検査するにはメモリが足りません。</translation>
    </message>
    <message>
        <source>spline {0} has no width, so only a verge is levelled</source>
        <translation>スプライン {0} には幅がないため、路肩の分だけ均されます</translation>
    </message>
    <message>
        <source>Junction is not built</source>
        <translation>交差点を生成できません</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>接続を解除</translation>
    </message>
    <message>
        <source>two junctions are named {0}, so one is now {1}</source>
        <translation>{0} という名前の交差点が 2 つあるため、一方を {1} にしました</translation>
    </message>
    <message>
        <source>junction {0}: {1}</source>
        <translation>交差点 {0}: {1}</translation>
    </message>
    <message>
        <source>junction {0} joins fewer than two points, so it is left out</source>
        <translation>交差点 {0} は 2 点未満しかつないでいないため、除外します</translation>
    </message>
    <message>
        <source>no spline has the id {0}</source>
        <translation>ID が {0} のスプラインはありません</translation>
    </message>
    <message>
        <source>spline {0} has no point {1}; it has {2}, which count from 0</source>
        <translation>スプライン {0} に点 {1} はありません。点は {2} 個で、0 から数えます</translation>
    </message>
    <message>
        <source>junctions {0} and {1} share a point, so they are now one</source>
        <translation>交差点 {0} と {1} は同じ点を共有しているため、1 つにまとめました</translation>
    </message>
    <message>
        <source>The deck overlaps itself. Move the two stretches apart, or raise one by {0} m.</source>
        <translation>路面が自分自身と重なっています。2 つの区間を離すか、一方を {0} m 上げてください。</translation>
    </message>
    <message>
        <source>there are {0} junctions, over the limit of {1}</source>
        <translation>交差点が {0} 個あり、上限の {1} を超えています</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot; has {1} arms, over the limit of {2}</source>
        <translation>交差点「{0}」の枝は {1} 本で、上限の {2} を超えています</translation>
    </message>
    <message>
        <source>Places where over {0} arms meet were left unconnected: {1}.</source>
        <translation>{0} 本を超える枝が集まる場所は接続しませんでした: {1} か所。</translation>
    </message>
    <message>
        <source>the curves meet so often that they would pass the limit of {0} junctions</source>
        <translation>曲線の交わる箇所が多すぎて、交差点の上限 {0} を超えます</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would be inside the ring; use a smaller radius</source>
        <translation>「{0}」が環道の内側に入ります。半径を小さくしてください</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends inside the ring; make it longer, or use a smaller radius</source>
        <translation>「{0}」が環道の内側で終わっています。延長するか、半径を小さくしてください</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>ラウンドアバウト</translation>
    </message>
    <message>
        <source>two arms would meet the ring in the same place; use a larger radius</source>
        <translation>2 本の枝が環道の同じ場所につながります。半径を大きくしてください</translation>
    </message>
    <message>
        <source>only a junction of roads can become a roundabout</source>
        <translation>ラウンドアバウトにできるのは道路の交差点だけです</translation>
    </message>
    <message>
        <source>The nearest that the engine takes</source>
        <translation>エンジンが受け付ける最も近い数</translation>
    </message>
    <message>
        <source>Release: join %1</source>
        <translation>離す: %1 に接続</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 に接続</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路</translation>
    </message>
    <message>
        <source>Flyover, %1 above</source>
        <translation>立体交差、%1 上</translation>
    </message>
    <message>
        <source>Underpass, %1 below</source>
        <translation>アンダーパス、%1 下</translation>
    </message>
    <message>
        <source>%1   ·   Ctrl: keep them apart</source>
        <translation>%1   ·   Ctrl: 接続しない</translation>
    </message>
    <message>
        <source>It names the junction&apos;s mesh in exported files.</source>
        <translation>エクスポートしたファイルでの交差点メッシュの名前になります。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>of a railway</comment>
        <translation>分岐器</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>a kind of junction</comment>
        <translation>連動</translation>
    </message>
    <message>
        <source>Road paves the space between the arms, Switch gives them one direction and bank, and Link only holds them together.</source>
        <translation>「道路」は枝の間を舗装し、「分岐器」は向きとバンクをそろえ、「リンク」は点をまとめるだけです。</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>隅切り半径</translation>
    </message>
    <message>
        <source>Of every corner. To change one, drag its grip.</source>
        <translation>すべての角の半径です。1 つだけ変えるには、そのグリップをドラッグします。</translation>
    </message>
    <message>
        <source>Stop lines</source>
        <translation>停止線</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>横断歩道</translation>
    </message>
    <message>
        <source>Stripes for people on foot.</source>
        <translation>歩行者用のしま模様です。</translation>
    </message>
    <message>
        <source>Rename Junction</source>
        <translation>交差点の名前を変更</translation>
    </message>
    <message>
        <source>Set Kind of Junction</source>
        <translation>交差点の種類を設定</translation>
    </message>
    <message>
        <source>Set Kerb Radius</source>
        <translation>隅切り半径を設定</translation>
    </message>
    <message>
        <source>Set Stop Lines</source>
        <translation>停止線を設定</translation>
    </message>
    <message>
        <source>Set Crossings</source>
        <translation>横断歩道を設定</translation>
    </message>
    <message>
        <source>On every arm</source>
        <translation>すべての枝</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1 のみ</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>交差点</translation>
    </message>
    <message>
        <source>Junctions: %L1</source>
        <translation>交差点: %L1</translation>
    </message>
    <message>
        <source>Shift: all corners   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Shift: すべての角   ·   Ctrl: スナップ   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: set the radius of this corner   ·   Shift: all corners</source>
        <translation>ドラッグ: この角の半径を設定   ·   Shift: すべての角</translation>
    </message>
    <message>
        <source>Take the selected junctions apart, or free the selected splines from theirs.</source>
        <translation>選択した交差点を解除するか、選択したスプラインを交差点から外します。</translation>
    </message>
    <message>
        <source>An end that comes this near another curve is joined to it</source>
        <translation>ほかの曲線にこの距離まで近い端は、その曲線に接続されます</translation>
    </message>
    <message>
        <source>From the middle of the island to the middle of the ring</source>
        <translation>中央島の中心から環道の中心線まで</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>接続…</translation>
    </message>
    <message>
        <source>Make junctions where the selected splines cross or nearly touch. With none selected, do all.</source>
        <translation>選択したスプラインが交差または近接する場所に交差点を作ります。選択がなければすべてが対象です。</translation>
    </message>
    <message>
        <source>Roundabout…</source>
        <translation>ラウンドアバウト…</translation>
    </message>
    <message>
        <source>Turn the selected junction into a ring, with a junction for each arm.</source>
        <translation>選択した交差点を環道に変え、枝ごとに交差点を作ります。</translation>
    </message>
    <message>
        <source>Click: join %1</source>
        <translation>クリック: %1 に接続</translation>
    </message>
    <message>
        <source>Click: add a point, and make a crossroads</source>
        <translation>クリック: 点を追加して十字路を作る</translation>
    </message>
    <message>
        <source>Add a mesh, such as a level, for points to land on.</source>
        <translation>ポイントを載せるためのメッシュ（レベルなど）を追加します。</translation>
    </message>
    <message>
        <source>no curves that are not joined yet cross, or come that near, at the same height</source>
        <translation>同じ高さで交差する、またはその距離まで近づく未接続の曲線はありません</translation>
    </message>
    <message>
        <source>Junctions made: {0}.</source>
        <translation>作成した交差点: {0}。</translation>
    </message>
    <message>
        <source>its junctions and kept ends stay where they are, and no slope that is allowed joins them</source>
        <translation>交差点と保持する端は動かせず、許容される勾配ではそれらをつなげません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no width there</source>
        <translation>「{0}」はそこで幅がありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is too steep or too banked to meet the others</source>
        <translation>「{0}」は勾配かバンクが大きすぎて、ほかの道につなげません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not part from the road beside it</source>
        <translation>「{0}」が隣の道から分かれていません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends {1:.1f} m from it, and needs {2:.1f} m to get clear of the others</source>
        <translation>「{0}」は {1:.1f} m 先で終わりますが、ほかの道から離れるには {2:.1f} m 必要です</translation>
    </message>
    <message>
        <source>no smooth surface joins its roads</source>
        <translation>道どうしをなめらかな面でつなげません</translation>
    </message>
    <message>
        <source>the points of &quot;{0}&quot; are {1:.3f} m apart</source>
        <translation>「{0}」の点どうしが {1:.3f} m 離れています</translation>
    </message>
    <message>
        <source>{0} junctions are too close together to be paved apart</source>
        <translation>{0} 個の交差点が近すぎて、別々に舗装できません</translation>
    </message>
    <message>
        <source>its roads are too short to reach beyond it</source>
        <translation>道が短すぎて、交差点の外まで届きません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; bends too tightly there</source>
        <translation>「{0}」はそこでのカーブが急すぎます</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot;: {1}</source>
        <translation>交差点「{0}」: {1}</translation>
    </message>
    <message>
        <source>its kerbs would cross each other</source>
        <translation>縁石どうしが交差してしまいます</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>交差点</translation>
    </message>
    <message>
        <source>Join curves that meet</source>
        <translation>交わる曲線を接続</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Below deck</source>
        <translation>路面下</translation>
    </message>
    <message>
        <source>Earth moved: %1</source>
        <translation>土量: %1</translation>
    </message>
    <message>
        <source>Make junctions</source>
        <translation>交差点を作る</translation>
    </message>
    <message>
        <source>Connect curves where they cross, or where an end is within a metre of another.</source>
        <translation>曲線が交差する場所や、端がほかの曲線から 1 m 以内にある場所を接続します。</translation>
    </message>
    <message>
        <source>junction {0} cannot be built, because {1}; its roads are built whole</source>
        <translation>交差点 {0} を生成できません（{1}）。道はそのまま生成します</translation>
    </message>
    <message>
        <source>The junction &quot;{0}&quot; cannot be built, because {1}. Its roads are built whole.</source>
        <translation>交差点「{0}」を生成できません（{1}）。道はそのまま生成します。</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>コライダー</translation>
    </message>
    <message>
        <source>Its own shape</source>
        <translation>そのままの形</translation>
    </message>
    <message>
        <source>What a game&apos;s cars and players hit, when an export has colliders</source>
        <translation>コライダー付きでエクスポートしたときに、ゲームの車やプレイヤーが当たる形</translation>
    </message>
    <message>
        <source>Splines that get the width and presets: %1</source>
        <translation>幅とプリセットを適用するスプライン: %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>The rider is a camera</source>
        <translation>ライダーをカメラにする</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>視野角</translation>
    </message>
    <message>
        <source>From the top of the frame to its bottom. Once it has a key, changing it sets one at this time.</source>
        <translation>フレームの上端から下端までの角度です。キーがあれば、変更するとこの時刻にキーが設定されます。</translation>
    </message>
    <message>
        <source>“%1”, %2 to %3 s</source>
        <translation>「%1」、%2～%3 s</translation>
    </message>
    <message>
        <source>The view at %1 s</source>
        <translation>%1 s のビュー</translation>
    </message>
    <message>
        <source>A point, %1 to %2 s</source>
        <translation>点、%1～%2 s</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>編集するものを選択</translation>
    </message>
    <message>
        <source>Delete this target</source>
        <translation>このターゲットを削除</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>at a target, from one time to another</comment>
        <translation>見る時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Turns for</source>
        <translation>旋回時間</translation>
    </message>
    <message>
        <source>How long it takes to turn towards the target, and away again</source>
        <translation>ターゲットへ向くとき、また離れるときにかかる時間</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>色分け</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>駆動区間</translation>
    </message>
    <message>
        <source>Paint Lift</source>
        <translation>リフトをペイント</translation>
    </message>
    <message>
        <source>Paint Launch</source>
        <translation>加速区間をペイント</translation>
    </message>
    <message>
        <source>Paint Brake</source>
        <translation>ブレーキをペイント</translation>
    </message>
    <message>
        <source>Drag along the curve: add it there   ·   Esc: done</source>
        <translation>カーブに沿ってドラッグ: そこに追加   ·   Esc: 終了</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>駆動区間</translation>
    </message>
    <message>
        <source>Delete Drive</source>
        <translation>駆動区間を削除</translation>
    </message>
    <message>
        <source>The rider heads for this speed, whatever the slope.</source>
        <translation>勾配にかかわらず、ライダーはこの速度に向かいます。</translation>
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
        <translation>その速度に達する速さ。9.8 が 1 G です。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>A share of the force on the track. Steel coasters have 0.01 to 0.03.</source>
        <translation>レールにかかる力に対する割合。スチールコースターでは 0.01～0.03 です。</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>Slows the rider by this times the square of its speed. A train has about 0.0003.</source>
        <translation>この値に速度の 2 乗を掛けた分だけ減速します。列車では約 0.0003 です。</translation>
    </message>
    <message>
        <source>Heartline</source>
        <translation>ハートライン</translation>
    </message>
    <message>
        <source>The track is built this far under the curve, so it rolls about the rider. About 1.1 m suits a seat.</source>
        <translation>レールはカーブのこれだけ下に作られ、ライダーを中心にロールします。座席には約 1.1 m が適します。</translation>
    </message>
    <message>
        <source>Force limits</source>
        <translation>力の制限</translation>
    </message>
    <message>
        <source> g</source>
        <translation> G</translation>
    </message>
    <message>
        <source>A force past this is listed in the Problems panel.</source>
        <translation>これを超える力は問題パネルに表示されます。</translation>
    </message>
    <message>
        <source>Seat, most</source>
        <translation>上下の最大</translation>
    </message>
    <message>
        <source>Seat, least</source>
        <translation>上下の最小</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横</translation>
    </message>
    <message>
        <source>Ahead or back</source>
        <translation>前後</translation>
    </message>
    <message>
        <source>Choose one, and drag along the curve.</source>
        <translation>1 つ選んで、カーブに沿ってドラッグします。</translation>
    </message>
    <message>
        <source>%1, %2 to %3 m</source>
        <translation>%1、%2～%3 m</translation>
    </message>
    <message>
        <source>Write the &amp;whole level</source>
        <translation>レベル全体を書き出す(&amp;W)</translation>
    </message>
    <message>
        <source>Meshes, terrain, colliders, markers and cameras, as well as the paths.</source>
        <translation>パスに加えて、メッシュ、地形、コライダー、マーカー、カメラも含めます。</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>コライダーを追加(&amp;C)</translation>
    </message>
    <message>
        <source>Simple ones, named as the engine wants them. Each part has its own Collider setting in the Build panel.</source>
        <translation>エンジンが求める名前の単純なコライダーです。パーツごとに「コライダー」の設定があります。</translation>
    </message>
    <message>
        <source>Add &amp;lightmap UVs</source>
        <translation>ライトマップ UV を追加(&amp;L)</translation>
    </message>
    <message>
        <source>A second UV set without overlaps, for baked light.</source>
        <translation>ライトのベイク用の、重なりのない第 2 UV セットです。</translation>
    </message>
    <message>
        <source>Cut meshes into c&amp;hunks</source>
        <translation>メッシュをチャンクに分割(&amp;H)</translation>
    </message>
    <message>
        <source>Each has its own pivot, and an engine draws only those in sight.</source>
        <translation>それぞれがピボットを持ち、エンジンは見えるものだけを描画します。</translation>
    </message>
    <message>
        <source>Chunk length</source>
        <translation>チャンクの長さ</translation>
    </message>
    <message>
        <source>About this far along the spline.</source>
        <translation>スプラインに沿ったおよその長さです。</translation>
    </message>
    <message>
        <source>Coarser levels</source>
        <translation>粗い LOD の数</translation>
    </message>
    <message>
        <source>Levels of detail, for the engine to show further away.</source>
        <translation>エンジンが遠くで表示する LOD です。</translation>
    </message>
    <message>
        <source>Write Frames</source>
        <translation>フレームを書き出す</translation>
    </message>
    <message>
        <source>Every frame, as PNG pictures</source>
        <translation>全フレームを PNG 画像で</translation>
    </message>
    <message>
        <source>This frame, as a PNG picture</source>
        <translation>このフレームを PNG 画像で</translation>
    </message>
    <message>
        <source>A video, as MP4</source>
        <translation>動画を MP4 で</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>what to write</comment>
        <translation>書き出す内容</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒フレーム数</translation>
    </message>
    <message>
        <source>Quick draft</source>
        <translation>簡易ドラフト</translation>
    </message>
    <message>
        <source>Much quicker, with jagged edges</source>
        <translation>ずっと速くなりますが、輪郭がギザギザになります</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>書き出す(&amp;W)</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>保存先</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>書き出し先を選択</translation>
    </message>
    <message>
        <source>The frame at %1 s, in daylight.</source>
        <translation>%1 s のフレームを昼光で描画します。</translation>
    </message>
    <message>
        <source>Frames: %1, for %2 s, in daylight.</source>
        <translation>%2 s 分の %1 フレームを昼光で描画します。</translation>
    </message>
    <message>
        <source>What is there already will be replaced.</source>
        <translation>すでにあるものは置き換えられます。</translation>
    </message>
    <message>
        <source>With ffmpeg installed, this can write a video too.</source>
        <translation>ffmpeg をインストールすると動画も書き出せます。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>フレームを描画しています</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>G, ahead</source>
        <translation>前後 G</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>Speed and forces</source>
        <translation>速度と力</translation>
    </message>
    <message>
        <source>Plot the speed and the three forces of the spline&apos;s motion, instead of its shape</source>
        <translation>形状の代わりに、スプラインのモーションの速度と 3 方向の力を表示します</translation>
    </message>
    <message>
        <source>Keep timing and aim</source>
        <translation>タイミングと向きを保持</translation>
    </message>
    <message>
        <source>Make each animated camera a smooth curve with few points, which plays as it did.</source>
        <translation>アニメーション付きの各カメラを、元どおりに再生される、点の少ない滑らかな曲線にします。</translation>
    </message>
    <message>
        <source>Motion of “%1”</source>
        <translation>「%1」のモーション</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>動き方</translation>
    </message>
    <message>
        <source>At a speed</source>
        <translation>速度を指定</translation>
    </message>
    <message>
        <source>In a set time</source>
        <translation>時間を指定</translation>
    </message>
    <message>
        <source>By gravity</source>
        <translation>重力で</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>イーズイン</translation>
    </message>
    <message>
        <source>How long it takes to get up to speed</source>
        <translation>速度に達するまでの時間</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>イーズアウト</translation>
    </message>
    <message>
        <source>How long it takes to come to rest</source>
        <translation>停止するまでの時間</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>It needs a second point to move.</source>
        <translation>動かすには 2 つ目のポイントが必要です。</translation>
    </message>
    <message>
        <source>It takes %1 s for %2 m.</source>
        <translation>%2 m に %1 s かかります。</translation>
    </message>
    <message>
        <source>Height apart</source>
        <translation>高低差</translation>
    </message>
    <message>
        <source>Curves that are further apart in height pass over each other</source>
        <translation>これより高低差が大きいカーブは立体交差になります</translation>
    </message>
    <message>
        <source>The motion gives the speed at each place.</source>
        <translation>各位置の速度はモーションから決まります。</translation>
    </message>
    <message>
        <source>Set roll to lean into the bends, for the speed there.</source>
        <translation>その場所の速度に合わせて、曲がりの内側へ傾くようロールを設定します。</translation>
    </message>
    <message>
        <source>Force on top</source>
        <translation>頂上での力</translation>
    </message>
    <message>
        <source>0 is weightless, and less lifts the rider out of the seat</source>
        <translation>0 で無重力になり、それ未満ではライダーが座席から浮きます</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>左へ</translation>
    </message>
    <message>
        <source>A spline&apos;s motion gives this by itself, if the rider gets to the end</source>
        <translation>ライダーが端まで届く場合は、スプラインのモーションから自動で決まります</translation>
    </message>
    <message>
        <source>&amp;Straight…</source>
        <translation>直線(&amp;S)…</translation>
    </message>
    <message>
        <source>Carry the active spline on, level and straight.</source>
        <translation>アクティブなスプラインを水平にまっすぐ延ばします。</translation>
    </message>
    <message>
        <source>Cli&amp;mb…</source>
        <translation>上り坂(&amp;M)…</translation>
    </message>
    <message>
        <source>Join a slope for a lift to the end of the active spline.</source>
        <translation>アクティブなスプラインの端にリフト用の坂をつなぎます。</translation>
    </message>
    <message>
        <source>&amp;Drop…</source>
        <translation>ドロップ(&amp;D)…</translation>
    </message>
    <message>
        <source>Join a drop to the end of the active spline.</source>
        <translation>アクティブなスプラインの端にドロップをつなぎます。</translation>
    </message>
    <message>
        <source>Banked &amp;Turn…</source>
        <translation>バンクターン(&amp;T)…</translation>
    </message>
    <message>
        <source>Join a banked turn with eased entries to the end of the active spline.</source>
        <translation>アクティブなスプラインの端に、緩和区間付きのバンクターンをつなぎます。</translation>
    </message>
    <message>
        <source>Airtime &amp;Hill…</source>
        <translation>キャメルバック(&amp;H)…</translation>
    </message>
    <message>
        <source>Join an airtime hill to the end of the active spline.</source>
        <translation>アクティブなスプラインの端にキャメルバックをつなぎます。</translation>
    </message>
    <message>
        <source>Teardrop &amp;Loop…</source>
        <translation>涙滴形ループ(&amp;L)…</translation>
    </message>
    <message>
        <source>Join a vertical loop to the end of the active spline.</source>
        <translation>アクティブなスプラインの端に垂直ループをつなぎます。</translation>
    </message>
    <message>
        <source>&amp;Corkscrew…</source>
        <translation>コークスクリュー(&amp;C)…</translation>
    </message>
    <message>
        <source>Join a corkscrew to the end of the active spline.</source>
        <translation>アクティブなスプラインの端にコークスクリューをつなぎます。</translation>
    </message>
    <message>
        <source>More notes: %1</source>
        <translation>その他のメモ: %1</translation>
    </message>
    <message>
        <source>Delete Target</source>
        <translation>ターゲットを削除</translation>
    </message>
    <message>
        <source>By distance they keep to the spline&apos;s motion. By key, they bunch on short segments.</source>
        <translation>距離ではスプラインのモーションに従います。キーでは短いセグメントに密集します。</translation>
    </message>
    <message>
        <source>No way leads from the ride to “%1”. Join them with a junction.</source>
        <translation>走行位置から「%1」への道がありません。交差点でつないでください。</translation>
    </message>
    <message>
        <source>Click a curve: ride there by the shortest way   ·   Esc: cancel</source>
        <translation>カーブをクリック: 最短経路でそこへ走行   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Move the active spline&apos;s rider, and every other that has a motion.</source>
        <translation>アクティブなスプラインのライダーと、モーションを持つほかのライダーを動かします。</translation>
    </message>
    <message>
        <source>Repeat the Ride</source>
        <translation>走行を繰り返す</translation>
    </message>
    <message>
        <source>Look through the active spline&apos;s camera, or from its rider.</source>
        <translation>アクティブなスプラインのカメラ、またはそのライダーから見ます。</translation>
    </message>
    <message>
        <source>Look Through It</source>
        <translation>カメラから見る</translation>
    </message>
    <message>
        <source>Send the Ride to a Place</source>
        <translation>走行の行き先を指定</translation>
    </message>
    <message>
        <source>Click a curve, and the ride goes there through the junctions.</source>
        <translation>カーブをクリックすると、交差点を通ってそこまで走行します。</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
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
        <translation>カーブ上の秒目盛り</translation>
    </message>
    <message>
        <source>Show where the rider is at each second.</source>
        <translation>1 秒ごとのライダーの位置を表示します。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Play at</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Under 1 is slow motion, and a negative rate plays backwards</source>
        <translation>1 未満はスローモーション、負の値は逆再生です</translation>
    </message>
    <message>
        <source>A small circuit that coasts</source>
        <translation>重力で走る小さな周回コース</translation>
    </message>
    <message>
        <source>Camera shot</source>
        <translation>カメラショット</translation>
    </message>
    <message>
        <source>Half round a sculpture</source>
        <translation>彫刻のまわりを半周</translation>
    </message>
    <message>
        <source>A lift, a loop and a corkscrew</source>
        <translation>リフト、ループ、コークスクリュー</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>彫像</translation>
    </message>
    <message>
        <source>Coa&amp;ster Track</source>
        <translation>コースターのコース(&amp;S)</translation>
    </message>
    <message>
        <source>Edit Speed as a Curve</source>
        <translation>速度をカーブで編集</translation>
    </message>
    <message>
        <source>Show the speed in the Graph, with keys to drag up and down.</source>
        <translation>速度をグラフに表示します。キーを上下にドラッグできます。</translation>
    </message>
    <message>
        <source>Keep One Speed</source>
        <translation>速度を一定にする</translation>
    </message>
    <message>
        <source>Delete the speed&apos;s curve.</source>
        <translation>速度のカーブを削除します。</translation>
    </message>
    <message>
        <source>Add Point from View</source>
        <translation>ビューからポイントを追加</translation>
    </message>
    <message>
        <source>Make a camera&apos;s path pass here, looking this way. The first one starts a shot.</source>
        <translation>カメラのパスがここを通り、この向きを見るようにします。最初の 1 点でショットが始まります。</translation>
    </message>
    <message>
        <source>Move Point to View</source>
        <translation>ポイントをビューへ移動</translation>
    </message>
    <message>
        <source>Put the selected point here, looking this way.</source>
        <translation>選択したポイントをここに置き、この向きを見るようにします。</translation>
    </message>
    <message>
        <source>Camera Target</source>
        <translation>カメラターゲット</translation>
    </message>
    <message>
        <source>Click something for the camera to look at, or another rider for it to follow.</source>
        <translation>カメラが見るもの、または追いかける別のライダーをクリックします。</translation>
    </message>
    <message>
        <source>Look At…</source>
        <translation>注視…</translation>
    </message>
    <message>
        <source>Zoom Key</source>
        <translation>ズームキー</translation>
    </message>
    <message>
        <source>Hold the field of view at this time. Then change it at another time, to zoom.</source>
        <translation>この時刻の視野角を固定します。別の時刻で変更するとズームします。</translation>
    </message>
    <message>
        <source>Write Frames…</source>
        <translation>フレームを書き出す…</translation>
    </message>
    <message>
        <source>Draw a camera&apos;s shot as pictures or a video.</source>
        <translation>カメラのショットを画像または動画として描画します。</translation>
    </message>
    <message>
        <source>A camera needs a view in perspective. Press 5, and fly to where it should be.</source>
        <translation>カメラには透視ビューが必要です。5 を押して、置きたい場所まで移動してください。</translation>
    </message>
    <message>
        <source>This is the ride&apos;s own view. Fly to where the next point should be.</source>
        <translation>これは走行自体のビューです。次のポイントを置く場所まで移動してください。</translation>
    </message>
    <message>
        <source>“%1” starts here. Fly to the next view, and add another point.</source>
        <translation>「%1」はここから始まります。次のビューまで移動して、ポイントを追加してください。</translation>
    </message>
    <message>
        <source>Points in “%1”: %2. Press 0 and then Space to watch it.</source>
        <translation>「%1」のポイント数: %2。0、続いて Space を押すと再生できます。</translation>
    </message>
    <message>
        <source>Click what the camera should look at.</source>
        <translation>カメラが見るものをクリックしてください。</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>ショット</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>ターゲットを移動</translation>
    </message>
    <message>
        <source>Ctrl: leave the surface   ·   Esc: cancel</source>
        <translation>Ctrl: 面から離す   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Ctrl: land on a surface   ·   Esc: cancel</source>
        <translation>Ctrl: 面に乗せる   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Add Target</source>
        <translation>ターゲットを追加</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>「%1」を追う</translation>
    </message>
    <message>
        <source>Click what the camera should look at, or a rider to follow   ·   Esc: cancel</source>
        <translation>カメラが見るもの、または追うライダーをクリック   ·   Esc: キャンセル</translation>
    </message>
    <message>
        <source>Drag: move the target   ·   Click, then Delete: remove it</source>
        <translation>ドラッグ: ターゲットを移動   ·   クリックして Delete: 削除</translation>
    </message>
    <message>
        <source>this is a Godot project already; choose a new folder</source>
        <translation>ここはすでに Godot プロジェクトです。新しいフォルダーを選んでください</translation>
    </message>
    <message>
        <source>Godot 4 Add-on</source>
        <translation>Godot 4 アドオン</translation>
    </message>
    <message>
        <source>With this in your project&apos;s top folder, enable Batten in Project Settings, under Plugins. Each .batten file then imports as a scene.</source>
        <translation>プロジェクトの最上位フォルダーに置き、プロジェクト設定のプラグインで Batten を有効にします。各 .batten ファイルがシーンとしてインポートされます。</translation>
    </message>
    <message>
        <source>Godot 4 Demo Project</source>
        <translation>Godot 4 デモプロジェクト</translation>
    </message>
    <message>
        <source>Open the folder in Godot, and press Play. Save Stage.batten in Batten to change the road.</source>
        <translation>Godot でフォルダーを開いて実行します。道路を変えるには Batten で Stage.batten を保存します。</translation>
    </message>
    <message>
        <source>Unity Package</source>
        <translation>Unity パッケージ</translation>
    </message>
    <message>
        <source>In your project&apos;s Packages folder, this imports splines, tables and their data.</source>
        <translation>プロジェクトの Packages フォルダーに置くと、スプライン、テーブルとそのデータがインポートされます。</translation>
    </message>
    <message>
        <source>Unreal Editor Script</source>
        <translation>Unreal エディタースクリプト</translation>
    </message>
    <message>
        <source>Export Unreal spline points into the same folder, then choose the script in Unreal&apos;s Tools &gt; Execute Python Script.</source>
        <translation>同じフォルダーに Unreal のスプラインポイントをエクスポートし、Unreal の Tools &gt; Execute Python Script でこのスクリプトを選びます。</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m. The Problems panel can add a lift.</source>
        <translation>ライダーは {0:.1f} m で停止します。問題パネルからリフトを追加できます。</translation>
    </message>
    <message>
        <source>The rider feels {0:.1f} to {1:.1f} g, and leaves at {2:.1f} m/s.</source>
        <translation>ライダーは {0:.1f}～{1:.1f} G を受け、{2:.1f} m/s で抜けます。</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so this is a new spline. Split it to give it an end.</source>
        <translation>「{0}」は閉じているため、新しいスプラインになります。分割すると端ができます。</translation>
    </message>
    <message>
        <source>was {0}, now {1}</source>
        <translation>{0} から {1} に変更</translation>
    </message>
    <message>
        <source>moved by {0}</source>
        <translation>{0} 移動</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}</source>
        <translation>差は最大 {0:.4g}</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>renamed from {0}</source>
        <translation>{0} から名前を変更</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>順序が変更</translation>
    </message>
    <message>
        <source>moved by up to {0}, at x {1:.1f}, z {2:.1f}</source>
        <translation>x {1:.1f}、z {2:.1f} で最大 {0} 移動</translation>
    </message>
    <message>
        <source>its contents differ</source>
        <translation>内容が異なります</translation>
    </message>
    <message>
        <source>{0:.3f} m</source>
        <translation>{0:.3f} m</translation>
    </message>
    <message>
        <source>the terrains&apos; heights were not compared, since {0}</source>
        <translation>地形の高さは比較されませんでした: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}, at {1:.1f} m</source>
        <translation>{1:.1f} m 地点で最大 {0} 移動</translation>
    </message>
    <message>
        <source>its length was {0:.3f} m, now {1:.3f} m</source>
        <translation>長さは {0:.3f} m から {1:.3f} m に</translation>
    </message>
    <message>
        <source>runs the other way</source>
        <translation>向きが逆</translation>
    </message>
    <message>
        <source>its start moved by {0}</source>
        <translation>始点が {0} 移動</translation>
    </message>
    <message>
        <source>the curves are within {0}</source>
        <translation>カーブの差は {0} 以内</translation>
    </message>
    <message>
        <source>changed at these points: {0}</source>
        <translation>変更されたポイント: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}</source>
        <translation>最大 {0} 移動</translation>
    </message>
    <message>
        <source>differs by up to {0:.2f}°, at {1:.1f} m</source>
        <translation>{1:.1f} m 地点で差は最大 {0:.2f}°</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}, at {1:.1f} m</source>
        <translation>{1:.1f} m 地点で差は最大 {0:.4g}</translation>
    </message>
    <message>
        <source>a &quot;duration&quot; cannot go with a &quot;speed&quot; or with &quot;gravity&quot;</source>
        <translation>&quot;duration&quot; は &quot;speed&quot; や &quot;gravity&quot; と一緒には使えません</translation>
    </message>
    <message>
        <source>spline {0} has friction, drag or drives, which do nothing without &quot;gravity&quot;</source>
        <translation>スプライン {0} に摩擦、空気抵抗または駆動区間がありますが、&quot;gravity&quot; がないと効果はありません</translation>
    </message>
    <message>
        <source>spline {0} has eases, which do nothing without a &quot;duration&quot;</source>
        <translation>スプライン {0} にイーズがありますが、&quot;duration&quot; がないと効果はありません</translation>
    </message>
    <message>
        <source>a target needs either a &quot;position&quot; or a &quot;spline&quot;</source>
        <translation>ターゲットには &quot;position&quot; か &quot;spline&quot; のどちらか一方が必要です</translation>
    </message>
    <message>
        <source>a camera cannot follow its own spline</source>
        <translation>カメラは自分のスプラインを追えません</translation>
    </message>
    <message>
        <source>no spline is named {0}</source>
        <translation>{0} という名前のスプラインはありません</translation>
    </message>
    <message>
        <source>a number of at least {0}</source>
        <translation>{0} 以上の数</translation>
    </message>
    <message>
        <source>this format holds no junctions; bake a table for them</source>
        <translation>この形式は交差点を保持しません。必要ならテーブルをベイクしてください</translation>
    </message>
    <message>
        <source>turns through junctions</source>
        <translation>交差点を通る曲がり道</translation>
    </message>
    <message>
        <source>the camera of spline {0} is left out: only a 3D scene of Godot 4 holds one</source>
        <translation>スプライン {0} のカメラは省かれます。カメラを含められるのは Godot 4 の 3D シーンだけです</translation>
    </message>
    <message>
        <source>the terrain is over the limit of {0} triangles; export it as a heightmap</source>
        <translation>地形が三角形 {0} 個の上限を超えています。ハイトマップとしてエクスポートしてください</translation>
    </message>
    <message>
        <source>a scene with meshes needs Godot 4; for Godot 3, export the meshes as a .glb</source>
        <translation>メッシュ付きのシーンには Godot 4 が必要です。Godot 3 ではメッシュを .glb でエクスポートしてください</translation>
    </message>
    <message>
        <source>the camera {0} moves too abruptly to follow closely, and is up to {1} and {2:.1f}° off</source>
        <translation>カメラ {0} の動きが急すぎて正確には追えず、最大 {1}、{2:.1f}° ずれます</translation>
    </message>
    <message>
        <source>junctions whose splines no longer meet are left out ({0} in all)</source>
        <translation>スプラインがもう接していない交差点は除外されます（全部で {0}）</translation>
    </message>
    <message>
        <source>--with-meshes is for a Godot scene (.tscn), so it has no effect here</source>
        <translation>--with-meshes は Godot シーン (.tscn) 用のため、ここでは効果がありません</translation>
    </message>
    <message>
        <source>without --with-meshes a Godot scene holds only paths, so it gets no colliders, chunks, levels or lightmap UVs</source>
        <translation>--with-meshes がない Godot シーンはパスのみのため、コライダー、チャンク、LOD、ライトマップ UV は付きません</translation>
    </message>
    <message>
        <source>this format holds no meshes, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>この形式はメッシュを保持しないため、コライダー、チャンク、LOD、ライトマップ UV は付きません。必要なら .glb をエクスポートしてください</translation>
    </message>
    <message>
        <source>{0} imports each level as a mesh of its own, and shows them all until you assign them</source>
        <translation>{0} は各 LOD を別々のメッシュとしてインポートし、割り当てるまですべて表示します</translation>
    </message>
    <message>
        <source>Godot reads an OBJ as one mesh, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>Godot は OBJ を 1 つのメッシュとして読むため、コライダー、チャンク、LOD、ライトマップ UV は付きません。必要なら .glb をエクスポートしてください</translation>
    </message>
    <message>
        <source>an OBJ has one UV set, so it gets no lightmap UVs; export a .glb or an .fbx for them</source>
        <translation>OBJ の UV セットは 1 つのため、ライトマップ UV は付きません。必要なら .glb か .fbx をエクスポートしてください</translation>
    </message>
    <message>
        <source>an OBJ holds no pivots, so its chunks all have theirs at the origin</source>
        <translation>OBJ はピボットを保持しないため、すべてのチャンクのピボットは原点になります</translation>
    </message>
    <message>
        <source>Unreal takes only convex colliders from a file, so roads and other surfaces have none; set their Collision Complexity to Use Complex Collision As Simple</source>
        <translation>Unreal はファイルから凸形状のコライダーしか読み込まないため、道路などの面には付きません。Collision Complexity を Use Complex Collision As Simple に設定してください</translation>
    </message>
    <message>
        <source>the model of {0} keeps its own second UV set, because its material uses that</source>
        <translation>{0} のモデルは、マテリアルが使用しているため独自の第 2 UV セットを保持します</translation>
    </message>
    <message>
        <source>the animation would last over the limit of 1e9 seconds</source>
        <translation>アニメーションが上限の 1e9 秒を超えます</translation>
    </message>
    <message>
        <source>the train of spline {0} is left out, since the export is not animated</source>
        <translation>エクスポートにアニメーションがないため、スプライン {0} の列車は省かれます</translation>
    </message>
    <message>
        <source>the rider of spline {0} stalls at {1:.1f} m, so its animation ends there</source>
        <translation>スプライン {0} のライダーは {1:.1f} m で止まるため、アニメーションはそこで終わります</translation>
    </message>
    <message>
        <source>there would be more chunks than the limit of {0}; make them longer</source>
        <translation>チャンク数が上限の {0} を超えます。チャンクを長くしてください</translation>
    </message>
    <message>
        <source>Bridges: {0} ({1:.0f} m in all).</source>
        <translation>橋: {0} (合計 {1:.0f} m)。</translation>
    </message>
    <message>
        <source>Tunnels: {0} ({1:.0f} m in all).</source>
        <translation>トンネル: {0} (合計 {1:.0f} m)。</translation>
    </message>
    <message>
        <source>Fills now slope at {0:.0f}°, to keep the gorge open.</source>
        <translation>谷をふさがないよう、盛土の勾配を {0:.0f}° にしました。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>途中で停止</translation>
    </message>
    <message>
        <source>Too much force</source>
        <translation>力が過大</translation>
    </message>
    <message>
        <source>the force would still pass the limit; slow the rider down before it</source>
        <translation>力はなお制限を超えます。手前でライダーを減速してください</translation>
    </message>
    <message>
        <source>the rider would then stall</source>
        <translation>ライダーが途中で停止してしまいます</translation>
    </message>
    <message>
        <source>Bank for the speed here</source>
        <translation>ここの速度に合わせてバンク</translation>
    </message>
    <message>
        <source>Lower its acceleration to {0:g} m/s²</source>
        <translation>加速度を {0:g} m/s² に下げる</translation>
    </message>
    <message>
        <source>The sideways force reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>ここで横方向の力が {0:.2f} G に達します。上限は {1} G です。</translation>
    </message>
    <message>
        <source>The force along the track reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>ここで前後方向の力が {0:.2f} G に達します。上限は {1} G です。</translation>
    </message>
    <message>
        <source>The force from the seat reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>ここで座席からの力が {0:.2f} G に達します。上限は {1} G です。</translation>
    </message>
    <message>
        <source>The force from the seat falls to {0:.2f} g here, and the least allowed is {1} g.</source>
        <translation>ここで座席からの力が {0:.2f} G まで下がります。下限は {1} G です。</translation>
    </message>
    <message>
        <source>The rider hits a sharp corner here, at {0:.1f} m/s.</source>
        <translation>ライダーはここで鋭い角に {0:.1f} m/s で当たります。</translation>
    </message>
    <message>
        <source>The rider runs out of speed here, {0:.1f} m below the top of the climb.</source>
        <translation>ライダーは坂の頂上の {0:.1f} m 下で失速します。</translation>
    </message>
    <message>
        <source>The rider comes to rest here, {0:.1f} m short of the end.</source>
        <translation>ライダーは終点の {0:.1f} m 手前で止まります。</translation>
    </message>
    <message>
        <source>Add a lift</source>
        <translation>リフトを追加</translation>
    </message>
    <message>
        <source>{0} must be above 0, but is {1}</source>
        <translation>{0} は 0 より大きくなければなりませんが、{1} です</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, but is {3}</source>
        <translation>{0} は {1:g} から {2:g} までにする必要がありますが、{3} です</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m, so the track is level from there on.</source>
        <translation>ライダーは {0:.1f} m で停止するため、その先はバンクしません。</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, and it is {3:g}</source>
        <translation>{0}は {1:g}～{2:g} でなければなりませんが、{3:g} です</translation>
    </message>
    <message>
        <source>the shape&apos;s speed</source>
        <translation>形状の速度</translation>
    </message>
    <message>
        <source>the shape&apos;s size</source>
        <translation>形状のサイズ</translation>
    </message>
    <message>
        <source>the shape&apos;s angle</source>
        <translation>形状の角度</translation>
    </message>
    <message>
        <source>the force over the crest</source>
        <translation>頂上での力</translation>
    </message>
    <message>
        <source>The track levels out first.</source>
        <translation>コースはまず水平に戻ります。</translation>
    </message>
    <message>
        <source>The up mode is now Level, which goes round a loop without flipping.</source>
        <translation>上方向モードは、ループで反転しない「水平」になりました。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag: move every rider in time   ·   Space: play or pause</source>
        <translation>ドラッグ: すべてのライダーの時刻を変更   ·   Space: 再生/一時停止</translation>
    </message>
    <message>
        <source>Colour the Curve By</source>
        <translation>カーブの色分け</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>of a coaster</comment>
        <translation>リフト</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>ブレーキ</translation>
    </message>
    <message>
        <source>Stalls here</source>
        <translation>ここで停止</translation>
    </message>
    <message>
        <source>%1 · %2 m/s</source>
        <translation>%1 · %2 m/s</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Carry a model or a train</source>
        <translation>モデルや列車を載せる</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>車両数</translation>
    </message>
    <message>
        <source>Along the curve, from one car to the next</source>
        <translation>カーブに沿った、車両から次の車両までの距離</translation>
    </message>
    <message>
        <source>Aim the Target Again</source>
        <translation>ターゲットを選び直す</translation>
    </message>
    <message>
        <source>Click something else for the selected target.</source>
        <translation>選択したターゲットの対象を別のものにします。クリックで指定します。</translation>
    </message>
    <message>
        <source>Frame shape</source>
        <translation>画面比率</translation>
    </message>
    <message>
        <source>That is over the limit of %L1 frames.</source>
        <translation>上限の %L1 フレームを超えています。</translation>
    </message>
    <message>
        <source>Car offset</source>
        <translation>車両オフセット</translation>
    </message>
    <message>
        <source>this format holds no camera; export a .glb or an .fbx for that</source>
        <translation>この形式はカメラを保持しません。カメラには .glb か .fbx をエクスポートしてください</translation>
    </message>
    <message>
        <source>Up to %1 m/s, and %2 to %3 g.</source>
        <translation>最高 %1 m/s、%2～%3 G。</translation>
    </message>
    <message>
        <source>&amp;Back to the Start…</source>
        <translation>始点に戻る(&amp;B)…</translation>
    </message>
    <message>
        <source>Close the active spline with banked turns, a slope and brakes.</source>
        <translation>バンクターン、坂、ブレーキでアクティブなスプラインを閉じます。</translation>
    </message>
    <message>
        <source>no way back to the start was found; try another radius</source>
        <translation>始点に戻る経路が見つかりません。別の半径を試してください</translation>
    </message>
    <message>
        <source>A lift takes the rider up.</source>
        <translation>リフトがライダーを引き上げます。</translation>
    </message>
    <message>
        <source>Brakes slow the rider before the start.</source>
        <translation>始点の手前でブレーキがライダーを減速します。</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>ライダー</translation>
    </message>
    <message>
        <source>Rewind the Ride</source>
        <translation>走行を先頭に戻す</translation>
    </message>
    <message>
        <source>A shot with a zoom</source>
        <translation>ズームするショット</translation>
    </message>
    <message>
        <source>It stalls after %1 of %2 m.</source>
        <translation>%2 m のうち %1 m で停止します。</translation>
    </message>
    <message>
        <source>%1, %2 m</source>
        <translation>%1、%2 m</translation>
    </message>
    <message>
        <source>Rally stage</source>
        <translation>ラリーステージ</translation>
    </message>
    <message>
        <source>Hairpins, ready to drive</source>
        <translation>すぐ走れるヘアピン</translation>
    </message>
    <message>
        <source>the frames from {0} on are older, and no part of this shot</source>
        <translation>{0} 以降のフレームは古いもので、このショットには含まれません</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>ffmpeg が失敗しました: {0}</translation>
    </message>
    <message>
        <source>no visible spline has a point, so there is nothing in the picture</source>
        <translation>表示中のスプラインに点がないため、画像には何も写りません</translation>
    </message>
    <message>
        <source>a height, or &quot;surface&quot;</source>
        <translation>高さ、または &quot;surface&quot;</translation>
    </message>
    <message>
        <source>Broadleaves</source>
        <translation>広葉樹</translation>
    </message>
    <message>
        <source>Firs</source>
        <translation>モミの木</translation>
    </message>
    <message>
        <source>Outer firs</source>
        <translation>外側のモミの木</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>樹木</translation>
    </message>
    <message>
        <source>The camera spins round here, as it passes over, under or through its target. Move either one aside.</source>
        <translation>カメラがターゲットの真上、真下または中を通るため、ここで急に回転します。どちらかを横にずらしてください。</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>小道</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>鉄道</translation>
    </message>
    <message>
        <source>Place on Earth</source>
        <translation>地球上の位置</translation>
    </message>
    <message>
        <source>Imported maps line up with the origin&apos;s place, and GeoJSON and GPX are written from it. East is +X and north is -Z. Changing it moves nothing in the view.</source>
        <translation>インポートした地図は原点の位置に合わせられ、GeoJSON と GPX もこの位置を基準に書き出されます。東は +X、北は -Z です。変更してもビュー内のものは動きません。</translation>
    </message>
    <message>
        <source>The origin has a place</source>
        <translation>原点に位置を設定</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>South is negative.</source>
        <translation>南緯は負の値です。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>経度</translation>
    </message>
    <message>
        <source>West is negative.</source>
        <translation>西経は負の値です。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>What the makers of imported data ask to have shown with it, one on each line.</source>
        <translation>インポートしたデータの作成者が表示を求めている内容です。1 行に 1 件です。</translation>
    </message>
    <message>
        <source>It is lined up with the map.</source>
        <translation>地図に位置を合わせてあります。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（元は %2）</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>ウェイ</translation>
    </message>
    <message>
        <source>The classes of way to take, and how many the file has of each.</source>
        <translation>取り込むウェイのクラスと、ファイル内のそれぞれの数。</translation>
    </message>
    <message>
        <source>Line up with the document</source>
        <translation>ドキュメントに位置を合わせる</translation>
    </message>
    <message>
        <source>It goes where it is on Earth. Otherwise its middle goes to the origin.</source>
        <translation>地球上の実際の位置に置かれます。オフの場合は中心が原点に置かれます。</translation>
    </message>
    <message>
        <source>Keep times and speeds</source>
        <translation>時刻と速度を保持</translation>
    </message>
    <message>
        <source>As channels. A ride then goes at the recorded speed.</source>
        <translation>チャンネルとして保持します。走行は記録された速度になります。</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>クリーンアップ</translation>
    </message>
    <message>
        <source>Make a fair curve of few points, without jitter or stops. Laps become one loop.</source>
        <translation>ぶれや停止のない、点の少ないフェアなカーブにします。周回は 1 つのループになります。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>許容範囲</translation>
    </message>
    <message>
        <source>More gives a smoother curve, which cuts corners more.</source>
        <translation>大きいほど滑らかになりますが、コーナーを大きくショートカットします。</translation>
    </message>
    <message>
        <source>Place on Earth…</source>
        <translation>地球上の位置…</translation>
    </message>
    <message>
        <source>The latitude and longitude of the origin, and the credits of imported maps.</source>
        <translation>原点の緯度と経度、およびインポートした地図のクレジットです。</translation>
    </message>
    <message>
        <source>To clean it up, or choose what is read: File &gt; Import Settings (%1)</source>
        <translation>クリーンアップや読み込む内容の選択: ファイル &gt; インポート設定 (%1)</translation>
    </message>
    <message>
        <source>Lay on the Ground</source>
        <translation>地面に敷く</translation>
    </message>
    <message>
        <source>Bring the selected streets to the land together, with their junctions and flyovers.</source>
        <translation>選択した道路を、交差点や立体交差ごとまとめて地形に合わせます。</translation>
    </message>
    <message>
        <source>Turn the wheel to look closer.</source>
        <translation>ホイールで拡大できます。</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>元に戻す用のメモリ</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>For each document. When its steps take more, the oldest are dropped.</source>
        <translation>ドキュメントごとの量です。これを超えると古い手順から破棄されます。</translation>
    </message>
    <message>
        <source>Undo has used its %1 MB, so its oldest steps were dropped. Edit &gt; Preferences can give it more.</source>
        <translation>元に戻す用の %1 MB を使い切ったため、古い手順を破棄しました。編集 &gt; 環境設定で増やせます。</translation>
    </message>
    <message>
        <source>To bring the streets to the land, select them all and choose Curve ▸ Lay on the Ground.</source>
        <translation>道路を地形に合わせるには、すべて選択して カーブ ▸ 地面に敷く を選びます。</translation>
    </message>
    <message>
        <source>More splines with notes: {0}.</source>
        <translation>メモのあるその他のスプライン: {0}。</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 50.4372 and -5.9714</source>
        <translation>緯度と経度は 50.4372 や -5.9714 のような十進の度で指定してください</translation>
    </message>
    <message>
        <source>the columns hold latitude and longitude, but metres are needed here</source>
        <translation>列は緯度と経度ですが、ここではメートルが必要です</translation>
    </message>
    <message>
        <source>these columns are left out: {0}</source>
        <translation>次の列は除外されます: {0}</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--channels</comment>
        <translation>{0} を使用してください</translation>
    </message>
    <message>
        <source>A curve needs two different positions</source>
        <translation>カーブには異なる 2 つの位置が必要です</translation>
    </message>
    <message>
        <source>degrees from {0} to {1}</source>
        <translation>{0} から {1} までの度</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>インチ</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>フィート</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>ミリメートル</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>センチメートル</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>キロメートル</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>米国測量フィート</translation>
    </message>
    <message>
        <source>entities in paper space</source>
        <translation>ペーパー空間の図形</translation>
    </message>
    <message>
        <source>invisible entities</source>
        <translation>非表示の図形</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>{0} entities</source>
        <translation>{0} 図形</translation>
    </message>
    <message>
        <source>curves without length</source>
        <translation>長さのないカーブ</translation>
    </message>
    <message>
        <source>blocks are inserted more often than the limit of {0}</source>
        <translation>ブロックの挿入回数が上限の {0} を超えています</translation>
    </message>
    <message>
        <source>the block {0} is inserted into itself</source>
        <translation>ブロック {0} が自分自身に挿入されています</translation>
    </message>
    <message>
        <source>blocks are nested deeper than the limit of {0}</source>
        <translation>ブロックの入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>the block {0} is not in this file, so it is left out</source>
        <translation>ブロック {0} はこのファイルにないため、省きます</translation>
    </message>
    <message>
        <source>blocks that are never inserted</source>
        <translation>挿入されていないブロック</translation>
    </message>
    <message>
        <source>curves on layers that are frozen or off are hidden and not enabled: {0}</source>
        <translation>フリーズまたはオフのレイヤーにあるカーブは、非表示で無効になります: {0}</translation>
    </message>
    <message>
        <source>Batten reads the lines, arcs, circles, ellipses, polylines and splines of model space. Explode anything else, such as an alignment, in the CAD program</source>
        <translation>Batten が読み込むのは、モデル空間の線分、円弧、円、楕円、ポリライン、スプラインです。線形など、それ以外は CAD ソフトで分解してください</translation>
    </message>
    <message>
        <source>the file stops before the end of the drawing, so it may have been cut short</source>
        <translation>図面の終わりより前でファイルが終わっています。途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>{0} stands where a DXF group code should</source>
        <translation>DXF のグループコードがあるべき位置に {0} があります</translation>
    </message>
    <message>
        <source>for millimetres, use --import-scale=0.001</source>
        <translation>ミリメートルの場合は --import-scale=0.001 を使用してください</translation>
    </message>
    <message>
        <source>choose the drawing&apos;s units in the import settings</source>
        <translation>インポート設定で図面の単位を選択してください</translation>
    </message>
    <message>
        <source>byte {0}: {1}</source>
        <translation>{0} バイト目: {1}</translation>
    </message>
    <message>
        <source>the {0} lacks its group code {1}</source>
        <translation>{0} にグループコード {1} がありません</translation>
    </message>
    <message>
        <source>a polyline has fewer vertices than it says, so some may be lost</source>
        <translation>ポリラインの頂点が記載より少ないため、一部が失われている可能性があります</translation>
    </message>
    <message>
        <source>a spline has the wrong number of knots, so even ones are used</source>
        <translation>スプラインのノット数が正しくないため、等間隔のノットを使います</translation>
    </message>
    <message>
        <source>a spline says that it is closed, but its ends do not meet, so it stays open</source>
        <translation>閉じていると記されたスプラインの両端が一致しないため、開いたままにします</translation>
    </message>
    <message>
        <source>such a file holds one curve, so spline {0} is in {1}</source>
        <translation>この形式のファイルに入るカーブは 1 本なので、スプライン {0} は {1} に入っています</translation>
    </message>
    <message>
        <source>another program has it open; close it there and try again</source>
        <translation>別のプログラムで開かれています。そちらで閉じてから、もう一度お試しください</translation>
    </message>
    <message>
        <source>cannot write the file: Windows does not allow this name</source>
        <translation>ファイルを書き込めません: Windows ではこの名前を使えません</translation>
    </message>
    <message>
        <source>Lines and markers in latitude and longitude, for a map.</source>
        <translation>地図用の、緯度と経度による線とマーカーです。</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>GPX track</source>
        <translation>GPX トラック</translation>
    </message>
    <message>
        <source>KML map</source>
        <translation>KML 地図</translation>
    </message>
    <message>
        <source>OpenStreetMap XML</source>
        <translation>OpenStreetMap XML</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>USD テキスト</translation>
    </message>
    <message>
        <source>Meshes, copies, cameras, and curves with bank and width.</source>
        <translation>メッシュ、コピー、カメラ、およびバンクと幅を持つカーブです。</translation>
    </message>
    <message>
        <source>DXF drawing</source>
        <translation>DXF 図面</translation>
    </message>
    <message>
        <source>The exact curves, with z up and a layer for each.</source>
        <translation>正確なカーブです。z が上で、カーブごとに 1 レイヤーになります。</translation>
    </message>
    <message>
        <source>NoLimits 2 track spline</source>
        <translation>NoLimits 2 トラックスプライン</translation>
    </message>
    <message>
        <source>Evenly spaced points with their bank, in a file for each spline.</source>
        <translation>バンク付きの等間隔のポイントです。スプラインごとに 1 ファイルになります。</translation>
    </message>
    <message>
        <source>Batten does not know the coordinate system {0}; save the file in WGS 84 (EPSG:4326)</source>
        <translation>Batten は座標系 {0} に対応していません。WGS 84 (EPSG:4326) で保存してください</translation>
    </message>
    <message>
        <source>Save a LineString or a Polygon in it</source>
        <translation>LineString か Polygon を含めて保存してください</translation>
    </message>
    <message>
        <source>{0}. GeoJSON gives longitude and then latitude, in degrees</source>
        <translation>{0}。GeoJSON は経度、緯度の順に度で記述します</translation>
    </message>
    <message>
        <source>each position needs a longitude and a latitude, as numbers</source>
        <translation>各位置には数値の経度と緯度が必要です</translation>
    </message>
    <message>
        <source>features without a shape</source>
        <translation>形状のない地物</translation>
    </message>
    <message>
        <source>a type of GeoJSON, such as &quot;LineString&quot;</source>
        <translation>&quot;LineString&quot; などの GeoJSON の型</translation>
    </message>
    <message>
        <source>Save a track or a route in it</source>
        <translation>トラックかルートを含めて保存してください</translation>
    </message>
    <message>
        <source>a point has no {0}</source>
        <translation>点に {0} がありません</translation>
    </message>
    <message>
        <source>the positions jitter, as a GPS trace&apos;s do</source>
        <translation>GPS の軌跡のように位置がぶれています</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--clean=auto</comment>
        <translation>{0} を使用してください</translation>
    </message>
    <message>
        <source>choose Clean up in the import settings for a fair curve</source>
        <translation>フェアなカーブにするには、インポート設定でクリーンアップを選んでください</translation>
    </message>
    <message>
        <source>a curve&apos;s degree must be from 1 to {0}</source>
        <translation>カーブの次数は 1 ～ {0} でなければなりません</translation>
    </message>
    <message>
        <source>the curve has {0} knots where {1} are needed</source>
        <translation>カーブのノットは {0} 個ですが、{1} 個必要です</translation>
    </message>
    <message>
        <source>the curve&apos;s knots must not decrease</source>
        <translation>カーブのノットは減少してはいけません</translation>
    </message>
    <message>
        <source>the curve&apos;s weights must be above 0</source>
        <translation>カーブのウェイトは 0 より大きくなければなりません</translation>
    </message>
    <message>
        <source>the curve&apos;s range, {0} to {1}, lies outside its knots</source>
        <translation>カーブの範囲 {0} ～ {1} がノットの外にあります</translation>
    </message>
    <message>
        <source>Save the drawing as DXF from the CAD program</source>
        <translation>CAD ソフトで図面を DXF として保存してください</translation>
    </message>
    <message>
        <source>Export the track spline from NoLimits 2 as CSV</source>
        <translation>NoLimits 2 からトラックスプラインを CSV としてエクスポートしてください</translation>
    </message>
    <message>
        <source>Unzip it and open the .kml inside, or save it from Google Earth as KML</source>
        <translation>展開して中の .kml を開くか、Google Earth から KML で保存してください</translation>
    </message>
    <message>
        <source>Save it from a mapping program as GeoJSON</source>
        <translation>地図ソフトから GeoJSON で保存してください</translation>
    </message>
    <message>
        <source>Cut out the area that you need and save it as .osm, with osmium or JOSM</source>
        <translation>osmium または JOSM で必要な範囲を切り出し、.osm として保存してください</translation>
    </message>
    <message>
        <source>Unpack it first</source>
        <translation>先に展開してください</translation>
    </message>
    <message>
        <source>Convert the recording to GPX</source>
        <translation>記録を GPX に変換してください</translation>
    </message>
    <message>
        <source>points that do not say which way is up keep the roll before them ({0})</source>
        <translation>上方向の指定がないポイントは、直前のロールを引き継ぎます ({0})</translation>
    </message>
    <message>
        <source>only the positions and the bank of the points are read</source>
        <translation>ポイントの位置とバンクだけを読み込みます</translation>
    </message>
    <message>
        <source>Save a path or a polygon in it</source>
        <translation>パスかポリゴンを含めて保存してください</translation>
    </message>
    <message>
        <source>{0} is not a longitude, a latitude and an optional altitude</source>
        <translation>{0} は経度、緯度、高度（省略可）の形式ではありません</translation>
    </message>
    <message>
        <source>some altitudes count from the ground, and are taken as heights above zero</source>
        <translation>一部の高度は地面が基準ですが、0 からの高さとして扱います</translation>
    </message>
    <message>
        <source>links to other files</source>
        <translation>他のファイルへのリンク</translation>
    </message>
    <message>
        <source>the curves reach {0} km from the origin&apos;s place on Earth, so lengths there are up to {1:.2f}% too long</source>
        <translation>カーブは原点の地球上の位置から {0} km に及ぶため、そこでの長さは最大 {1:.2f}% 長くなります</translation>
    </message>
    <message>
        <source>its own place on Earth is over {0} km away, so the curves keep their positions instead of lining up</source>
        <translation>地球上の位置が {0} km 以上離れているため、位置合わせをせずカーブの位置を保ちます</translation>
    </message>
    <message>
        <source>a terrain cannot turn to the new origin&apos;s north; add it again to line it up</source>
        <translation>地形は新しい原点の北に合わせて回転できません。位置を合わせるには追加し直してください</translation>
    </message>
    <message>
        <source>the curves are scaled, turned or moved, so they no longer have a place on Earth</source>
        <translation>カーブが拡大縮小、回転、または移動されたため、地球上の位置はなくなりました</translation>
    </message>
    <message>
        <source>its times are left out</source>
        <translation>時刻は除外されます</translation>
    </message>
    <message>
        <source>use --channels={0} to keep them</source>
        <translation>保持するには --channels={0} を使用してください</translation>
    </message>
    <message>
        <source>the elevation {0} is beyond the limit of 1e9</source>
        <translation>標高 {0} は上限の 1e9 を超えています</translation>
    </message>
    <message>
        <source>values that are no number or time</source>
        <translation>数値でも時刻でもない値</translation>
    </message>
    <message>
        <source>empty lines</source>
        <translation>空の線</translation>
    </message>
    <message>
        <source>lines of one position</source>
        <translation>位置が 1 つだけの線</translation>
    </message>
    <message>
        <source>positions of 0°, 0°, logged without a fix</source>
        <translation>測位前に記録された 0°, 0° の位置</translation>
    </message>
    <message>
        <source>a line has no {0} to read as a channel</source>
        <translation>チャンネルとして読む {0} がない線があります</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>ウェイポイント</translation>
    </message>
    <message>
        <source>waypoints over {0} m from a curve</source>
        <translation>カーブから {0} m 以上離れたウェイポイント</translation>
    </message>
    <message>
        <source>positions without an elevation take one from their neighbours ({0})</source>
        <translation>標高のない位置は前後の位置から補間します ({0})</translation>
    </message>
    <message>
        <source>{0} needs a place on Earth, and this document has none</source>
        <translation>{0} には地球上の位置が必要ですが、このドキュメントにはありません</translation>
    </message>
    <message>
        <source>give its origin one with --geo-origin=LAT,LON</source>
        <translation>--geo-origin=LAT,LON で原点の位置を指定してください</translation>
    </message>
    <message>
        <source>give it one with Edit ▸ Place on Earth</source>
        <translation>編集 ▸ 地球上の位置 で指定してください</translation>
    </message>
    <message>
        <source>spline {0} reaches beyond the far side of the Earth</source>
        <translation>スプライン {0} は地球の裏側を越えています</translation>
    </message>
    <message>
        <source>this format holds no channels but a rising time; bake a table for them</source>
        <translation>この形式には、増加する時間以外のチャンネルは入りません。必要ならテーブルをベイクしてください</translation>
    </message>
    <message>
        <source>a latitude must be from -90 to 90 degrees, not {0}</source>
        <translation>緯度は -90 から 90 度でなければなりませんが、{0} です</translation>
    </message>
    <message>
        <source>a longitude must be from -180 to 180 degrees, not {0}</source>
        <translation>経度は -180 から 180 度でなければなりませんが、{0} です</translation>
    </message>
    <message>
        <source>this is not {0}: its outermost element is {1}</source>
        <translation>これは {0} ではありません。最も外側の要素が {1} です</translation>
    </message>
    <message>
        <source>the file holds the heartline of spline {0}, and its rails lie {1} m under that, so give the track the same heartline in NoLimits 2</source>
        <translation>ファイルにはスプライン {0} のハートラインが入っており、レールはその {1} m 下にあります。NoLimits 2 でも同じハートラインを設定してください</translation>
    </message>
    <message>
        <source>this is a list of changes to a map, and not the map itself</source>
        <translation>これは地図の変更一覧であり、地図そのものではありません</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap XML, since it starts with {0} and not &quot;osm&quot;</source>
        <translation>&quot;osm&quot; ではなく {0} で始まるため、OpenStreetMap XML ではありません</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a whole number, and is {1}</source>
        <translation>&quot;{0}&quot; は整数である必要がありますが、{1} です</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a number of degrees, and is {1}</source>
        <translation>&quot;{0}&quot; は度の数値である必要がありますが、{1} です</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>エリア</translation>
    </message>
    <message>
        <source>ways that are no highway or railway</source>
        <translation>道路でも鉄道でもないウェイ</translation>
    </message>
    <message>
        <source>ways of the class {0}</source>
        <translation>クラス {0} のウェイ</translation>
    </message>
    <message>
        <source>ways without nodes</source>
        <translation>ノードのないウェイ</translation>
    </message>
    <message>
        <source>ways stop where the file lacks their nodes ({0} in all)</source>
        <translation>ファイルにノードがない所でウェイは途切れます（計 {0}）</translation>
    </message>
    <message>
        <source>ways whose width makes no sense get the usual one ({0} in all)</source>
        <translation>幅が不適切なウェイには標準の幅を使います（計 {0}）</translation>
    </message>
    <message>
        <source>ways without length</source>
        <translation>長さのないウェイ</translation>
    </message>
    <message>
        <source>the map may be incomplete, since the server that sent it says {0}</source>
        <translation>送信元サーバーが {0} と報告しているため、地図が不完全な可能性があります</translation>
    </message>
    <message>
        <source>relations</source>
        <translation>リレーション</translation>
    </message>
    <message>
        <source>Export highways or railways with their nodes; in Overpass, end the query with &quot;out geom;&quot;</source>
        <translation>道路または鉄道をノードごとエクスポートしてください。Overpass ではクエリを &quot;out geom;&quot; で終えます</translation>
    </message>
    <message>
        <source>Choose other classes</source>
        <translation>別のクラスを選んでください</translation>
    </message>
    <message>
        <source>Lane line</source>
        <translation>車線境界線</translation>
    </message>
    <message>
        <source>Low kerbs</source>
        <translation>低い縁石</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>自転車道</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>歩行者道</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>縞模様</translation>
    </message>
    <message>
        <source>Tramway</source>
        <translation>路面電車軌道</translation>
    </message>
    <message>
        <source>node {0} has {1} arms, over the limit of {2}</source>
        <translation>ノード {0} の枝は {1} 本で、上限の {2} を超えています</translation>
    </message>
    <message>
        <source>there is no class {0}; choose from {1}</source>
        <translation>クラス {0} はありません。次から選んでください: {1}</translation>
    </message>
    <message>
        <source>there is no .prj file beside this grid, so it is taken to be in zone {0} of UTM</source>
        <translation>このグリッドの隣に .prj ファイルがないため、UTM のゾーン {0} とみなします</translation>
    </message>
    <message>
        <source>this grid&apos;s datum is not WGS 84, so it may lie a hundred metres out or more</source>
        <translation>このグリッドの測地系は WGS 84 ではないため、100 メートル以上ずれることがあります</translation>
    </message>
    <message>
        <source>the terrain is lined up with a map, but neither this file nor a .prj beside it says where on Earth it is</source>
        <translation>地形は地図に位置合わせされていますが、このファイルにも隣の .prj にも地球上の位置がありません</translation>
    </message>
    <message>
        <source>this grid is not lined up with the document&apos;s place on Earth; for that it must be nearby, in degrees or in UTM, and added after the map</source>
        <translation>このグリッドはドキュメントの地球上の位置に合っていません。合わせるには、近くにある度または UTM のグリッドを地図の後で追加してください</translation>
    </message>
    <message>
        <source>curves with too few points</source>
        <translation>ポイントが足りないカーブ</translation>
    </message>
    <message>
        <source>it has no points</source>
        <translation>ポイントがありません</translation>
    </message>
    <message>
        <source>its curveVertexCounts add up to {0}, but it has {1} points</source>
        <translation>curveVertexCounts の合計は {0} ですが、ポイントは {1} 個です</translation>
    </message>
    <message>
        <source>points that make no whole segment are left out</source>
        <translation>完全なセグメントにならないポイントは除外します</translation>
    </message>
    <message>
        <source>USD has no curves of the kind {0}</source>
        <translation>USD に {0} という種類のカーブはありません</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves</source>
        <comment>tangents</comment>
        <translation>{0} がカーブと合いません</translation>
    </message>
    <message>
        <source>its order is {0}, and not from 2 to {1}</source>
        <translation>階数が {0} で、2～{1} の範囲にありません</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <comment>pointWeights</comment>
        <translation>{0} がカーブと合わないため、除外します</translation>
    </message>
    <message>
        <source>its knots do not fit its curves, so even ones are used</source>
        <translation>ノットがカーブと合わないため、等間隔のノットを使います</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <translation>{0} がカーブと合わないため、除外します</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}。そのため除外します</translation>
    </message>
    <message>
        <source>two prims in one place are named {0}</source>
        <translation>同じ場所の 2 つのプリムが {0} という名前です</translation>
    </message>
    <message>
        <source>line {0}, {1}</source>
        <translation>{0} 行目、{1}</translation>
    </message>
    <message>
        <source>this is not USD text, whose first line is &quot;#usda 1.0&quot;</source>
        <translation>USD テキストではありません。USD テキストの 1 行目は &quot;#usda 1.0&quot; です</translation>
    </message>
    <message>
        <source>with its references, the stage is larger than the limit of {0} prims</source>
        <translation>参照を含めると、ステージがプリム数の上限 {0} を超えます</translation>
    </message>
    <message>
        <source>USD cannot tint the image of material {0} with vertex colours, so they are only in displayColor</source>
        <translation>USD ではマテリアル {0} の画像に頂点カラーを掛けられないため、頂点カラーは displayColor にのみ入ります</translation>
    </message>
    <message>
        <source>metersPerUnit must be above zero, and within the limit of 1e9</source>
        <translation>metersPerUnit は 0 より大きく、上限の 1e9 以内でなければなりません</translation>
    </message>
    <message>
        <source>classes and overrides of prims in other files</source>
        <translation>クラスと、他のファイルのプリムのオーバーライド</translation>
    </message>
    <message>
        <source>the file states no unit, which in USD means centimetres</source>
        <translation>ファイルに単位の指定がなく、USD ではセンチメートルを意味します</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--import-scale=1</comment>
        <translation>{0} を使用してください</translation>
    </message>
    <message>
        <source>Export curves as BasisCurves or NurbsCurves, and a camera&apos;s path as glTF or FBX</source>
        <translation>カーブは BasisCurves か NurbsCurves として、カメラのパスは glTF か FBX としてエクスポートしてください</translation>
    </message>
    <message>
        <source>things are nested deeper than the limit of {0}</source>
        <translation>入れ子が上限の {0} より深くなっています</translation>
    </message>
    <message>
        <source>inactive prims</source>
        <translation>非アクティブなプリム</translation>
    </message>
    <message>
        <source>{0} prims</source>
        <translation>{0} プリム</translation>
    </message>
    <message>
        <source>Export it again as .usda, or convert it with OpenUSD: usdcat --flatten FILE -o NEW.usda</source>
        <translation>.usda としてエクスポートし直すか、OpenUSD で変換してください: usdcat --flatten FILE -o NEW.usda</translation>
    </message>
    <message>
        <source>this is binary USD, and Batten reads only the text form. {0}</source>
        <translation>これはバイナリの USD ですが、Batten が読めるのはテキスト形式だけです。{0}</translation>
    </message>
    <message>
        <source>together the files are over the limit of {0} MiB</source>
        <translation>ファイルの合計が上限の {0} MiB を超えています</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>relocates</comment>
        <translation>{0} はたどりません。先に usdcat --flatten でステージをフラット化してください</translation>
    </message>
    <message>
        <source>there is no such file on this computer</source>
        <translation>このコンピューターにそのファイルはありません</translation>
    </message>
    <message>
        <source>the file {0} is left out: {1}</source>
        <translation>ファイル {0} は除外します: {1}</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>clips</comment>
        <translation>{0} はたどりません。先に usdcat --flatten でステージをフラット化してください</translation>
    </message>
    <message>
        <source>variants that are not chosen</source>
        <translation>選択されていないバリアント</translation>
    </message>
    <message>
        <source>the file {0} names no default prim, so it is left out</source>
        <translation>ファイル {0} にはデフォルトプリムの指定がないため、除外します</translation>
    </message>
    <message>
        <source>it refers to {0}, which is not there</source>
        <translation>参照先の {0} がありません</translation>
    </message>
    <message>
        <source>the widths need more channel keys than the limit of {0}, so some curves keep the width that they start with</source>
        <translation>幅に必要なチャンネルキーが上限の {0} を超えるため、一部のカーブは始点の幅のままになります</translation>
    </message>
    <message>
        <source>{0} is never closed</source>
        <translation>{0} が閉じられていません</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>{0} is missing, so the file may have been cut short</source>
        <translation>{0} がありません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>this value should have {0} numbers, but has {1}</source>
        <translation>この値には数値が {0} 個必要ですが、{1} 個あります</translation>
    </message>
    <message>
        <source>the unknown transform {0} is ignored</source>
        <translation>不明なトランスフォーム {0} は無視します</translation>
    </message>
    <message>
        <source>the stage is animated, and its curves are taken as they are at the start</source>
        <translation>ステージはアニメーションしています。カーブは開始時の状態で取り込みます</translation>
    </message>
    <message>
        <source>USD gets no channels but the widths; export a .glb for the others</source>
        <translation>USD には幅以外のチャンネルは入りません。必要なら .glb をエクスポートしてください</translation>
    </message>
    <message>
        <source>Unity may mirror a USD file along Z and not X; if it does not meet the curves and tables written for Unity, turn it by 180° about Y</source>
        <translation>Unity は USD ファイルを X ではなく Z 方向に反転することがあります。Unity 用に書き出したカーブやテーブルと合わない場合は、Y 軸まわりに 180° 回転してください</translation>
    </message>
    <message>
        <source>splines without elevations were laid on the terrain ({0})</source>
        <translation>標高のないスプラインを地形の上に置きました ({0})</translation>
    </message>
    <message>
        <source>It is too small to clean within {0:.3g} m.</source>
        <translation>小さすぎるため、{0:.3g} m の範囲ではクリーンアップできません。</translation>
    </message>
    <message>
        <source>It ends where it starts, so it is now a loop.</source>
        <translation>始点で終わっているため、ループにしました。</translation>
    </message>
    <message>
        <source>Its {0} laps are averaged into one loop.</source>
        <translation>{0} 周を平均して 1 つのループにしました。</translation>
    </message>
    <message>
        <source>{0} m of it are off the circuit, and are left out.</source>
        <translation>そのうち {0} m はコース外のため除外しました。</translation>
    </message>
    <message>
        <source>Gaps that new segments cross: {0}. The widest is {1:.4g} m.</source>
        <translation>新しいセグメントでつないだすき間: {0} か所。最大は {1:.4g} m です。</translation>
    </message>
    <message>
        <source>there is no OpenGL context: no graphics driver was found that works without a window</source>
        <translation>OpenGL コンテキストがありません: ウィンドウなしで動作するグラフィックスドライバーが見つかりませんでした</translation>
    </message>
    <message>
        <source>No page has this</source>
        <translation>該当するページはありません</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>このパターンに一致するファイルはありません</translation>
    </message>
</context>
</TS>
