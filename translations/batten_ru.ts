<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Batten</name>
    <message>
        <source>Extrusions and placements</source>
        <translation>Экструзии и расстановки</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Деталь</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Треугольники</translation>
    </message>
    <message>
        <source>Extrusion %1</source>
        <translation>Экструзия %1</translation>
    </message>
    <message>
        <source>Placement %1</source>
        <translation>Расстановка %1</translation>
    </message>
    <message>
        <source>Closed profile</source>
        <translation>Замкнутый профиль</translation>
    </message>
    <message>
        <source>Joins the profile&apos;s last point to its first</source>
        <translation>Соединяет последнюю точку профиля с первой</translation>
    </message>
    <message>
        <source>End caps</source>
        <translation>Торцы</translation>
    </message>
    <message>
        <source>Fills the profile where the extrusion starts and ends</source>
        <translation>Заполняет профиль в начале и в конце экструзии</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Вертикально</translation>
    </message>
    <message>
        <source>Stays vertical on slopes and banks, as a wall does</source>
        <translation>Остаётся вертикальной на уклонах и виражах, как стена</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Distance between rings</source>
        <translation>Расстояние между кольцами</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source> m</source>
        <translation> м</translation>
    </message>
    <message>
        <source>Spaces rings by how far the mesh may stray from the true surface, so straights cost little</source>
        <translation>Расставляет кольца по допустимому отклонению меша от точной поверхности, поэтому прямые обходятся дёшево</translation>
    </message>
    <message>
        <source>Mitre limit</source>
        <translation>Предел стыка</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>A corner that would stretch the profile by more than this is bevelled</source>
        <translation>Угол, который растянул бы профиль сильнее, срезается фаской</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Поверхность</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Поперёк</translation>
    </message>
    <message>
        <source>Along</source>
        <translation>Вдоль</translation>
    </message>
    <message>
        <source>What one repeat of the texture covers</source>
        <translation>Сколько покрывает один повтор текстуры</translation>
    </message>
    <message>
        <source>Whole tiles</source>
        <translation>Целые тайлы</translation>
    </message>
    <message>
        <source>Stretches the tiles so that a whole number fit, which hides a loop&apos;s seam</source>
        <translation>Растягивает тайлы, чтобы их поместилось целое число: так не виден шов петли</translation>
    </message>
    <message>
        <source>Smooth below</source>
        <translation>Сглаживать до</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Corners of the profile that turn by more than this are shaded as hard edges</source>
        <translation>Углы профиля с более крутым поворотом затеняются как острые рёбра</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>None: a box</source>
        <translation>Нет: блок</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Модели</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>Ось вперёд</translation>
    </message>
    <message>
        <source>The model&apos;s axis that faces along the spline</source>
        <translation>Ось модели, направленная вдоль сплайна</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>About each copy&apos;s own up</source>
        <translation>Вокруг вектора верха каждой копии</translation>
    </message>
    <message>
        <source>Measure on the offset</source>
        <translation>Мерить по смещению</translation>
    </message>
    <message>
        <source>Keeps an offset row even, where it would bunch inside a bend</source>
        <translation>Сохраняет равный шаг смещённого ряда там, где он сгустился бы внутри изгиба</translation>
    </message>
    <message>
        <source>Copies stay vertical on slopes and banks</source>
        <translation>Копии остаются вертикальными на уклонах и виражах</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Подъём</translation>
    </message>
    <message>
        <source>Raises each copy along its own up</source>
        <translation>Поднимает каждую копию вдоль её вектора верха</translation>
    </message>
    <message>
        <source>Follow the points&apos; scale</source>
        <translation>Учитывать масштаб точек</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Разброс</translation>
    </message>
    <message>
        <source>Turn by up to</source>
        <translation>Поворот до</translation>
    </message>
    <message>
        <source>Resize by up to</source>
        <translation>Размер до</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The same seed gives the same variation</source>
        <translation>Одно и то же зерно даёт один и тот же разброс</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Размещение</translation>
    </message>
    <message>
        <source>By spacing</source>
        <translation>По шагу</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>По количеству</translation>
    </message>
    <message>
        <source>Fitted, one on each end</source>
        <translation>С подгонкой к концам</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>Встык</translation>
    </message>
    <message>
        <source>Bent along the spline</source>
        <translation>С изгибом по сплайну</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Remainder</source>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>Leave a gap</source>
        <translation>Оставить зазор</translation>
    </message>
    <message>
        <source>Shorten the last copy</source>
        <translation>Укоротить последнюю</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>On a closed spline, stopping before the start runs across the seam</source>
        <translation>Если на замкнутом сплайне конец раньше начала, диапазон проходит через шов</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Текстура</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translation>Металличность</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Шероховатость</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translation>Двусторонняя</translation>
    </message>
    <message>
        <source>This cannot be exported.</source>
        <translation>Это нельзя экспортировать.</translation>
    </message>
    <message>
        <source>Close this message</source>
        <translation>Закрыть это сообщение</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… и ещё %n</numerusform>
            <numerusform>… и ещё %n</numerusform>
            <numerusform>… и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (*.%2)</source>
        <translation>%1 (*.%2)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выкл.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Задать: %1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Use no file</source>
        <translation>Не использовать файл</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Построение</translation>
    </message>
    <message>
        <source>Along the Sp&amp;line</source>
        <translation>&amp;Вдоль сплайна</translation>
    </message>
    <message>
        <source>Build this preset along the active spline.</source>
        <translation>Построить этот пресет вдоль активного сплайна.</translation>
    </message>
    <message>
        <source>Enable Part</source>
        <translation>Включить деталь</translation>
    </message>
    <message>
        <source>Disable Part</source>
        <translation>Отключить деталь</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Переименовать деталь</translation>
    </message>
    <message>
        <source>+ Extrusion</source>
        <translation>+ Экструзия</translation>
    </message>
    <message>
        <source>Sweep a profile along the spline</source>
        <translation>Протянуть профиль вдоль сплайна</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Apply Preset</source>
        <translation>Применить пресет</translation>
    </message>
    <message>
        <source>Add Extrusion</source>
        <translation>Добавить экструзию</translation>
    </message>
    <message>
        <source>Extrusion</source>
        <translation>Экструзия</translation>
    </message>
    <message>
        <source>Add Placement</source>
        <translation>Добавить расстановку</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>Дублировать деталь</translation>
    </message>
    <message>
        <source>Delete Part</source>
        <translation>Удалить деталь</translation>
    </message>
    <message>
        <source>Along “%1”</source>
        <translation>Вдоль «%1»</translation>
    </message>
    <message>
        <source>Draw or select a spline, then choose what to build along it.</source>
        <translation>Нарисуйте или выделите сплайн, затем выберите, что построить вдоль него.</translation>
    </message>
    <message>
        <source>Triangles: %1    Copies: %2</source>
        <translation>Треугольников: %1    Копий: %2</translation>
    </message>
    <message>
        <source>Nothing is built: %1</source>
        <translation>Ничего не построено: %1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>И ещё %1.</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Введите часть названия команды</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Найти команду</translation>
    </message>
    <message>
        <source>Add Spline</source>
        <translation>Добавить сплайн</translation>
    </message>
    <message>
        <source>Duplicate Spline</source>
        <translation>Дублировать сплайн</translation>
    </message>
    <message>
        <source>Delete Spline</source>
        <translation>Удалить сплайн</translation>
    </message>
    <message>
        <source>Reorder Splines</source>
        <translation>Изменить порядок сплайнов</translation>
    </message>
    <message>
        <source>Close Loop</source>
        <translation>Замкнуть петлю</translation>
    </message>
    <message>
        <source>Open Loop</source>
        <translation>Разомкнуть петлю</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Добавить точку</translation>
    </message>
    <message>
        <source>Insert Point</source>
        <translation>Вставить точку</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>Удалить точку</translation>
    </message>
    <message>
        <source>Delete Points</source>
        <translation>Удалить точки</translation>
    </message>
    <message>
        <source>Reorder Points</source>
        <translation>Изменить порядок точек</translation>
    </message>
    <message>
        <source>Reset Tangents</source>
        <translation>Сбросить касательные</translation>
    </message>
    <message>
        <source>Set Point Mode</source>
        <translation>Задать режим точки</translation>
    </message>
    <message>
        <source>Link Handles</source>
        <translation>Связать рычаги</translation>
    </message>
    <message>
        <source>Roll Point</source>
        <translation>Накренить точку</translation>
    </message>
    <message>
        <source>Set Width</source>
        <translation>Задать ширину</translation>
    </message>
    <message>
        <source>Ctrl: snap   ·   Esc: cancel</source>
        <translation>Ctrl: привязка   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Nothing was changed: a coordinate would pass the limit of 1e9.</source>
        <translation>Ничего не изменено: координата вышла бы за предел 1e9.</translation>
    </message>
    <message>
        <source>Spline</source>
        <translation>Сплайн</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 points.</source>
        <translation>Ничего не изменено: предел числа точек в документе — %1.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Без имени %1</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Открытие %1</translation>
    </message>
    <message>
        <source>File Changed on Disk</source>
        <translation>Файл изменён на диске</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving over it would lose those changes.</source>
        <translation>Другая программа изменила %1. При перезаписи эти изменения будут потеряны.</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Перезаписать</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Сохранение %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Отменить: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Повторить: %1</translation>
    </message>
    <message>
        <source>&amp;Point</source>
        <translation>&amp;Точка</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Empty &amp;Spline</source>
        <translation>Пустой &amp;сплайн</translation>
    </message>
    <message>
        <source>Add a spline without points.</source>
        <translation>Добавить сплайн без точек.</translation>
    </message>
    <message>
        <source>Copy the spline, with all that is built on it.</source>
        <translation>Копировать сплайн со всем, что на нём построено.</translation>
    </message>
    <message>
        <source>&amp;Closed Loop</source>
        <translation>&amp;Замкнутая петля</translation>
    </message>
    <message>
        <source>Join the last point to the first. A loop needs three points.</source>
        <translation>Соединить последнюю точку с первой. Для петли нужны три точки.</translation>
    </message>
    <message>
        <source>Select &amp;All Points</source>
        <translation>Выделить &amp;все точки</translation>
    </message>
    <message>
        <source>Select the spline&apos;s points, and a second time those of every spline.</source>
        <translation>Выделить точки сплайна, а при повторе — точки всех сплайнов.</translation>
    </message>
    <message>
        <source>Select Whole Spline</source>
        <translation>Выделить весь сплайн</translation>
    </message>
    <message>
        <source>Select Next Point</source>
        <translation>Выделить следующую точку</translation>
    </message>
    <message>
        <source>Select Previous Point</source>
        <translation>Выделить предыдущую точку</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Снять выделение</translation>
    </message>
    <message>
        <source>Point &amp;Mode</source>
        <translation>Ре&amp;жим точки</translation>
    </message>
    <message>
        <source>&amp;Auto</source>
        <translation>&amp;Авто</translation>
    </message>
    <message>
        <source>A smooth curve through the point.</source>
        <translation>Гладкая кривая через точку.</translation>
    </message>
    <message>
        <source>&amp;Linear</source>
        <translation>&amp;Линейно</translation>
    </message>
    <message>
        <source>A corner, with straight segments on both sides.</source>
        <translation>Угол с прямыми сегментами по обе стороны.</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Вручную</translation>
    </message>
    <message>
        <source>Handles that stay as you set them.</source>
        <translation>Рычаги остаются такими, как вы их задали.</translation>
    </message>
    <message>
        <source>&amp;Handles</source>
        <translation>Р&amp;ычаги</translation>
    </message>
    <message>
        <source>&amp;Broken</source>
        <translation>&amp;Свободные</translation>
    </message>
    <message>
        <source>Each handle moves by itself.</source>
        <translation>Каждый рычаг движется сам по себе.</translation>
    </message>
    <message>
        <source>&amp;Aligned</source>
        <translation>&amp;Выровненные</translation>
    </message>
    <message>
        <source>The handles stay in line.</source>
        <translation>Рычаги остаются на одной прямой.</translation>
    </message>
    <message>
        <source>&amp;Mirrored</source>
        <translation>&amp;Зеркальные</translation>
    </message>
    <message>
        <source>The handles stay in line and equally long.</source>
        <translation>Рычаги остаются на одной прямой и равной длины.</translation>
    </message>
    <message>
        <source>&amp;Reset Tangents</source>
        <translation>Сбросить &amp;касательные</translation>
    </message>
    <message>
        <source>Return User points to Auto: the selected ones, or else all of the spline&apos;s.</source>
        <translation>Вернуть точки из режима «Вручную» в «Авто»: выделенные, а если их нет — все точки сплайна.</translation>
    </message>
    <message>
        <source>Export Target</source>
        <translation>Цель экспорта</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>&amp;Keep as a target</source>
        <translation>Сохранить как &amp;цель</translation>
    </message>
    <message>
        <source>Saves these settings in the document, so that File &gt; Export All Targets and batten export write the file again.</source>
        <translation>Сохраняет эти настройки в документе, чтобы «Файл &gt; Экспортировать все цели» и batten export записывали файл заново.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспортировать</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Отменено. Ничего не записано.</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Ничего не записано.</translation>
    </message>
    <message>
        <source>What the export comes to</source>
        <translation>Что получится при экспорте</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Write %1?</source>
        <translation>Записать %1?</translation>
    </message>
    <message>
        <source>Type a name for the file.</source>
        <translation>Введите имя файла.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Измерение…</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>И ещё %L1.</translation>
    </message>
    <message>
        <source>Replaces %1 (%2)</source>
        <translation>Заменит %1 (%2)</translation>
    </message>
    <message>
        <source>Writes %1 (%2)</source>
        <translation>Запишет %1 (%2)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Splines</source>
        <translation>Сплайны</translation>
    </message>
    <message>
        <source>Splines that are not enabled are left out.</source>
        <translation>Отключённые сплайны пропускаются.</translation>
    </message>
    <message>
        <source>All that are enabled</source>
        <translation>Все включённые</translation>
    </message>
    <message>
        <source>The %1 that are selected</source>
        <translation>Выделенные (%1)</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>Только «%1»</translation>
    </message>
    <message>
        <source>Those chosen before</source>
        <translation>Выбранные ранее</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Meshes, then engines&apos; own curves, then baked tables.</source>
        <translation>Меши, затем собственные кривые движков, затем запечённые таблицы.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Sets the axes, units and dialect, so that curves, tables and meshes meet in that engine.</source>
        <translation>Задаёт оси, единицы и диалект, чтобы кривые, таблицы и меши совпали в этом движке.</translation>
    </message>
    <message>
        <source>How far the exported curve may be from this one.</source>
        <translation>Насколько экспортированная кривая может отклоняться от этой.</translation>
    </message>
    <message>
        <source>Up tolerance</source>
        <translation>Допуск верха</translation>
    </message>
    <message>
        <source>How far its bank may be from this one&apos;s.</source>
        <translation>Насколько её вираж может отличаться от виража этой кривой.</translation>
    </message>
    <message>
        <source>Table entries</source>
        <translation>Записи таблицы</translation>
    </message>
    <message>
        <source>As each spline says</source>
        <translation>Как задано в сплайне</translation>
    </message>
    <message>
        <source>By samples per segment</source>
        <translation>По выборкам на сегмент</translation>
    </message>
    <message>
        <source>By interval</source>
        <translation>По интервалу</translation>
    </message>
    <message>
        <source>By tolerance</source>
        <translation>По допуску</translation>
    </message>
    <message>
        <source>Entries are always evenly spaced. This sets how many there are.</source>
        <translation>Записи всегда идут с равным шагом. Здесь задаётся их количество.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Выборки</translation>
    </message>
    <message>
        <source>Entries for each segment.</source>
        <translation>Число записей на сегмент.</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Интервал</translation>
    </message>
    <message>
        <source>The most distance between entries.</source>
        <translation>Наибольшее расстояние между записями.</translation>
    </message>
    <message>
        <source>How far a line between entries may stray from the curve.</source>
        <translation>Насколько линия между записями может отклоняться от кривой.</translation>
    </message>
    <message>
        <source>Write the shaders&apos; &amp;bounds buffer too</source>
        <translation>Записать и буфер &amp;границ для шейдеров</translation>
    </message>
    <message>
        <source>A second file, which makes the shader library&apos;s nearest point search quick.</source>
        <translation>Второй файл, ускоряющий поиск ближайшей точки в библиотеке шейдеров.</translation>
    </message>
    <message>
        <source>&amp;Animate a node along each spline</source>
        <translation>&amp;Анимировать узел вдоль каждого сплайна</translation>
    </message>
    <message>
        <source>It rides at a constant speed, and plays in any engine without a plug-in.</source>
        <translation>Он едет с постоянной скоростью и воспроизводится в любом движке без плагина.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>How fast the node rides.</source>
        <translation>Как быстро едет узел.</translation>
    </message>
    <message>
        <source> m/s</source>
        <translation> м/с</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>B&amp;rowse…</source>
        <translation>&amp;Обзор…</translation>
    </message>
    <message>
        <source>Typing another extension picks its format.</source>
        <translation>Если ввести другое расширение, выбирается его формат.</translation>
    </message>
    <message>
        <source>Any: +Y up, in metres</source>
        <translation>Любой: +Y вверх, в метрах</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Экспорт в файл</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Write meshes, curves or a baked table for an engine.</source>
        <translation>Записать меши, кривые или запечённую таблицу для движка.</translation>
    </message>
    <message>
        <source>Export A&amp;ll Targets</source>
        <translation>Экспортировать &amp;все цели</translation>
    </message>
    <message>
        <source>Write again every export that is kept in the document.</source>
        <translation>Заново выполнить каждый экспорт, сохранённый в документе.</translation>
    </message>
    <message>
        <source>Export &amp;Targets…</source>
        <translation>&amp;Цели экспорта…</translation>
    </message>
    <message>
        <source>See, change and remove the exports that are kept in the document.</source>
        <translation>Просмотреть, изменить и убрать экспорты, сохранённые в документе.</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>Экспорт при сох&amp;ранении</translation>
    </message>
    <message>
        <source>Write this document&apos;s targets whenever it is saved.</source>
        <translation>Записывать цели этого документа при каждом сохранении.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Экспорт %1</translation>
    </message>
    <message>
        <source>Add Export Target</source>
        <translation>Добавить цель экспорта</translation>
    </message>
    <message>
        <source>Change Export Target</source>
        <translation>Изменить цель экспорта</translation>
    </message>
    <message>
        <source>Exporting the targets</source>
        <translation>Экспорт целей</translation>
    </message>
    <message>
        <source>Export targets written: %1 of %2</source>
        <translation>Записано целей экспорта: %1 из %2</translation>
    </message>
    <message>
        <source>Export Outside the Folder</source>
        <translation>Экспорт за пределы папки</translation>
    </message>
    <message>
        <source>This document asks to write outside its own folder, replacing what is there:</source>
        <translation>Этот документ запрашивает запись за пределами своей папки с заменой того, что там есть:</translation>
    </message>
    <message>
        <source>Allow it only if you trust whoever made the document.</source>
        <translation>Разрешайте, только если доверяете автору документа.</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>&amp;Разрешить</translation>
    </message>
    <message>
        <source>&amp;Skip These</source>
        <translation>&amp;Пропустить эти</translation>
    </message>
    <message>
        <source>Remove Export Target</source>
        <translation>Убрать цель экспорта</translation>
    </message>
    <message>
        <source>Remove Export Targets</source>
        <translation>Убрать цели экспорта</translation>
    </message>
    <message>
        <source>Set Export on Save</source>
        <translation>Задать экспорт при сохранении</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Экспортировано: %1</translation>
    </message>
    <message>
        <source>Exported %1: %2</source>
        <translation>Экспортировано в %1: %2</translation>
    </message>
    <message>
        <source>Replace File</source>
        <translation>Заменить файл</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Созд&amp;ать</translation>
    </message>
    <message>
        <source>Start an empty document in a new tab.</source>
        <translation>Создать пустой документ в новой вкладке.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open documents, or curves from other programs.</source>
        <translation>Открыть документы или кривые из других программ.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Файлов пока нет</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Очистить список</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Примеры</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save the document.</source>
        <translation>Сохранить документ.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save the document under another name.</source>
        <translation>Сохранить документ под другим именем.</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Close this tab.</source>
        <translation>Закрыть эту вкладку.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>Draw Spline</source>
        <translation>Нарисовать сплайн</translation>
    </message>
    <message>
        <source>Drag: draw a spline   ·   End where you began: close it   ·   Esc: finish</source>
        <translation>Тянуть: рисовать сплайн   ·   Закончить в начале: замкнуть   ·   Esc: закончить</translation>
    </message>
    <message>
        <source>there is not enough memory to build this</source>
        <translation>недостаточно памяти, чтобы это построить</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Batten Manual</source>
        <translation>Руководство Batten</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>&amp;Кривая</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Инструменты</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Окно</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Wireframe</source>
        <translation>&amp;Каркас</translation>
    </message>
    <message>
        <source>Show the triangles of meshes.</source>
        <translation>Показывать треугольники мешей.</translation>
    </message>
    <message>
        <source>&amp;UV Checker</source>
        <translation>UV-&amp;шахматка</translation>
    </message>
    <message>
        <source>Show how textures will lie: four squares to a tile.</source>
        <translation>Показывать, как лягут текстуры: четыре клетки на тайл.</translation>
    </message>
    <message>
        <source>Show the curves alone.</source>
        <translation>Показывать только кривые.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>разные</translation>
    </message>
    <message>
        <source>Type a number, or a sum such as 12/5 or +=3.</source>
        <translation>Введите число или выражение, например 12/5 или +=3.</translation>
    </message>
    <message>
        <source>Rename Spline</source>
        <translation>Переименовать сплайн</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Точки</translation>
    </message>
    <message>
        <source>Hide Spline</source>
        <translation>Скрыть сплайн</translation>
    </message>
    <message>
        <source>Show Spline</source>
        <translation>Показать сплайн</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Линейно</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Click: close the loop</source>
        <translation>Щелчок: замкнуть петлю</translation>
    </message>
    <message>
        <source>Click: start a new spline, or pick up the end of one   ·   Esc: put the pen down</source>
        <translation>Щелчок: начать новый сплайн или продолжить с конца   ·   Esc: отложить перо</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>Auto is smooth, Linear makes a corner, and User keeps the handles that you set.</source>
        <translation>«Авто» даёт гладкую кривую, «Линейно» — угол, а «Вручную» сохраняет заданные вами рычаги.</translation>
    </message>
    <message>
        <source>In handle</source>
        <translation>Рычаг входа</translation>
    </message>
    <message>
        <source>The blue handle, relative to the point. Setting it makes the point User.</source>
        <translation>Синий рычаг, относительно точки. Его изменение переводит точку в режим «Вручную».</translation>
    </message>
    <message>
        <source>Out handle</source>
        <translation>Рычаг выхода</translation>
    </message>
    <message>
        <source>The green handle, relative to the point. Setting it makes the point User.</source>
        <translation>Зелёный рычаг, относительно точки. Его изменение переводит точку в режим «Вручную».</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Рычаги</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Свободные</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Выровненные</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Зеркальные</translation>
    </message>
    <message>
        <source>What moving one handle does to the other.</source>
        <translation>Как перемещение одного рычага влияет на другой.</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Крен</translation>
    </message>
    <message>
        <source>The bank. Positive roll lowers the right side.</source>
        <translation>Наклон виража. Положительный крен опускает правую сторону.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Переместить точку</translation>
    </message>
    <message>
        <source>Set Point Scale</source>
        <translation>Задать масштаб точки</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translation>Переместить рычаг</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Точка %1</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Горячие клавиши</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Навигация</translation>
    </message>
    <message>
        <source>Right drag orbits, and middle drag pans.</source>
        <translation>Перетаскивание правой кнопкой вращает вид, средней — сдвигает.</translation>
    </message>
    <message>
        <source>Middle drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>Перетаскивание средней кнопкой вращает вид, с Shift — сдвигает, с Ctrl — масштабирует.</translation>
    </message>
    <message>
        <source>With Alt, left drag orbits, middle drag pans and right drag zooms.</source>
        <translation>С Alt левая кнопка вращает вид, средняя — сдвигает, правая — масштабирует.</translation>
    </message>
    <message>
        <source>Alt and left drag orbits, middle drag pans, right drag looks around, and Alt and right drag zooms.</source>
        <translation>Alt и левая кнопка вращают вид, средняя — сдвигает, правая — осмотр вокруг, Alt и правая — масштаб.</translation>
    </message>
    <message>
        <source>On a trackpad, Alt and drag orbits, pans with Shift and zooms with Ctrl.</source>
        <translation>На трекпаде перетаскивание с Alt вращает вид, вместе с Shift — сдвигает, с Ctrl — масштабирует.</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Theme, language, navigation and shortcuts.</source>
        <translation>Тема, язык, навигация и горячие клавиши.</translation>
    </message>
    <message>
        <source>&amp;Save These Parts as a Preset…</source>
        <translation>&amp;Сохранить эти детали как пресет…</translation>
    </message>
    <message>
        <source>Save Preset</source>
        <translation>Сохранить пресет</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Имя:</translation>
    </message>
    <message>
        <source>Replace the preset “%1”?</source>
        <translation>Заменить пресет «%1»?</translation>
    </message>
    <message>
        <source>Delete the preset “%1”?</source>
        <translation>Удалить пресет «%1»?</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Пресеты</translation>
    </message>
    <message>
        <source>In the view</source>
        <translation>Во вьюпорте</translation>
    </message>
    <message>
        <source>Entries and error</source>
        <translation>Записи и погрешность</translation>
    </message>
    <message>
        <source>The table&apos;s polyline, under the true curve.</source>
        <translation>Ломаная таблицы под точной кривой.</translation>
    </message>
    <message>
        <source>Frames, scale and roll</source>
        <translation>Базисы, масштаб и крен</translation>
    </message>
    <message>
        <source>Right, up and forward, each stretched by its scale, with an arc for the roll.</source>
        <translation>Векторы вправо, вверх и вперёд, растянутые по масштабу, и дуга крена.</translation>
    </message>
    <message>
        <source>Moving markers</source>
        <translation>Бегущие маркеры</translation>
    </message>
    <message>
        <source>They run while this panel is in front.</source>
        <translation>Они движутся, пока эта панель на переднем плане.</translation>
    </message>
    <message>
        <source>Move by</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Расстояние</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>Ближайшая точка</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Зонд</translation>
    </message>
    <message>
        <source>Drag it in the view to find the nearest point of the uploaded splines.</source>
        <translation>Перетаскивайте его во вьюпорте, чтобы найти ближайшую точку загруженных сплайнов.</translation>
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
        <translation>Зазор</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 м</translation>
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
        <translation>CPU, точно</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>Построение…</translation>
    </message>
    <message>
        <source>Nothing is built yet. Choose a preset in the Build panel.</source>
        <translation>Пока ничего не построено. Выберите пресет на панели «Построение».</translation>
    </message>
    <message>
        <source>The lit preview needs OpenGL 3.3, which this display lacks.</source>
        <translation>Для просмотра со светом нужен OpenGL 3.3, а этот дисплей его не поддерживает.</translation>
    </message>
    <message>
        <source>Lit preview</source>
        <translation>Просмотр со светом</translation>
    </message>
    <message>
        <source>Lit Preview</source>
        <translation>Просмотр со светом</translation>
    </message>
    <message>
        <source>See the result in daylight. Drag to orbit, Shift-drag to pan, double-click to frame.</source>
        <translation>Результат при дневном свете. Перетаскивание вращает вид, с Shift — сдвигает, двойной щелчок показывает всё.</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Профиль</translation>
    </message>
    <message>
        <source>Delete Profile Points</source>
        <translation>Удалить точки профиля</translation>
    </message>
    <message>
        <source>Move Profile Points</source>
        <translation>Переместить точки профиля</translation>
    </message>
    <message>
        <source>Add Profile Point</source>
        <translation>Добавить точку профиля</translation>
    </message>
    <message>
        <source>Drag a point to move it, an edge to add one. Double-click extends the profile and Delete removes. Right-drag pans; after a click, the wheel zooms.</source>
        <translation>Тяните точку, чтобы переместить её, или ребро, чтобы добавить новую. Двойной щелчок продолжает профиль, Delete удаляет. Правая кнопка сдвигает вид; после щелчка колесо меняет масштаб.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Replace Profile</source>
        <translation>Заменить профиль</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Make the profile symmetrical, or swap its sides</source>
        <translation>Сделать профиль симметричным или поменять его стороны местами</translation>
    </message>
    <message>
        <source>Mirror Profile</source>
        <translation>Отразить профиль</translation>
    </message>
    <message>
        <source>&amp;Swap Left and Right</source>
        <translation>Поменять стороны &amp;местами</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Вывернуть</translation>
    </message>
    <message>
        <source>Make the other side face out</source>
        <translation>Обратить наружу другую сторону</translation>
    </message>
    <message>
        <source>Flip Profile</source>
        <translation>Вывернуть профиль</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Edit both sides at once</source>
        <translation>Править обе стороны сразу</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Вписать</translation>
    </message>
    <message>
        <source>Show the whole profile (F)</source>
        <translation>Показать весь профиль (F)</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>P&amp;lay or Pause the Ride</source>
        <translation>Пуск или па&amp;уза поездки</translation>
    </message>
    <message>
        <source>Ride &amp;Camera</source>
        <translation>К&amp;амера поездки</translation>
    </message>
    <message>
        <source>Pick the Ride&apos;s Start</source>
        <translation>Указать начало поездки</translation>
    </message>
    <message>
        <source>Click a position in the viewport.</source>
        <translation>Щёлкните место во вьюпорте.</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>0 at the start and 1 at the end</source>
        <translation>0 в начале и 1 в конце</translation>
    </message>
    <message>
        <source>Starts again at the end, instead of stopping there</source>
        <translation>Дойдя до конца, начинает заново, а не останавливается</translation>
    </message>
    <message>
        <source>Look from it</source>
        <translation>Вид с камеры</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>In the viewport</source>
        <translation>Во вьюпорте</translation>
    </message>
    <message>
        <source>In the lit preview</source>
        <translation>В просмотре со светом</translation>
    </message>
    <message>
        <source>Eye height</source>
        <translation>Высота глаз</translation>
    </message>
    <message>
        <source>Above the follower. Use 0 to see exactly what a camera on this path would.</source>
        <translation>Над бегунком. Задайте 0, чтобы увидеть в точности то, что увидит камера на этом пути.</translation>
    </message>
    <message>
        <source>Rotate with the curve</source>
        <translation>Вращать по кривой</translation>
    </message>
    <message>
        <source>Otherwise it always faces +Z</source>
        <translation>Иначе он всегда смотрит в сторону +Z</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Выборка</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точная</translation>
    </message>
    <message>
        <source>Baked table</source>
        <translation>Запечённая таблица</translation>
    </message>
    <message>
        <source>The baked table gives the ride that an engine reading it would</source>
        <translation>Запечённая таблица даёт ту же поездку, что и читающий её движок</translation>
    </message>
    <message>
        <source>Start from the nearest point</source>
        <translation>Начать с ближайшей точки</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Рядом с</translation>
    </message>
    <message>
        <source>Click: insert a point, keeping the shape exactly</source>
        <translation>Щелчок: вставить точку, в точности сохранив форму</translation>
    </message>
    <message>
        <source>Click: insert a point   ·   With Shift too: keep the shape exactly</source>
        <translation>Щелчок: вставить точку   ·   Вместе с Shift: в точности сохранить форму</translation>
    </message>
    <message>
        <source>Click: select point %1   ·   Shift+click: add it to the selection   ·   Drag: move it</source>
        <translation>Щелчок: выделить точку %1   ·   Shift+щелчок: добавить к выделению   ·   Тянуть: переместить</translation>
    </message>
    <message>
        <source>Drag: shape the curve with this handle</source>
        <translation>Тянуть: менять форму кривой этим рычагом</translation>
    </message>
    <message>
        <source>Drag: roll the point, which banks the curve</source>
        <translation>Тянуть: накренить точку, задав вираж кривой</translation>
    </message>
    <message>
        <source>Drag: transform the selection   ·   W, E, R: move, rotate, scale</source>
        <translation>Тянуть: трансформировать выделенное   ·   W, E, R: перемещение, вращение, масштаб</translation>
    </message>
    <message>
        <source>Click: select the whole spline   ·   Ctrl+click: insert a point</source>
        <translation>Щелчок: выделить весь сплайн   ·   Ctrl+щелчок: вставить точку</translation>
    </message>
    <message>
        <source>Middle drag: orbit   ·   Shift+middle drag: pan</source>
        <translation>СКМ: вращать вид   ·   Shift+СКМ: сдвиг</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Alt+middle drag: pan</source>
        <translation>Alt+ЛКМ: вращать вид   ·   Alt+СКМ: сдвиг</translation>
    </message>
    <message>
        <source>Alt drag: orbit   ·   Middle drag: pan   ·   Right drag: look around</source>
        <translation>Alt+ЛКМ: вращать вид   ·   СКМ: сдвиг   ·   ПКМ: осмотреться</translation>
    </message>
    <message>
        <source>Drag: select points   ·   %1   ·   F: frame</source>
        <translation>Тянуть: выделить точки   ·   %1   ·   F: вписать</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Поиск команд и клавиш</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>&amp;New key</source>
        <translation>&amp;Новая клавиша</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Без клавиши</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>All Defaults</source>
        <translation>Сбросить все</translation>
    </message>
    <message>
        <source>That key no longer runs “%1”.</source>
        <translation>Эта клавиша больше не вызывает «%1».</translation>
    </message>
    <message>
        <source>There is no spline yet. Its settings will be here.</source>
        <translation>Сплайна пока нет. Здесь будут его настройки.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Инспектор</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The number by which a game finds this spline. No two in a document are the same.</source>
        <translation>Номер, по которому игра находит этот сплайн. В документе номера не повторяются.</translation>
    </message>
    <message>
        <source>Set Id</source>
        <translation>Задать ID</translation>
    </message>
    <message>
        <source>Along the curve, in the world.</source>
        <translation>Вдоль кривой, в мировых координатах.</translation>
    </message>
    <message>
        <source>Closed loop</source>
        <translation>Замкнутая петля</translation>
    </message>
    <message>
        <source>Joins the last point to the first. A loop needs three points.</source>
        <translation>Соединяет последнюю точку с первой. Для петли нужны три точки.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Гладко</translation>
    </message>
    <message>
        <source>When off, every point acts as Linear but keeps its mode.</source>
        <translation>Если выключено, все точки ведут себя как «Линейно», но сохраняют свой режим.</translation>
    </message>
    <message>
        <source>Set Smooth</source>
        <translation>Задать гладкость</translation>
    </message>
    <message>
        <source>Auto points</source>
        <translation>Точки «Авто»</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Равномерные</translation>
    </message>
    <message>
        <source>Bounded</source>
        <translation>Ограниченные</translation>
    </message>
    <message>
        <source>Set Auto Tangents</source>
        <translation>Задать автокасательные</translation>
    </message>
    <message>
        <source>Roll blend</source>
        <translation>Переход крена</translation>
    </message>
    <message>
        <source>How roll and scale change between points. Smooth leaves no kink at a point.</source>
        <translation>Как крен и масштаб меняются между точками. «Гладко» не оставляет излома в точке.</translation>
    </message>
    <message>
        <source>Set Blend</source>
        <translation>Задать переход</translation>
    </message>
    <message>
        <source>Up mode</source>
        <translation>Режим верха</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Опорный</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>Level keeps roads level and still loops. Reference always leans to the up below, as most engines do. Transport twists least, for cables and pipes.</source>
        <translation>«Уровень» держит дороги ровно и допускает мёртвые петли. «Опорный» всегда тянется к вектору верха, заданному ниже, как в большинстве движков. «Перенос» скручивает меньше всего — для кабелей и труб.</translation>
    </message>
    <message>
        <source>Set Up Mode</source>
        <translation>Задать режим верха</translation>
    </message>
    <message>
        <source>The direction that counts as up, before the transform.</source>
        <translation>Направление, которое считается верхом, до трансформации.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Задать вектор верха</translation>
    </message>
    <message>
        <source>Set the turns at the seam</source>
        <translation>Задать витки на шве</translation>
    </message>
    <message>
        <source>When off, the closing segment rolls the shortest way to the first point&apos;s roll.</source>
        <translation>Если выключено, замыкающий сегмент кратчайшим путём приходит к крену первой точки.</translation>
    </message>
    <message>
        <source>Set Closing Turns</source>
        <translation>Задать витки замыкания</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Витки</translation>
    </message>
    <message>
        <source>Whole turns of roll added to the first point&apos;s at the end of the loop.</source>
        <translation>Целые витки крена, прибавляемые к крену первой точки в конце петли.</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Трансформация</translation>
    </message>
    <message>
        <source>Move Spline</source>
        <translation>Переместить сплайн</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Вращение</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y.</source>
        <translation>В градусах: вокруг Z, затем X, затем Y.</translation>
    </message>
    <message>
        <source>Rotate Spline</source>
        <translation>Повернуть сплайн</translation>
    </message>
    <message>
        <source>Stretches the curve, but not what is built on it.</source>
        <translation>Растягивает кривую, но не то, что на ней построено.</translation>
    </message>
    <message>
        <source>Scale Spline</source>
        <translation>Масштабировать сплайн</translation>
    </message>
    <message>
        <source>Spline, and %1 more</source>
        <translation>Сплайн и ещё %1</translation>
    </message>
    <message>
        <source>Hide this spline</source>
        <translation>Скрыть этот сплайн</translation>
    </message>
    <message>
        <source>Show this spline</source>
        <translation>Показать этот сплайн</translation>
    </message>
    <message>
        <source>Entries by</source>
        <translation>Число записей</translation>
    </message>
    <message>
        <source>Samples per segment</source>
        <translation>Выборки на сегмент</translation>
    </message>
    <message>
        <source>Set Table Density</source>
        <translation>Задать плотность таблицы</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Включён</translation>
    </message>
    <message>
        <source>Only enabled splines are exported and sent to the GPU.</source>
        <translation>Только включённые сплайны экспортируются и отправляются на GPU.</translation>
    </message>
    <message>
        <source>Set Enabled</source>
        <translation>Включить или отключить</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Видимый</translation>
    </message>
    <message>
        <source>Hiding a spline affects only the editor.</source>
        <translation>Скрытие сплайна влияет только на редактор.</translation>
    </message>
    <message>
        <source>Set Visible</source>
        <translation>Задать видимость</translation>
    </message>
    <message>
        <source>Send To GPU</source>
        <translation>Отправлять на GPU</translation>
    </message>
    <message>
        <source>Uploads the table, for shaders to read.</source>
        <translation>Загружает таблицу, чтобы её могли читать шейдеры.</translation>
    </message>
    <message>
        <source>Set Send To GPU</source>
        <translation>Задать отправку на GPU</translation>
    </message>
    <message>
        <source>Too big to bake: the limit is %L1 entries.</source>
        <translation>Слишком велика для запекания: предел числа записей — %L1.</translation>
    </message>
    <message>
        <source>worst: %1</source>
        <translation>макс.: %1</translation>
    </message>
    <message>
        <source>gap %1 m, at %2 m</source>
        <translation>зазор %1 м, на %2 м</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 мм</translation>
    </message>
    <message>
        <source>%1 m, key %2</source>
        <translation>%1 м, ключ %2</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Открытые документы</translation>
    </message>
    <message>
        <source>Write them whenever the document is &amp;saved</source>
        <translation>Записывать их при каждом &amp;сохранении документа</translation>
    </message>
    <message>
        <source>Export Targets</source>
        <translation>Цели экспорта</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Добавить…</translation>
    </message>
    <message>
        <source>Export a file, and keep it as a target.</source>
        <translation>Экспортировать файл и сохранить его как цель.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Изменить…</translation>
    </message>
    <message>
        <source>Change this target, and export it.</source>
        <translation>Изменить эту цель и экспортировать её.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>Stop writing these targets. Their files stay.</source>
        <translation>Больше не записывать эти цели. Их файлы останутся.</translation>
    </message>
    <message>
        <source>E&amp;xport All</source>
        <translation>&amp;Экспортировать все</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удалён</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>You will be asked before a file outside the document&apos;s folder is written.</source>
        <translation>Перед записью файла за пределами папки документа появится запрос.</translation>
    </message>
    <message>
        <source>Targets are saved in the document. File &gt; Export All Targets writes them again, and so does batten export.</source>
        <translation>Цели хранятся в документе. «Файл &gt; Экспортировать все цели» записывает их заново, как и batten export.</translation>
    </message>
    <message>
        <source>cannot make this folder</source>
        <translation>не удаётся создать эту папку</translation>
    </message>
    <message>
        <source>Godot 4 Table Reader</source>
        <translation>Загрузчик таблиц для Godot 4</translation>
    </message>
    <message>
        <source>In your project, BattenTable.new() loads a .btable.</source>
        <translation>В вашем проекте BattenTable.new() загружает .btable.</translation>
    </message>
    <message>
        <source>Godot 3 Table Reader</source>
        <translation>Загрузчик таблиц для Godot 3</translation>
    </message>
    <message>
        <source>Unity Table Importer</source>
        <translation>Импортёр таблиц для Unity</translation>
    </message>
    <message>
        <source>Under Assets, these import each .btable as an asset.</source>
        <translation>В папке Assets эти файлы импортируют каждый .btable как ассет.</translation>
    </message>
    <message>
        <source>Unity Splines Importer</source>
        <translation>Импортёр для Unity Splines</translation>
    </message>
    <message>
        <source>Under Assets, these import each .battenspline for Unity&apos;s Splines package.</source>
        <translation>В папке Assets эти файлы импортируют каждый .battenspline для пакета Unity Splines.</translation>
    </message>
    <message>
        <source>C++ Table Reader</source>
        <translation>Загрузчик таблиц для C++</translation>
    </message>
    <message>
        <source>Include it, and batten::runtime::Table loads a .btable.</source>
        <translation>Подключите его, и batten::runtime::Table загрузит .btable.</translation>
    </message>
    <message>
        <source>C# Table Reader</source>
        <translation>Загрузчик таблиц для C#</translation>
    </message>
    <message>
        <source>In your project, Batten.Table.LoadFile loads a .btable.</source>
        <translation>В вашем проекте Batten.Table.LoadFile загружает .btable.</translation>
    </message>
    <message>
        <source>JavaScript Table Reader</source>
        <translation>Загрузчик таблиц для JavaScript</translation>
    </message>
    <message>
        <source>Import Table from it to load a .btable.</source>
        <translation>Импортируйте из него Table, чтобы загрузить .btable.</translation>
    </message>
    <message>
        <source>Shader Library</source>
        <translation>Библиотека шейдеров</translation>
    </message>
    <message>
        <source>Include the GLSL or the HLSL to sample a table on the GPU.</source>
        <translation>Подключите GLSL или HLSL, чтобы делать выборку из таблицы на GPU.</translation>
    </message>
    <message>
        <source>Blender Add-on</source>
        <translation>Аддон для Blender</translation>
    </message>
    <message>
        <source>Install the archive from Blender&apos;s Preferences, under Add-ons, then tick Batten curves.</source>
        <translation>Установите архив в настройках Blender, в разделе «Аддоны», затем отметьте Batten curves.</translation>
    </message>
    <message>
        <source>The commands work without it: see batten --help.</source>
        <translation>Команды работают и без этого: см. batten --help.</translation>
    </message>
    <message>
        <source>the editor needs a display, and none could be opened.</source>
        <translation>редактору нужен дисплей, но открыть его не удалось.</translation>
    </message>
    <message>
        <source>The editor needs OpenGL 3.3, which this display lacks.</source>
        <translation>Редактору нужен OpenGL 3.3, а этот дисплей его не поддерживает.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>the graphics driver has no room for a buffer of {0} bytes</source>
        <translation>у графического драйвера нет места для буфера размером {0} Б</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} points, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer)</source>
        <translation>со сплайном «{0}» число точек на GPU достигает {1}, а предел этого драйвера — {2} ({3:.0f} МиБ в буфере хранения)</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the GPU to {1} entries, over this driver&apos;s limit of {2} ({3:.0f} MiB in a storage buffer): use fewer samples, or a larger interval or tolerance</source>
        <translation>со сплайном «{0}» число записей на GPU достигает {1}, а предел этого драйвера — {2} ({3:.0f} МиБ в буфере хранения): уменьшите число выборок либо увеличьте интервал или допуск</translation>
    </message>
    <message>
        <source>the graphics driver refused a shader: {0}</source>
        <translation>графический драйвер отклонил шейдер: {0}</translation>
    </message>
    <message>
        <source>there is no built-in shader named {0}</source>
        <translation>нет встроенного шейдера с именем {0}</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the EGL library (libEGL.so.1) is not installed</source>
        <translation>нет контекста OpenGL: не установлена библиотека EGL (libEGL.so.1)</translation>
    </message>
    <message>
        <source>there is no OpenGL context: the graphics driver does not offer OpenGL {0}.3</source>
        <translation>нет контекста OpenGL: графический драйвер не поддерживает OpenGL {0}.3</translation>
    </message>
    <message>
        <source>the graphics driver cannot make a picture of {0} by {1} pixels</source>
        <translation>графический драйвер не может создать изображение {0} × {1} пкс</translation>
    </message>
    <message>
        <source>there is no such model file</source>
        <translation>такого файла модели нет</translation>
    </message>
    <message>
        <source>a model must be a .{0} file</source>
        <translation>модель должна быть файлом .{0}</translation>
    </message>
    <message>
        <source>the file is over the limit of {0} MiB</source>
        <translation>файл превышает предел в {0} МиБ</translation>
    </message>
    <message>
        <source>the image is over the limit of {0} pixels a side</source>
        <translation>сторона изображения превышает предел в {0} пкс</translation>
    </message>
    <message>
        <source>the image is damaged, or is not a PNG, JPEG, TGA or BMP</source>
        <translation>изображение повреждено или не является PNG, JPEG, TGA или BMP</translation>
    </message>
    <message>
        <source>there is no such image file</source>
        <translation>такого файла изображения нет</translation>
    </message>
    <message>
        <source>the preset has no spline</source>
        <translation>в пресете нет сплайна</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>пресету нужно имя</translation>
    </message>
    <message>
        <source>cannot remove the file: {0}</source>
        <translation>не удаётся удалить файл: {0}</translation>
    </message>
    <message>
        <source>faces</source>
        <translation>грани</translation>
    </message>
    <message>
        <source>cameras that stand still</source>
        <translation>неподвижные камеры</translation>
    </message>
    <message>
        <source>moving objects that are not cameras</source>
        <translation>движущиеся объекты, не являющиеся камерами</translation>
    </message>
    <message>
        <source>{0} has few keys, and they are joined by straight lines; if it should curve between them, export it with the animation baked</source>
        <translation>у {0} мало ключей, и они соединены прямыми; если между ними должен быть изгиб, экспортируйте с запечённой анимацией</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of {0}</source>
        <translation>элементы вложены глубже предела {0}</translation>
    </message>
    <message>
        <source>spline elements</source>
        <translation>элементы spline</translation>
    </message>
    <message>
        <source>line {0}, column {1}</source>
        <translation>строка {0}, столбец {1}</translation>
    </message>
    <message>
        <source>its NURBS curves are left out; export those as OBJ</source>
        <translation>его NURBS-кривые пропущены; экспортируйте их в OBJ</translation>
    </message>
    <message>
        <source>Batten reads an FBX file&apos;s camera paths and loose edges. Export with the animation baked, or in Blender tick Loose Edges under Geometry</source>
        <translation>Batten читает из файла FBX пути камер и свободные рёбра. Экспортируйте с запечённой анимацией или отметьте в Blender флажок Loose Edges в разделе «Геометрия»</translation>
    </message>
    <message>
        <source>Batten reads a DAE file&apos;s lines and camera paths. In Blender, convert the curve to a mesh before exporting it</source>
        <translation>Batten читает из файла DAE линии и пути камер. В Blender перед экспортом преобразуйте кривую в меш</translation>
    </message>
    <message>
        <source>batten-assimp is a part of Batten, and is not for running by hand</source>
        <translation>batten-assimp — часть Batten и не предназначен для запуска вручную</translation>
    </message>
    <message>
        <source>a texture of the model is left out: {0}</source>
        <translation>текстура модели пропущена: {0}</translation>
    </message>
    <message>
        <source>a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>координата не является конечным числом или выходит за предел 1e9</translation>
    </message>
    <message>
        <source>the file is damaged or of another kind ({0})</source>
        <translation>файл повреждён или имеет другой тип ({0})</translation>
    </message>
    <message>
        <source>the file has no surfaces to make a model of</source>
        <translation>в файле нет поверхностей, из которых можно сделать модель</translation>
    </message>
    <message>
        <source>the FBX file could not be put together ({0})</source>
        <translation>не удалось собрать файл FBX ({0})</translation>
    </message>
    <message>
        <source>cannot start {0}, which is part of Batten: {1}</source>
        <translation>не удаётся запустить {0}, часть Batten: {1}</translation>
    </message>
    <message>
        <source>Assimp did not finish with this file in {0} minutes</source>
        <translation>Assimp не обработал этот файл за {0} мин</translation>
    </message>
    <message>
        <source>Assimp crashed on this file, which may be damaged or too large</source>
        <translation>Assimp аварийно завершился на этом файле; возможно, файл повреждён или слишком велик</translation>
    </message>
    <message>
        <source>the answer from batten-assimp was cut short</source>
        <translation>ответ от batten-assimp оборван</translation>
    </message>
    <message>
        <source>{0} takes two or three columns, such as 1,2,3 or x,y</source>
        <translation>{0} принимает два или три столбца, например 1,2,3 или x,y</translation>
    </message>
    <message>
        <source>{0} asks for column {1}, but the columns are numbered 1 to {2}, and those with numbers are {3}</source>
        <translation>{0} запрашивает столбец {1}, но столбцы пронумерованы от 1 до {2}, а числа есть в столбцах {3}</translation>
    </message>
    <message>
        <source>{0} is read as {1}, since nothing in the file shows what its comma means</source>
        <translation>{0} прочитано как {1}, так как из файла неясно, что означает запятая</translation>
    </message>
    <message>
        <source>no points were found: a point is a row of two or three numbers, such as 1.5,0,-2</source>
        <translation>точки не найдены: точка — это строка из двух или трёх чисел, например 1.5,0,-2</translation>
    </message>
    <message>
        <source>no points were found below the header</source>
        <translation>под заголовком не найдено точек</translation>
    </message>
    <message>
        <source>a coordinate is missing from the row {0}</source>
        <translation>в строке {0} не хватает координаты</translation>
    </message>
    <message>
        <source>{0} is not a number</source>
        <translation>{0} не является числом</translation>
    </message>
    <message>
        <source>{0} is not finite or is beyond the limit of 1e9</source>
        <translation>{0} не является конечным числом или выходит за предел 1e9</translation>
    </message>
    <message>
        <source>line {0}: {1} is among the points but is not one; remove it, or start it with #</source>
        <translation>строка {0}: {1} стоит среди точек, но точкой не является; удалите строку или начните её с #</translation>
    </message>
    <message>
        <source>there are more points than the limit of {0}</source>
        <translation>число точек превышает предел {0}</translation>
    </message>
    <message>
        <source>the text from line {0} on is left out: {1}</source>
        <translation>текст начиная со строки {0} пропущен: {1}</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation>число от {0} до {1}</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8000&quot; or [1, 0.5, 0]</source>
        <translation>цвет, например &quot;#ff8000&quot; или [1, 0.5, 0]</translation>
    </message>
    <message>
        <source>sizes of at least a micrometre</source>
        <translation>размеры не меньше микрометра</translation>
    </message>
    <message>
        <source>a placement needs a &quot;box&quot; or a &quot;model&quot;</source>
        <translation>для расстановки нужен ключ &quot;box&quot; или &quot;model&quot;</translation>
    </message>
    <message>
        <source>this is JSON, but not a Batten document: it has no &quot;format&quot;: &quot;batten&quot;</source>
        <translation>это JSON, но не документ Batten: в нём нет &quot;format&quot;: &quot;batten&quot;</translation>
    </message>
    <message>
        <source>this is a baked table, not a document</source>
        <translation>это запечённая таблица, а не документ</translation>
    </message>
    <message>
        <source>this document is version {0}, and this Batten reads up to version {1}; open it with a newer Batten</source>
        <translation>версия этого документа — {0}, а этот Batten читает версии до {1}; откройте его в более новом Batten</translation>
    </message>
    <message>
        <source>a quaternion such as [0, 0, 0, 1]</source>
        <translation>кватернион, например [0, 0, 0, 1]</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>spline {0} is marked closed but has fewer than three points, so it is open</source>
        <translation>сплайн {0} помечен как замкнутый, но в нём меньше трёх точек, поэтому он разомкнут</translation>
    </message>
    <message>
        <source>spline {0} has an up of zero, so +Y is used</source>
        <translation>у сплайна {0} нулевой вектор верха, поэтому используется +Y</translation>
    </message>
    <message>
        <source>spline {0} has handles that do nothing, on points whose mode is not &quot;user&quot;</source>
        <translation>у сплайна {0} есть бездействующие рычаги в точках, режим которых не &quot;user&quot;</translation>
    </message>
    <message>
        <source>unknown keys are kept but have no effect: {0}</source>
        <translation>неизвестные ключи сохраняются, но ни на что не влияют: {0}</translation>
    </message>
    <message>
        <source>a path cannot hold a null character</source>
        <translation>путь не может содержать нулевой символ</translation>
    </message>
    <message>
        <source>spline {0} is not enabled, so it is left out</source>
        <translation>сплайн {0} отключён, поэтому пропущен</translation>
    </message>
    <message>
        <source>spline {0} has no points, so it is left out</source>
        <translation>в сплайне {0} нет точек, поэтому он пропущен</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has points</source>
        <translation>экспортировать нечего: ни в одном включённом сплайне нет точек</translation>
    </message>
    <message>
        <source>{0} curves have no roll; bake a table for it</source>
        <translation>у кривых формата {0} нет крена; для него запеките таблицу</translation>
    </message>
    <message>
        <source>{0} curves have no scale; bake a table for it</source>
        <translation>у кривых формата {0} нет масштаба; для него запеките таблицу</translation>
    </message>
    <message>
        <source>this format holds only curves; export a .glb for the meshes and copies</source>
        <translation>этот формат хранит только кривые; для мешей и копий экспортируйте .glb</translation>
    </message>
    <message>
        <source>32-bit floats are too coarse this far from the origin, so move it nearer or use --origin</source>
        <translation>так далеко от начала координат 32-битные числа слишком грубы; переместите его ближе или используйте --origin</translation>
    </message>
    <message>
        <source>the engine cannot follow its corners and sharpest turns more closely</source>
        <translation>движок не может точнее повторить его углы и самые крутые повороты</translation>
    </message>
    <message>
        <source>spline {0} is up to {1} off, over the tolerance of {2}: {3}</source>
        <translation>отклонение сплайна {0} достигает {1} при допуске {2}: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} is up to {1:.2f}° off, over the tolerance of {2}°: {3}</source>
        <translation>отклонение вектора верха сплайна {0} достигает {1:.2f}° при допуске {2}°: {3}</translation>
    </message>
    <message>
        <source>the up of spline {0} jumps at corners or flips ({1} in all), and the engine turns over a short stretch there instead</source>
        <translation>вектор верха сплайна {0} скачет на углах или переворачивается (всего мест: {1}), и движок вместо этого поворачивает его там на коротком участке</translation>
    </message>
    <message>
        <source>keeping the up within tolerance takes more points than the limit of {0}; allow a larger error</source>
        <translation>чтобы удержать вектор верха в допуске, нужно точек больше предела {0}; разрешите большую погрешность</translation>
    </message>
    <message>
        <source>{0}, 1 copy</source>
        <translation>{0}, 1 копия</translation>
    </message>
    <message>
        <source>{0}, {1} copies</source>
        <translation>{0}, копий: {1}</translation>
    </message>
    <message>
        <source>{0}, worst error {1} and {2:.2f}°</source>
        <translation>{0}, макс. погрешность {1} и {2:.2f}°</translation>
    </message>
    <message>
        <source>{0}, worst error {1}</source>
        <translation>{0}, макс. погрешность {1}</translation>
    </message>
    <message>
        <source>{0:.2f} m</source>
        <translation>{0:.2f} м</translation>
    </message>
    <message>
        <source>{0:.0f} mm</source>
        <translation>{0:.0f} мм</translation>
    </message>
    <message>
        <source>{0:.2f} mm</source>
        <translation>{0:.2f} мм</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>это папка, а не файл</translation>
    </message>
    <message>
        <source>cannot read the file: {0}</source>
        <translation>не удаётся прочитать файл: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: {0}</source>
        <translation>не удаётся записать файл: {0}</translation>
    </message>
    <message>
        <source>cannot write the file: it is a device or a pipe</source>
        <translation>не удаётся записать файл: это устройство или канал</translation>
    </message>
    <message>
        <source>cannot write the file: its folder does not exist</source>
        <translation>не удаётся записать файл: его папка не существует</translation>
    </message>
    <message>
        <source>cannot write the file: its links go round in a circle</source>
        <translation>не удаётся записать файл: его ссылки зациклены</translation>
    </message>
    <message>
        <source>A copy of the document.</source>
        <translation>Копия документа.</translation>
    </message>
    <message>
        <source>Meshes and copies. A spline with neither becomes a line.</source>
        <translation>Меши и копии. Сплайн без них становится линией.</translation>
    </message>
    <message>
        <source>Meshes and copies, without the curves.</source>
        <translation>Меши и копии, без кривых.</translation>
    </message>
    <message>
        <source>The exact curves, seen from above.</source>
        <translation>Точные кривые, вид сверху.</translation>
    </message>
    <message>
        <source>An editable curve with its bank, in a file for each spline.</source>
        <translation>Редактируемая кривая с виражами, по файлу на сплайн.</translation>
    </message>
    <message>
        <source>A path and a follower for each spline, with its bank.</source>
        <translation>Путь и бегунок для каждого сплайна, с виражами.</translation>
    </message>
    <message>
        <source>Editable knots with bank and scale, for Batten&apos;s Unity importer.</source>
        <translation>Редактируемые узлы с виражами и масштабом, для импортёра Batten в Unity.</translation>
    </message>
    <message>
        <source>A DataTable with a row of points for each spline.</source>
        <translation>DataTable со строкой точек для каждого сплайна.</translation>
    </message>
    <message>
        <source>A DataTable with a row for each spline point.</source>
        <translation>DataTable со строкой для каждой точки сплайна.</translation>
    </message>
    <message>
        <source>The exact curves, without bank or scale, for CurvePath.fromJSON.</source>
        <translation>Точные кривые без виражей и масштаба, для CurvePath.fromJSON.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for the runtime readers and shaders.</source>
        <translation>Базисы с равным шагом, для игровых загрузчиков и шейдеров.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, as text.</source>
        <translation>Базисы с равным шагом, в виде текста.</translation>
    </message>
    <message>
        <source>Evenly spaced frames, four texels each.</source>
        <translation>Базисы с равным шагом, по четыре текселя на каждый.</translation>
    </message>
    <message>
        <source>Batten document</source>
        <translation>Документ Batten</translation>
    </message>
    <message>
        <source>Point list</source>
        <translation>Список точек</translation>
    </message>
    <message>
        <source>Binary glTF</source>
        <translation>Двоичный glTF</translation>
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
        <translation>Рисунок SVG</translation>
    </message>
    <message>
        <source>Godot resource</source>
        <translation>Ресурс Godot</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Сцена Godot</translation>
    </message>
    <message>
        <source>Unity splines</source>
        <translation>Сплайны Unity</translation>
    </message>
    <message>
        <source>Unreal spline points</source>
        <translation>Точки сплайна Unreal</translation>
    </message>
    <message>
        <source>Unreal DataTable</source>
        <translation>Unreal DataTable</translation>
    </message>
    <message>
        <source>three.js curve path</source>
        <translation>Путь из кривых three.js</translation>
    </message>
    <message>
        <source>Baked table as JSON</source>
        <translation>Запечённая таблица в JSON</translation>
    </message>
    <message>
        <source>Baked table as CSV</source>
        <translation>Запечённая таблица в CSV</translation>
    </message>
    <message>
        <source>Baked table as a texture</source>
        <translation>Запечённая таблица в текстуре</translation>
    </message>
    <message>
        <source>in the Batten document that it carries: {0}</source>
        <translation>во вложенном документе Batten: {0}</translation>
    </message>
    <message>
        <source>a chunk runs past the end, so the file may have been cut short</source>
        <translation>блок данных выходит за конец файла, возможно, файл обрезан</translation>
    </message>
    <message>
        <source>its data is in {0}, which is not beside it</source>
        <translation>его данные находятся в файле {0}, которого нет рядом</translation>
    </message>
    <message>
        <source>{0} is not a component type of glTF</source>
        <translation>{0} не является типом компонента glTF</translation>
    </message>
    <message>
        <source>an accessor runs past the end of its buffer</source>
        <translation>аксессор выходит за конец своего буфера</translation>
    </message>
    <message>
        <source>the file is shorter than its header says, so it may have been cut short</source>
        <translation>файл короче, чем указано в заголовке, возможно, он обрезан</translation>
    </message>
    <message>
        <source>this is glTF version {0}; export it as glTF 2.0</source>
        <translation>это glTF версии {0}; экспортируйте его как glTF 2.0</translation>
    </message>
    <message>
        <source>there are {0} bytes of the {1} stated, so the data may have been cut short</source>
        <translation>есть {0} Б из заявленных {1}, возможно, данные обрезаны</translation>
    </message>
    <message>
        <source>this is not valid glTF: {0}</source>
        <translation>это некорректный glTF: {0}</translation>
    </message>
    <message>
        <source>accessors[{0}] is of the wrong type for its use</source>
        <translation>тип accessors[{0}] не подходит для его назначения</translation>
    </message>
    <message>
        <source>accessors[{0}] has a sparse index past its end</source>
        <translation>у accessors[{0}] разреженный индекс выходит за его конец</translation>
    </message>
    <message>
        <source>the file refers to {0}[{1}], which it does not have</source>
        <translation>файл ссылается на {0}[{1}], которого в нём нет</translation>
    </message>
    <message>
        <source>point clouds</source>
        <translation>облака точек</translation>
    </message>
    <message>
        <source>triangle meshes</source>
        <translation>треугольные меши</translation>
    </message>
    <message>
        <source>animation channels that are not translations</source>
        <translation>каналы анимации, не являющиеся перемещениями</translation>
    </message>
    <message>
        <source>translations that stand still</source>
        <translation>перемещения без движения</translation>
    </message>
    <message>
        <source>nodes[{0}] has more than one parent</source>
        <translation>у nodes[{0}] больше одного родителя</translation>
    </message>
    <message>
        <source>a node is its own ancestor</source>
        <translation>узел является собственным предком</translation>
    </message>
    <message>
        <source>accessors[{0}] refers to vertex {1}, but there are only {2}</source>
        <translation>accessors[{0}] ссылается на вершину {1}, но их всего {2}</translation>
    </message>
    <message>
        <source>line primitives without a line</source>
        <translation>линейные примитивы без линии</translation>
    </message>
    <message>
        <source>an animation has {0} times but {1} values</source>
        <translation>в анимации отметок времени — {0}, а значений — {1}</translation>
    </message>
    <message>
        <source>its data is compressed with meshopt; export it again without compression</source>
        <translation>его данные сжаты meshopt; экспортируйте заново без сжатия</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>узлы</translation>
    </message>
    <message>
        <source>Blender leaves curves out of glTF by default: tick Loose Edges under Mesh in its export options, or use Batten&apos;s Blender add-on, which keeps handles and tilt too</source>
        <translation>По умолчанию Blender не включает кривые в glTF: отметьте Loose Edges в разделе «Меш» параметров экспорта или используйте аддон Batten для Blender, который сохраняет также рычаги и наклон</translation>
    </message>
    <message>
        <source>the {0} of {1} must be {2} numbers</source>
        <translation>количество чисел в {0} у {1} должно быть равно {2}</translation>
    </message>
    <message>
        <source>this is Godot&apos;s binary format; save it from Godot as .tres or .tscn</source>
        <translation>это двоичный формат Godot; сохраните файл из Godot как .tres или .tscn</translation>
    </message>
    <message>
        <source>{0} was not found in the Godot project or beside the scene</source>
        <translation>{0} не найден ни в проекте Godot, ни рядом со сценой</translation>
    </message>
    <message>
        <source>scenes instance themselves, or are nested deeper than the limit of {0}</source>
        <translation>сцены содержат экземпляры самих себя или вложены глубже предела {0}</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of {0}</source>
        <translation>число узлов превышает предел {0}</translation>
    </message>
    <message>
        <source>the curve has {0} numbers, but needs {1} for each point</source>
        <translation>чисел в кривой — {0}, а нужно по {1} на каждую точку</translation>
    </message>
    <message>
        <source>the curve has {0} points but {1} tilts</source>
        <translation>точек в кривой — {0}, а наклонов — {1}</translation>
    </message>
    <message>
        <source>resources of type {0}</source>
        <translation>ресурсы типа {0}</translation>
    </message>
    <message>
        <source>other nodes</source>
        <translation>другие узлы</translation>
    </message>
    <message>
        <source>In Godot, save a scene that has a Path3D or Path2D with points, or save its curve as a .tres</source>
        <translation>В Godot сохраните сцену, где есть Path3D или Path2D с точками, или сохраните его кривую как .tres</translation>
    </message>
    <message>
        <source>paths without a curve</source>
        <translation>пути без кривой</translation>
    </message>
    <message>
        <source>line {0}: {1}</source>
        <translation>строка {0}: {1}</translation>
    </message>
    <message>
        <source>curves without points</source>
        <translation>кривые без точек</translation>
    </message>
    <message>
        <source>the bank of {0} is Godot&apos;s at each point, but differs by up to {1:.1f}° between them</source>
        <translation>{0}: вираж в каждой точке такой же, как в Godot, но между ними разница достигает {1:.1f}°</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>кривая</translation>
    </message>
    <message>
        <source>expected {0}</source>
        <translation>ожидалось: {0}</translation>
    </message>
    <message>
        <source>this bracket closes nothing</source>
        <translation>эта скобка ничего не закрывает</translation>
    </message>
    <message>
        <source>the text ends too soon, so the file may have been cut short</source>
        <translation>текст заканчивается слишком рано, возможно, файл обрезан</translation>
    </message>
    <message>
        <source>the file holds an unresolved merge conflict</source>
        <translation>в файле есть неразрешённый конфликт слияния</translation>
    </message>
    <message>
        <source>this is not a Godot text file, which starts with [gd_scene or [gd_resource</source>
        <translation>это не текстовый файл Godot: он должен начинаться с [gd_scene или [gd_resource</translation>
    </message>
    <message>
        <source>expected a dictionary in braces, but found {0}</source>
        <translation>ожидался словарь в фигурных скобках, а найдено: {0}</translation>
    </message>
    <message>
        <source>Godot measures spline {0} roughly, and its length will be {1} off</source>
        <translation>Godot измеряет сплайн {0} приблизительно, и его длина будет отличаться на {1}</translation>
    </message>
    <message>
        <source>there are more notes than can be listed</source>
        <translation>замечаний больше, чем можно перечислить</translation>
    </message>
    <message>
        <source>the file holds no curve</source>
        <translation>в файле нет кривых</translation>
    </message>
    <message>
        <source>the file holds no curve, only {0}</source>
        <translation>в файле нет кривых, только {0}</translation>
    </message>
    <message>
        <source>left out: {0}</source>
        <translation>пропущено: {0}</translation>
    </message>
    <message>
        <source>expected {0}, but found {1}</source>
        <translation>ожидалось: {0}; найдено: {1}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>{0} is beyond the limit of 1e9</source>
        <translation>{0} выходит за предел 1e9</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>число больше 0</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1}</source>
        <translation>целое число от {0} до {1}</translation>
    </message>
    <message>
        <source>a list of {0} numbers</source>
        <translation>список из {0} чисел</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>одно из значений {0}</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is missing</source>
        <translation>отсутствует &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>the key {0} appears twice in one object</source>
        <translation>ключ {0} встречается в одном объекте дважды</translation>
    </message>
    <message>
        <source>the number {0} is not finite; the limit is 1e9</source>
        <translation>число {0} не является конечным; предел — 1e9</translation>
    </message>
    <message>
        <source>the JSON ends too soon, so the file may have been cut short</source>
        <translation>JSON заканчивается слишком рано, возможно, файл обрезан</translation>
    </message>
    <message>
        <source>this is not valid JSON at {0}: {1}</source>
        <translation>некорректный JSON около {0}: {1}</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of {0}</source>
        <translation>вложенность JSON превышает предел {0}</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files; it reads {1}</source>
        <translation>Batten не читает файлы .{0}; он читает {1}</translation>
    </message>
    <message>
        <source>spline {0}, point {1}: a coordinate is not finite or is beyond the limit of 1e9</source>
        <translation>сплайн {0}, точка {1}: координата не является конечным числом или выходит за предел 1e9</translation>
    </message>
    <message>
        <source>some splines shared an id, so the later ones were given new ids</source>
        <translation>у некоторых сплайнов совпадали ID, поэтому последующим назначены новые</translation>
    </message>
    <message>
        <source>nothing is built along the splines that are enabled, and FBX holds only meshes; add an extrusion or a placement, or write .glb or .obj to get the curves as lines</source>
        <translation>вдоль включённых сплайнов ничего не построено, а FBX хранит только меши; добавьте экструзию или расстановку либо запишите .glb или .obj, чтобы получить кривые в виде линий</translation>
    </message>
    <message>
        <source>spline {0} is left out: nothing is built along it, and FBX holds only meshes</source>
        <translation>сплайн {0} пропущен: вдоль него ничего не построено, а FBX хранит только меши</translation>
    </message>
    <message>
        <source>the glTF file would be over its limit of {0} GiB; export fewer splines at once</source>
        <translation>файл glTF превысил бы свой предел в {0} ГиБ; экспортируйте меньше сплайнов за раз</translation>
    </message>
    <message>
        <source>no spline is enabled, so only Batten will find anything in the file</source>
        <translation>ни один сплайн не включён, поэтому что-либо найти в файле сможет только Batten</translation>
    </message>
    <message>
        <source>the file is over {0} MiB, so Batten cannot open it again; keep the document</source>
        <translation>файл больше {0} МиБ, поэтому Batten не сможет открыть его снова; сохраните документ</translation>
    </message>
    <message>
        <source>spline {0}: {1}</source>
        <translation>сплайн {0}: {1}</translation>
    </message>
    <message>
        <source>it has no length, so there is nothing to draw</source>
        <translation>у него нет длины, поэтому рисовать нечего</translation>
    </message>
    <message>
        <source>this {0} is in metres with +Y up; {1} converts it on import, and then it meets the curves and tables written for {1}</source>
        <translation>этот файл {0} записан в метрах с осью +Y вверх; {1} преобразует его при импорте, и тогда он совпадёт с кривыми и таблицами, записанными для {1}</translation>
    </message>
    <message>
        <source>there is nothing to export, because no enabled spline has any length</source>
        <translation>экспортировать нечего: ни у одного включённого сплайна нет длины</translation>
    </message>
    <message>
        <source>nothing is built along spline {0}, so it is written as a line, without handles, roll or scale</source>
        <translation>вдоль сплайна {0} ничего не построено, поэтому он записан как линия, без рычагов, крена и масштаба</translation>
    </message>
    <message>
        <source>at {0} m/s the animation would last over the limit of 1e9 seconds</source>
        <translation>при {0} м/с длительность анимации превысила бы предел в 1e9 секунд</translation>
    </message>
    <message>
        <source>a curve of degree {0} needs at least {1} control points, but has {2}</source>
        <translation>кривой степени {0} нужно контрольных точек не меньше {1}, а у неё их {2}</translation>
    </message>
    <message>
        <source>{0} control points do not make whole Bézier segments of degree {1}</source>
        <translation>из контрольных точек ({0}) не получается целых сегментов Безье степени {1}</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>вершины</translation>
    </message>
    <message>
        <source>Batten reads an OBJ file&apos;s lines and free-form curves. In Blender, export a curve that has no bevel or extrusion, or a mesh of loose edges</source>
        <translation>Batten читает из файла OBJ линии и кривые произвольной формы. В Blender экспортируйте кривую без фаски и экструзии или меш из свободных рёбер</translation>
    </message>
    <message>
        <source>the {0} record has too few numbers</source>
        <translation>в записи {0} слишком мало чисел</translation>
    </message>
    <message>
        <source>{0} is not the number of a vertex</source>
        <translation>{0} не является номером вершины</translation>
    </message>
    <message>
        <source>the {0} record needs at least two vertices</source>
        <translation>для записи {0} нужны хотя бы две вершины</translation>
    </message>
    <message>
        <source>single points</source>
        <translation>отдельные точки</translation>
    </message>
    <message>
        <source>surfaces</source>
        <translation>поверхности</translation>
    </message>
    <message>
        <source>trimming curves</source>
        <translation>кривые обрезки</translation>
    </message>
    <message>
        <source>curves of type {0}</source>
        <translation>кривые типа {0}</translation>
    </message>
    <message>
        <source>a deg record from 1 to {0} must come before the curve</source>
        <translation>перед кривой должна стоять запись deg со значением от 1 до {0}</translation>
    </message>
    <message>
        <source>the weight of vertex {0} must be above 0</source>
        <translation>вес вершины {0} должен быть больше 0</translation>
    </message>
    <message>
        <source>line {0}: the curve has {1} parm values where {2} are needed, so even ones are used</source>
        <translation>строка {0}: значений parm у кривой — {1}, а нужно {2}, поэтому используются равномерные</translation>
    </message>
    <message>
        <source>{0} is both an input and an output</source>
        <translation>{0} — одновременно входной и выходной файл</translation>
    </message>
    <message>
        <source>{0} and {1} would both be written to {2}</source>
        <translation>и {0}, и {1} были бы записаны в {2}</translation>
    </message>
    <message>
        <source>the document uses this file as a model or an image; choose another name</source>
        <translation>документ использует этот файл как модель или изображение; выберите другое имя</translation>
    </message>
    <message>
        <source>this format holds no animation; export a .glb for that</source>
        <translation>этот формат не хранит анимацию; для неё экспортируйте .glb</translation>
    </message>
    <message>
        <source>Batten reads the paths and shapes that an SVG file shows. Show hidden layers, and convert text to paths (in Inkscape, Path &gt; Object to Path)</source>
        <translation>Batten читает контуры и фигуры, видимые в файле SVG. Покажите скрытые слои и преобразуйте текст в контуры (в Inkscape: Контур &gt; Оконтурить объект)</translation>
    </message>
    <message>
        <source>line {0}: {1} is beyond the limit of 1e9</source>
        <translation>строка {0}: {1} выходит за предел 1e9</translation>
    </message>
    <message>
        <source>hidden shapes</source>
        <translation>скрытые фигуры</translation>
    </message>
    <message>
        <source>line {0}: the {1} has a fault, and is left out from {2} on</source>
        <translation>строка {0}: в элементе {1} ошибка, и он пропущен начиная с {2}</translation>
    </message>
    <message>
        <source>empty shapes</source>
        <translation>пустые фигуры</translation>
    </message>
    <message>
        <source>line {0}: {1} is not in this file, so it is left out</source>
        <translation>строка {0}: элемента {1} нет в этом файле, поэтому он пропущен</translation>
    </message>
    <message>
        <source>line {0}: use elements refer to themselves, or are nested deeper than the limit of {1}</source>
        <translation>строка {0}: элементы use ссылаются сами на себя или вложены глубже предела {1}</translation>
    </message>
    <message>
        <source>there are more copies than the limit of {0}</source>
        <translation>число копий превышает предел {0}</translation>
    </message>
    <message>
        <source>line {0}: the transform {1} is not understood, so it is not applied</source>
        <translation>строка {0}: трансформация {1} не распознана, поэтому не применена</translation>
    </message>
    <message>
        <source>texts</source>
        <translation>тексты</translation>
    </message>
    <message>
        <source>images</source>
        <translation>изображения</translation>
    </message>
    <message>
        <source>the file is compressed; save it as plain SVG</source>
        <translation>файл сжат; сохраните его как простой SVG</translation>
    </message>
    <message>
        <source>this is not an SVG file: its first element is {0}</source>
        <translation>это не файл SVG: его первый элемент — {0}</translation>
    </message>
    <message>
        <source>SVG is the view from above, so spline {0} loses its heights</source>
        <translation>SVG — это вид сверху, поэтому сплайн {0} теряет высоты</translation>
    </message>
    <message>
        <source>this is not an OpenEXR image, or is damaged: {0}</source>
        <translation>это не изображение OpenEXR, или оно повреждено: {0}</translation>
    </message>
    <message>
        <source>the image is larger than a table of the limit of {0} entries</source>
        <translation>изображение больше таблицы с предельным числом записей ({0})</translation>
    </message>
    <message>
        <source>the image has been changed: a table is whole samples of four RGBA float32 texels</source>
        <translation>изображение было изменено: таблица состоит из целых выборок по четыре текселя RGBA float32</translation>
    </message>
    <message>
        <source>this is a picture, not a table that Batten baked: it has no &quot;batten&quot; attribute</source>
        <translation>это картинка, а не таблица, запечённая в Batten: у неё нет атрибута &quot;batten&quot;</translation>
    </message>
    <message>
        <source>OpenEXR could not write the image: {0}</source>
        <translation>OpenEXR не удалось записать изображение: {0}</translation>
    </message>
    <message>
        <source>no spline has a point, and an image cannot be empty</source>
        <translation>ни в одном сплайне нет точек, а изображение не может быть пустым</translation>
    </message>
    <message>
        <source>the image has {0} rows, and most GPUs take no more than {1}</source>
        <translation>строк в изображении — {0}, а большинство GPU принимает не больше {1}</translation>
    </message>
    <message>
        <source>the table has more entries than the limit of {0}</source>
        <translation>число записей в таблице превышает предел {0}</translation>
    </message>
    <message>
        <source>the table is of version {0}, and this Batten reads version {1}</source>
        <translation>версия таблицы — {0}, а этот Batten читает версию {1}</translation>
    </message>
    <message>
        <source>this is not a Batten table, which starts with BATTENTB</source>
        <translation>это не таблица Batten: она должна начинаться с BATTENTB</translation>
    </message>
    <message>
        <source>the header is incomplete, so the file may have been cut short</source>
        <translation>заголовок неполон, возможно, файл обрезан</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a number</source>
        <translation>строка {0}: {1} имеет значение {2}, а это не число</translation>
    </message>
    <message>
        <source>line {0}: the distance goes back; sort the rows by spline, then by distance</source>
        <translation>строка {0}: расстояние убывает; отсортируйте строки по сплайну, затем по расстоянию</translation>
    </message>
    <message>
        <source>a spline&apos;s points or samples run past the end of the table</source>
        <translation>точки или выборки сплайна выходят за конец таблицы</translation>
    </message>
    <message>
        <source>the bank of spline {0} differs from the table&apos;s by up to {1:.1f}°</source>
        <translation>вираж сплайна {0} отличается от табличного на величину до {1:.1f}°</translation>
    </message>
    <message>
        <source>Bake the table again from a document that has an enabled spline</source>
        <translation>Запеките таблицу заново из документа, в котором есть включённый сплайн</translation>
    </message>
    <message>
        <source>there are no splines to bake</source>
        <translation>нет сплайнов для запекания</translation>
    </message>
    <message>
        <source>there is nothing to bake, because no spline is enabled</source>
        <translation>запекать нечего: ни один сплайн не включён</translation>
    </message>
    <message>
        <source>spline {0} has no points, so its table is empty</source>
        <translation>в сплайне {0} нет точек, поэтому его таблица пуста</translation>
    </message>
    <message>
        <source>the splines that this target exports are no longer in the document</source>
        <translation>сплайнов, которые экспортирует эта цель, больше нет в документе</translation>
    </message>
    <message>
        <source>some of the splines that this target exports are no longer in the document</source>
        <translation>некоторых сплайнов, которые экспортирует эта цель, больше нет в документе</translation>
    </message>
    <message>
        <source>the engine {0} is not one of {1}</source>
        <translation>движок {0} не входит в список: {1}</translation>
    </message>
    <message>
        <source>&quot;.{0}&quot; is for {1}, not {2}</source>
        <translation>«.{0}» предназначен для {1}, а не для {2}</translation>
    </message>
    <message>
        <source>curves and meshes are written as {0}, and tables as {1}</source>
        <translation>кривые и меши записываются как {0}, а таблицы — как {1}</translation>
    </message>
    <message>
        <source>target {0}</source>
        <translation>цель {0}</translation>
    </message>
    <message>
        <source>target {0} of {1}</source>
        <translation>цель {0} из {1}</translation>
    </message>
    <message>
        <source>this leads to {0}, outside the document&apos;s folder</source>
        <translation>этот путь ведёт в {0}, за пределы папки документа</translation>
    </message>
    <message>
        <source>this is a spreadsheet or an archive, not text; save it as CSV</source>
        <translation>это электронная таблица или архив, а не текст; сохраните файл как CSV</translation>
    </message>
    <message>
        <source>there would be more copies than the limit of {0}; space them further apart</source>
        <translation>число копий превысило бы предел {0}; увеличьте шаг между ними</translation>
    </message>
    <message>
        <source>there would be more triangles than the limit of {0}; use a wider spacing or tolerance, or a simpler shape</source>
        <translation>число треугольников превысило бы предел {0}; увеличьте шаг или допуск либо упростите форму</translation>
    </message>
    <message>
        <source>nothing is built, because its shape has no size or does not fit in its range</source>
        <translation>ничего не построено: форма не имеет размера или не помещается в свой диапазон</translation>
    </message>
    <message>
        <source>the copies leave a gap of {0:.3f} m at the end</source>
        <translation>копии оставляют в конце зазор {0:.3f} м</translation>
    </message>
    <message>
        <source>{0}: files cannot be read here</source>
        <translation>{0}: здесь нельзя читать файлы</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot;: {1}</source>
        <translation>сплайн «{0}»: {1}</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Дорога</translation>
    </message>
    <message>
        <source>Left kerb</source>
        <translation>Левый бордюр</translation>
    </message>
    <message>
        <source>Right kerb</source>
        <translation>Правый бордюр</translation>
    </message>
    <message>
        <source>Left rail</source>
        <translation>Левый рельс</translation>
    </message>
    <message>
        <source>Right rail</source>
        <translation>Правый рельс</translation>
    </message>
    <message>
        <source>Sleepers</source>
        <translation>Шпалы</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>Труба</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Туннель</translation>
    </message>
    <message>
        <source>Tunnel floor</source>
        <translation>Пол туннеля</translation>
    </message>
    <message>
        <source>Top rail</source>
        <translation>Верхняя жердь</translation>
    </message>
    <message>
        <source>Bottom rail</source>
        <translation>Нижняя жердь</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Столбы</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Река</translation>
    </message>
    <message>
        <source>Railway</source>
        <translation>Рельсы</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Забор</translation>
    </message>
    <message>
        <source>the spline has no points, so there is nothing to sample</source>
        <translation>в сплайне нет точек, поэтому выборка невозможна</translation>
    </message>
    <message>
        <source>a step of {0} m gives {1} samples, over the limit of {2}</source>
        <translation>при шаге {0} м число выборок — {1}, что больше предела {2}</translation>
    </message>
    <message>
        <source>use fewer samples, or a larger interval or tolerance</source>
        <translation>уменьшите число выборок либо увеличьте интервал или допуск</translation>
    </message>
    <message>
        <source>spline &quot;{0}&quot; takes the table to {1} entries, over the limit of {2}: {3}</source>
        <translation>со сплайном «{0}» число записей в таблице достигает {1}, что больше предела {2}: {3}</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached because of the sharp corner {1:.2f} m along the curve; round it off or raise the tolerance</source>
        <translation>допуск {0} м недостижим из-за острого угла на отметке {1:.2f} м вдоль кривой; скруглите его или увеличьте допуск</translation>
    </message>
    <message>
        <source>a tolerance of {0} m cannot be reached: {1:.0f} m from the origin, float32 rounds by up to {2:.2g} m, so the table is good to {3:.2g} m. Move the curve nearer the origin (--origin=auto) or raise the tolerance</source>
        <translation>допуск {0} м недостижим: в {1:.0f} м от начала координат ошибка округления float32 достигает {2:.2g} м, поэтому точность таблицы — {3:.2g} м. Переместите кривую ближе к началу координат (--origin=auto) или увеличьте допуск</translation>
    </message>
    <message>
        <source>there is no room to ease this bend enough; move its points apart</source>
        <translation>не хватает места, чтобы достаточно смягчить этот изгиб; раздвиньте его точки</translation>
    </message>
    <message>
        <source>Ease the bend</source>
        <translation>Смягчить изгиб</translation>
    </message>
    <message>
        <source>Extrusion {0}</source>
        <translation>Экструзия {0}</translation>
    </message>
    <message>
        <source>There is a sharp corner here, and the least radius allowed is {0} m.</source>
        <translation>Здесь острый угол, а наименьший допустимый радиус — {0} м.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Скруглить угол</translation>
    </message>
    <message>
        <source>The bend tightens to a radius of {0:.3g} m, and the least allowed is {1} m.</source>
        <translation>Радиус изгиба уменьшается до {0:.3g} м, а наименьший допустимый — {1} м.</translation>
    </message>
    <message>
        <source>The slope reaches {0:.1f}° here, and the most allowed is {1}°.</source>
        <translation>Уклон здесь достигает {0:.1f}°, а наибольший допустимый — {1}°.</translation>
    </message>
    <message>
        <source>The curve doubles back between points {0} and {1}.</source>
        <translation>Между точками {0} и {1} кривая делает обратный ход.</translation>
    </message>
    <message>
        <source>A short segment beside a long one makes it overshoot.</source>
        <translation>Из-за короткого сегмента рядом с длинным она проскакивает дальше.</translation>
    </message>
    <message>
        <source>Use bounded tangents</source>
        <translation>Ограничить касательные</translation>
    </message>
    <message>
        <source>Their handles reach past each other.</source>
        <translation>Их рычаги заходят друг за друга.</translation>
    </message>
    <message>
        <source>Shorten the handles</source>
        <translation>Укоротить рычаги</translation>
    </message>
    <message>
        <source>A handle points the wrong way.</source>
        <translation>Рычаг направлен не в ту сторону.</translation>
    </message>
    <message>
        <source>Make the points Auto</source>
        <translation>Перевести точки в «Авто»</translation>
    </message>
    <message>
        <source>It overshoots a point and returns.</source>
        <translation>Она проскакивает точку и возвращается.</translation>
    </message>
    <message>
        <source>Straighten the segment</source>
        <translation>Выпрямить сегмент</translation>
    </message>
    <message>
        <source>The curve turns straight back on itself at point {0}.</source>
        <translation>В точке {0} кривая разворачивается прямо назад.</translation>
    </message>
    <message>
        <source>Make the point Auto</source>
        <translation>Перевести точку в «Авто»</translation>
    </message>
    <message>
        <source>Points {0} and {1} are in the same place.</source>
        <translation>Точки {0} и {1} находятся в одном месте.</translation>
    </message>
    <message>
        <source>Points {0} to {1} are all in the same place.</source>
        <translation>Все точки с {0} по {1} находятся в одном месте.</translation>
    </message>
    <message>
        <source>Merge the points</source>
        <translation>Объединить точки</translation>
    </message>
    <message>
        <source>The loop closes with a kink of {0:.0f}°, because the first point&apos;s handles are not in line. Make the point Linear if a corner is meant.</source>
        <translation>Петля замыкается с изломом {0:.0f}°, потому что рычаги первой точки не лежат на одной прямой. Если угол задуман, переведите точку в режим «Линейно».</translation>
    </message>
    <message>
        <source>Line up the handles</source>
        <translation>Выровнять рычаги</translation>
    </message>
    <message>
        <source>The ends meet, but the spline is not closed, so they meet with a kink of {0:.0f}°.</source>
        <translation>Концы сходятся, но сплайн не замкнут, поэтому в стыке излом {0:.0f}°.</translation>
    </message>
    <message>
        <source>Close it smoothly</source>
        <translation>Гладко замкнуть</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>Для «{0}» нужен файл {1}, но его нет.</translation>
    </message>
    <message>
        <source>Do without the texture</source>
        <translation>Обойтись без текстуры</translation>
    </message>
    <message>
        <source>Use a box instead</source>
        <translation>Заменить блоком</translation>
    </message>
    <message>
        <source>The spline has no points, so there is nothing to follow or build along.</source>
        <translation>В сплайне нет точек, поэтому вдоль него нельзя ни двигаться, ни строить.</translation>
    </message>
    <message>
        <source>The spline has only one point, so there is nothing to follow or build along.</source>
        <translation>В сплайне только одна точка, поэтому вдоль него нельзя ни двигаться, ни строить.</translation>
    </message>
    <message>
        <source>All the points are in one place, so the spline has no length.</source>
        <translation>Все точки находятся в одном месте, поэтому у сплайна нет длины.</translation>
    </message>
    <message>
        <source>The spline is scaled to nothing, so it has no length.</source>
        <translation>Масштаб сплайна нулевой, поэтому у него нет длины.</translation>
    </message>
    <message>
        <source>Up flips</source>
        <translation>Переворот верха</translation>
    </message>
    <message>
        <source>Ends upside down</source>
        <translation>Конец вверх дном</translation>
    </message>
    <message>
        <source>Doubles back</source>
        <translation>Обратный ход</translation>
    </message>
    <message>
        <source>Repeated point</source>
        <translation>Повтор точки</translation>
    </message>
    <message>
        <source>Kink at the seam</source>
        <translation>Излом на шве</translation>
    </message>
    <message>
        <source>Coarse table</source>
        <translation>Грубая таблица</translation>
    </message>
    <message>
        <source>No length</source>
        <translation>Нет длины</translation>
    </message>
    <message>
        <source>Missing file</source>
        <translation>Нет файла</translation>
    </message>
    <message>
        <source>Too tight</source>
        <translation>Крутой поворот</translation>
    </message>
    <message>
        <source>Too steep</source>
        <translation>Крутой уклон</translation>
    </message>
    <message>
        <source>at {0:.1f} m</source>
        <translation>на {0:.1f} м</translation>
    </message>
    <message>
        <source>{0:.1f} to {1:.1f} m</source>
        <translation>от {0:.1f} до {1:.1f} м</translation>
    </message>
    <message>
        <source>The reference &quot;{0}&quot; needs the file {1}, which is not there.</source>
        <translation>Для референса «{0}» нужен файл {1}, но его нет.</translation>
    </message>
    <message>
        <source>Set the up mode to Level</source>
        <translation>Задать режим верха «Уровень»</translation>
    </message>
    <message>
        <source>Set the up mode to Transport</source>
        <translation>Задать режим верха «Перенос»</translation>
    </message>
    <message>
        <source>The curve passes through vertical here, and the Reference up mode spins it round to keep it upright.</source>
        <translation>Здесь кривая проходит через вертикаль, и режим верха «Опорный» разворачивает её, чтобы она не перевернулась.</translation>
    </message>
    <message>
        <source>The loop would close upside down, so it turns over here, all in {0:.2g} m.</source>
        <translation>Петля замкнулась бы вверх дном, поэтому здесь она переворачивается всего за {0:.2g} м.</translation>
    </message>
    <message>
        <source>The corner at point {0} leans past vertical, so up jumps to the other side.</source>
        <translation>Угол в точке {0} заваливается за вертикаль, поэтому вектор верха перескакивает на другую сторону.</translation>
    </message>
    <message>
        <source>The curve goes over the top and never comes back, so it ends upside down.</source>
        <translation>Кривая переворачивается через верх и не возвращается, поэтому заканчивается вверх дном.</translation>
    </message>
    <message>
        <source>Roll it upright</source>
        <translation>Выправить креном</translation>
    </message>
    <message>
        <source>choose a point that is not an end of the spline to split at</source>
        <translation>выберите для разреза точку, которая не является концом сплайна</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so it has no end to join; split it first</source>
        <translation>сплайн «{0}» замкнут, и у него нет конца для соединения; сначала разрежьте его</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no points</source>
        <translation>в «{0}» нет точек</translation>
    </message>
    <message>
        <source>A new segment crosses the gap of {0:.4g} m.</source>
        <translation>Новый сегмент перекрывает зазор {0:.4g} м.</translation>
    </message>
    <message>
        <source>Both pairs of ends met, so the spline is now closed.</source>
        <translation>Обе пары концов сошлись, поэтому сплайн теперь замкнут.</translation>
    </message>
    <message>
        <source>only a closed spline can start at another point</source>
        <translation>начинаться с другой точки может только замкнутый сплайн</translation>
    </message>
    <message>
        <source>the spline needs two points before it can be subdivided</source>
        <translation>чтобы подразделить сплайн, в нём нужны две точки</translation>
    </message>
    <message>
        <source>The spline&apos;s up took on the transform&apos;s turn.</source>
        <translation>Поворот трансформации перенесён в вектор верха сплайна.</translation>
    </message>
    <message>
        <source>The transform was applied, because it scales an axis to nothing.</source>
        <translation>Трансформация применена, потому что она сжимает одну из осей до нуля.</translation>
    </message>
    <message>
        <source>One point became User, to keep the shape.</source>
        <translation>Одна точка переведена в режим «Вручную», чтобы сохранить форму.</translation>
    </message>
    <message>
        <source>{0} points became User, to keep the shape.</source>
        <translation>Чтобы сохранить форму, в режим «Вручную» переведено точек: {0}.</translation>
    </message>
    <message>
        <source>the spline has no length, so it has no sides</source>
        <translation>у сплайна нет длины, а значит, и сторон</translation>
    </message>
    <message>
        <source>The offset is wider than {0} of the bends, so it has a corner there.</source>
        <translation>Смещение шире некоторых изгибов ({0}), поэтому там образуются углы.</translation>
    </message>
    <message>
        <source>there is no point between the ends to smooth</source>
        <translation>между концами нет точки для сглаживания</translation>
    </message>
    <message>
        <source>the spline has no length to bank</source>
        <translation>у сплайна нет длины, чтобы задать виражи</translation>
    </message>
    <message>
        <source>The limit of {0}° holds back {1} of the points.</source>
        <translation>Точек, ограниченных пределом {0}°: {1}.</translation>
    </message>
    <message>
        <source>Roll and scale now blend smoothly.</source>
        <translation>Переходы крена и масштаба теперь гладкие.</translation>
    </message>
    <message>
        <source>Roll was solved again, so that up stays as it was.</source>
        <translation>Крен пересчитан, чтобы вектор верха остался прежним.</translation>
    </message>
    <message>
        <source>One point was added, to keep up and scale.</source>
        <translation>Добавлена одна точка, чтобы сохранить вектор верха и масштаб.</translation>
    </message>
    <message>
        <source>{0} points were added, to keep up and scale.</source>
        <translation>Чтобы сохранить вектор верха и масштаб, добавлено точек: {0}.</translation>
    </message>
    <message>
        <source>Up or scale jumps in one place, and now does so over a millimetre.</source>
        <translation>В одном месте вектор верха или масштаб меняется скачком; теперь скачок растянут на миллиметр.</translation>
    </message>
    <message>
        <source>the spline has no corner to round</source>
        <translation>в сплайне нет углов для скругления</translation>
    </message>
    <message>
        <source>no selected point is a corner</source>
        <translation>ни одна из выделенных точек не является углом</translation>
    </message>
    <message>
        <source>There was room only for a smaller radius at {0} of the corners.</source>
        <translation>Углов, где места хватило только для меньшего радиуса: {0}.</translation>
    </message>
    <message>
        <source>that would take {0} points, over the limit of {1}</source>
        <translation>потребовалось бы точек: {0}, что больше предела {1}</translation>
    </message>
    <message>
        <source>No point can be spared within {0} m.</source>
        <translation>При допуске {0} м нельзя убрать ни одной точки.</translation>
    </message>
    <message>
        <source>The spline has no length to resample.</source>
        <translation>У сплайна нет длины, чтобы перераспределить точки.</translation>
    </message>
    <message>
        <source>Corners kept their points, so the spacing is even between corners.</source>
        <translation>Углы сохранили свои точки, поэтому шаг равномерен между углами.</translation>
    </message>
    <message>
        <source>The curve moved by up to {0:.2f} m.</source>
        <translation>Наибольшее смещение кривой — {0:.2f} м.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Перемещение</translation>
    </message>
    <message>
        <source>Select, and move with the gizmo.</source>
        <translation>Выделять и перемещать с помощью гизмо.</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Вращение</translation>
    </message>
    <message>
        <source>Select, and rotate with the gizmo.</source>
        <translation>Выделять и вращать с помощью гизмо.</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Масштаб</translation>
    </message>
    <message>
        <source>Select, and scale with the gizmo.</source>
        <translation>Выделять и масштабировать с помощью гизмо.</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>П&amp;еро</translation>
    </message>
    <message>
        <source>Click to place points, or drag for handles. Click the first point to close the loop.</source>
        <translation>Щёлкайте, чтобы ставить точки, или тяните, чтобы задать рычаги. Щёлкните первую точку, чтобы замкнуть петлю.</translation>
    </message>
    <message>
        <source>&amp;Freehand</source>
        <translation>От &amp;руки</translation>
    </message>
    <message>
        <source>Draw a stroke, which becomes a spline with few points.</source>
        <translation>Нарисуйте штрих, и он станет сплайном с небольшим числом точек.</translation>
    </message>
    <message>
        <source>&amp;Grab</source>
        <translation>&amp;Захват</translation>
    </message>
    <message>
        <source>Move, rotate or scale without holding a button. X, Y or Z locks an axis, and a number sets the amount.</source>
        <translation>Перемещать, вращать или масштабировать, не удерживая кнопку. X, Y или Z фиксирует ось, а число задаёт величину.</translation>
    </message>
    <message>
        <source>S&amp;nap</source>
        <translation>Прив&amp;язка</translation>
    </message>
    <message>
        <source>Snap while dragging. Holding Ctrl does the opposite.</source>
        <translation>Привязка при перетаскивании. Удержание Ctrl действует наоборот.</translation>
    </message>
    <message>
        <source>S&amp;oft Falloff</source>
        <translation>Плавный &amp;спад</translation>
    </message>
    <message>
        <source>Nearby points follow a drag in part. The wheel sets how far.</source>
        <translation>Соседние точки частично следуют за перетаскиванием. Колесо задаёт радиус.</translation>
    </message>
    <message>
        <source>Gizmo &amp;Axes</source>
        <translation>&amp;Оси гизмо</translation>
    </message>
    <message>
        <source>The axes of the gizmo</source>
        <translation>Оси гизмо</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>The gizmo follows the world&apos;s axes.</source>
        <translation>Гизмо следует мировым осям.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Локально</translation>
    </message>
    <message>
        <source>The gizmo follows the spline&apos;s transform.</source>
        <translation>Гизмо следует трансформации сплайна.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Кривая</translation>
    </message>
    <message>
        <source>The gizmo follows the curve: right, up and along.</source>
        <translation>Гизмо следует кривой: вправо, вверх и вдоль.</translation>
    </message>
    <message>
        <source>Tool Options</source>
        <translation>Параметры инструмента</translation>
    </message>
    <message>
        <source>Snap to</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Шаг сетки</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Angle step</source>
        <translation>Шаг угла</translation>
    </message>
    <message>
        <source>Other points</source>
        <translation>Другие точки</translation>
    </message>
    <message>
        <source>Other curves</source>
        <translation>Другие кривые</translation>
    </message>
    <message>
        <source>Soft falloff</source>
        <translation>Плавный спад</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Options for snapping, surfaces and falloff</source>
        <translation>Параметры привязки, поверхностей и спада</translation>
    </message>
    <message>
        <source>Move Points</source>
        <translation>Переместить точки</translation>
    </message>
    <message>
        <source>Rotate Point</source>
        <translation>Повернуть точку</translation>
    </message>
    <message>
        <source>Rotate Points</source>
        <translation>Повернуть точки</translation>
    </message>
    <message>
        <source>Scale Point</source>
        <translation>Масштабировать точку</translation>
    </message>
    <message>
        <source>Scale Points</source>
        <translation>Масштабировать точки</translation>
    </message>
    <message>
        <source>X, Y, Z: lock to an axis   ·   Type an amount   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>X, Y, Z: фиксировать ось   ·   Введите величину   ·   Ctrl: привязка   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>A shader would read nothing, because there are no splines.</source>
        <translation>Шейдеру нечего читать, потому что сплайнов нет.</translation>
    </message>
    <message>
        <source>Add a Spline</source>
        <translation>Добавить сплайн</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because its Send To GPU is off.</source>
        <translation>Шейдер не может прочитать «%1», потому что у него выключено «Отправлять на GPU».</translation>
    </message>
    <message>
        <source>A shader cannot read “%1”, because it is not enabled.</source>
        <translation>Шейдер не может прочитать «%1», потому что он отключён.</translation>
    </message>
    <message>
        <source>Enable Spline</source>
        <translation>Включить сплайн</translation>
    </message>
    <message>
        <source>A shader would read nothing from “%1”, because it has no points.</source>
        <translation>Шейдеру нечего читать из «%1», потому что в нём нет точек.</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Добавить точку</translation>
    </message>
    <message>
        <source>“%1” is uploaded, but hidden in the view.</source>
        <translation>«%1» загружен, но скрыт во вьюпорте.</translation>
    </message>
    <message>
        <source>Use Fewer Entries</source>
        <translation>Уменьшить число записей</translation>
    </message>
    <message>
        <source>Uploaded tables</source>
        <translation>Загруженные таблицы</translation>
    </message>
    <message>
        <source>For the colours, and for fitting.</source>
        <translation>Для раскраски и для подгонки.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>Fit to Tolerance</source>
        <translation>Подогнать под допуск</translation>
    </message>
    <message>
        <source>Gives the active spline the fewest entries that stay within the tolerance.</source>
        <translation>Оставляет активному сплайну минимум записей в пределах допуска.</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>Подогнать все</translation>
    </message>
    <message>
        <source>Does the same for every uploaded spline.</source>
        <translation>Делает то же для каждого загруженного сплайна.</translation>
    </message>
    <message>
        <source>Read by compute shaders, as in a game.</source>
        <translation>Читаются compute-шейдерами, как в игре.</translation>
    </message>
    <message>
        <source>No OpenGL 4.3, so this runs on the CPU.</source>
        <translation>Нет OpenGL 4.3, поэтому расчёт идёт на CPU.</translation>
    </message>
    <message>
        <source>The preview has stopped: %1</source>
        <translation>Предпросмотр остановлен: %1</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>Запекание…</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>over %1 mm</source>
        <translation>более %1 мм</translation>
    </message>
    <message>
        <source>Uploaded splines</source>
        <translation>Загруженные сплайны</translation>
    </message>
    <message>
        <source>#</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешн.</translation>
    </message>
    <message>
        <source>The index that a shader passes. It changes as splines come and go.</source>
        <translation>Индекс, который передаёт шейдер. Он меняется при добавлении и удалении сплайнов.</translation>
    </message>
    <message>
        <source>For FindSplineById. It lasts.</source>
        <translation>Для FindSplineById. Не меняется.</translation>
    </message>
    <message>
        <source>The furthest that a blend of two entries gets from the true curve.</source>
        <translation>Наибольшее отклонение интерполяции двух записей от точной кривой.</translation>
    </message>
    <message>
        <source>&amp;Indices</source>
        <translation>&amp;Индексы</translation>
    </message>
    <message>
        <source>Number the active spline&apos;s points.</source>
        <translation>Нумеровать точки активного сплайна.</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Сетка</translation>
    </message>
    <message>
        <source>Show the grid and the axes.</source>
        <translation>Показывать сетку и оси.</translation>
    </message>
    <message>
        <source>Frame &amp;Selection</source>
        <translation>Показать в&amp;ыделенное</translation>
    </message>
    <message>
        <source>Fill the view with the selection, or with everything.</source>
        <translation>Заполнить вид выделенным или всем содержимым.</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Показать &amp;всё</translation>
    </message>
    <message>
        <source>&amp;Perspective</source>
        <translation>&amp;Перспектива</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>Свер&amp;ху</translation>
    </message>
    <message>
        <source>Look straight down.</source>
        <translation>Смотреть прямо вниз.</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>Спере&amp;ди</translation>
    </message>
    <message>
        <source>Look along −Z.</source>
        <translation>Смотреть вдоль −Z.</translation>
    </message>
    <message>
        <source>Look along −X.</source>
        <translation>Смотреть вдоль −X.</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Сбросить &amp;расположение</translation>
    </message>
    <message>
        <source>Put the panels back where they began.</source>
        <translation>Вернуть панели на исходные места.</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Следующая вкладка</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Предыдущая вкладка</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>Найти &amp;команду…</translation>
    </message>
    <message>
        <source>Search every command by name.</source>
        <translation>Искать среди всех команд по названию.</translation>
    </message>
    <message>
        <source>&amp;About Batten</source>
        <translation>&amp;О программе Batten</translation>
    </message>
    <message>
        <source>About Batten</source>
        <translation>О программе Batten</translation>
    </message>
    <message>
        <source>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;A spline editor for roads, rails, rivers and camera paths.&lt;p&gt;Free software under the MIT licence.</source>
        <translation>&lt;b&gt;Batten %1&lt;/b&gt;&lt;p&gt;Редактор сплайнов для дорог, рельсов, рек и путей камеры.&lt;p&gt;Свободная программа под лицензией MIT.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-вид</translation>
    </message>
    <message>
        <source>%1[*] – Batten</source>
        <translation>%1[*] – Batten</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>There is not enough memory for that.</source>
        <translation>Для этого недостаточно памяти.</translation>
    </message>
    <message>
        <source>Grid %1 m</source>
        <translation>Сетка %1 м</translation>
    </message>
    <message>
        <source>Grid %1</source>
        <translation>Сетка %1</translation>
    </message>
    <message>
        <source>Arrows face out</source>
        <translation>Стрелки смотрят наружу</translation>
    </message>
    <message>
        <source>With a texture, only its opacity counts</source>
        <translation>При наличии текстуры учитывается только его непрозрачность</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Узор</translation>
    </message>
    <message>
        <source>Road with markings</source>
        <translation>Дорога с разметкой</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Бетон</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Wood, grain across</source>
        <translation>Дерево, волокна поперёк</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Кирпич</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Вода</translation>
    </message>
    <message>
        <source>Red and white stripes</source>
        <translation>Красно-белые полосы</translation>
    </message>
    <message>
        <source>A built-in texture, tinted by the colour. It is exported as an image.</source>
        <translation>Встроенная текстура, окрашенная выбранным цветом. Экспортируется как изображение.</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, because autosave failed. %1</source>
        <translation>При сбое несохранённая работа будет потеряна, потому что автосохранение не удалось. %1</translation>
    </message>
    <message>
        <source>&amp;Extrusion</source>
        <translation>&amp;Экструзия</translation>
    </message>
    <message>
        <source>Sweep a profile along the active spline.</source>
        <translation>Протянуть профиль вдоль активного сплайна.</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>&amp;Блоки</translation>
    </message>
    <message>
        <source>Place copies of a box along the active spline.</source>
        <translation>Расставить копии блока вдоль активного сплайна.</translation>
    </message>
    <message>
        <source>&amp;Model…</source>
        <translation>&amp;Модель…</translation>
    </message>
    <message>
        <source>Place copies of a model along the active spline.</source>
        <translation>Расставить копии модели вдоль активного сплайна.</translation>
    </message>
    <message>
        <source>&amp;Built Part</source>
        <translation>Дета&amp;ль</translation>
    </message>
    <message>
        <source>D&amp;uplicate Part</source>
        <translation>&amp;Дублировать деталь</translation>
    </message>
    <message>
        <source>&amp;Delete Part</source>
        <translation>&amp;Удалить деталь</translation>
    </message>
    <message>
        <source>Save Parts as a &amp;Preset…</source>
        <translation>Сохранить детали как &amp;пресет…</translation>
    </message>
    <message>
        <source>Keep the active spline&apos;s parts, to put on others.</source>
        <translation>Сохранить детали активного сплайна, чтобы применять их к другим.</translation>
    </message>
    <message>
        <source>Choose an extrusion in the Build panel first.</source>
        <translation>Сначала выберите экструзию на панели «Построение».</translation>
    </message>
    <message>
        <source>Remove Preset</source>
        <translation>Убрать пресет</translation>
    </message>
    <message>
        <source>+ Boxes</source>
        <translation>+ Блоки</translation>
    </message>
    <message>
        <source>Place copies of a box along the spline</source>
        <translation>Расставить копии блока вдоль сплайна</translation>
    </message>
    <message>
        <source>+ Model…</source>
        <translation>+ Модель…</translation>
    </message>
    <message>
        <source>Place copies of a model along the spline, or bend it</source>
        <translation>Расставить копии модели вдоль сплайна или изогнуть её</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Place a Model</source>
        <translation>Расставить модель</translation>
    </message>
    <message>
        <source>Models (*.%1)</source>
        <translation>Модели (*.%1)</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Чтение модели</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>В&amp;ырезать</translation>
    </message>
    <message>
        <source>Move the selected points or splines to the clipboard.</source>
        <translation>Переместить выделенные точки или сплайны в буфер обмена.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>Copy the selection, or else the active spline, as text that any Batten window can paste.</source>
        <translation>Копировать выделенное, а если его нет — активный сплайн, как текст для вставки в любое окно Batten.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Скопировано.</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Points go in beside a lone selected point, and otherwise make a new spline.</source>
        <translation>Если выделена одна точка, точки вставляются рядом с ней, иначе образуют новый сплайн.</translation>
    </message>
    <message>
        <source>Pasted where it was copied from. Press G to move it, or F to see it.</source>
        <translation>Вставлено туда, откуда скопировано. Нажмите G, чтобы переместить, или F, чтобы увидеть.</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Дублировать</translation>
    </message>
    <message>
        <source>Copy and paste the selection, and leave the clipboard alone.</source>
        <translation>Копировать и вставить выделенное, не трогая буфер обмена.</translation>
    </message>
    <message>
        <source>The copy lies on the original. Press G to move it.</source>
        <translation>Копия лежит поверх оригинала. Нажмите G, чтобы переместить её.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Curvature Com&amp;b</source>
        <translation>Гребень &amp;кривизны</translation>
    </message>
    <message>
        <source>Draw teeth on the active spline, longer where it bends more tightly.</source>
        <translation>Рисовать зубцы на активном сплайне: чем круче изгиб, тем они длиннее.</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>Разрезать здесь</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>Перезагрузить с &amp;диска</translation>
    </message>
    <message>
        <source>Read the file again. Undo brings back what is here now.</source>
        <translation>Прочитать файл заново. Отмена вернёт текущее состояние.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перезагрузить</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Оставить моё</translation>
    </message>
    <message>
        <source>Save will ask before it replaces the file.</source>
        <translation>При сохранении появится запрос перед заменой файла.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes too.</source>
        <translation>Другая программа изменила %1, и у вас тоже есть несохранённые изменения.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Другая программа изменила %1.</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. It is still open here, and Save writes it again.</source>
        <translation>Файл %1 перемещён или удалён. Здесь он по-прежнему открыт, и сохранение запишет его заново.</translation>
    </message>
    <message>
        <source>%1 is no longer a Batten document, so it was not reloaded.</source>
        <translation>%1 больше не является документом Batten, поэтому не перезагружен.</translation>
    </message>
    <message>
        <source>Add a point 4 m past the last one, or 64 px in 2D mode.</source>
        <translation>Добавить точку в 4 м за последней, а в режиме 2D — в 64 пкс.</translation>
    </message>
    <message>
        <source>A table&apos;s error is that of straight lines between its entries; more entries lessen it.</source>
        <translation>Погрешность таблицы — это отклонение прямых между её записями; чем больше записей, тем она меньше.</translation>
    </message>
    <message>
        <source>A mesh&apos;s error comes from its extrusions&apos; spacing, in the Build panel.</source>
        <translation>Погрешность меша зависит от шага его экструзий на панели «Построение».</translation>
    </message>
    <message>
        <source>&amp;2D Mode</source>
        <translation>Режим &amp;2D</translation>
    </message>
    <message>
        <source>Lock the document to a plane, in pixels, for paths in a 2D game.</source>
        <translation>Ограничить документ плоскостью, в пикселях, для путей в 2D-игре.</translation>
    </message>
    <message>
        <source>New &amp;2D Document</source>
        <translation>Создать &amp;2D-документ</translation>
    </message>
    <message>
        <source>Start a document for paths in a 2D game, in a new tab.</source>
        <translation>Создать в новой вкладке документ для путей в 2D-игре.</translation>
    </message>
    <message>
        <source>Drop an image here to trace it, then press P to draw. Positions are its pixels.</source>
        <translation>Перетащите сюда изображение для обводки и нажмите P, чтобы рисовать. Координаты — в его пикселях.</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>угол</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>прямая</translation>
    </message>
    <message>
        <source>%1 g</source>
        <translation>%1 g</translation>
    </message>
    <message>
        <source>has corners</source>
        <translation>есть углы</translation>
    </message>
    <message>
        <source>least %1</source>
        <translation>мин. %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Уклон</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Вираж</translation>
    </message>
    <message>
        <source>G, seat</source>
        <translation>G, верт.</translation>
    </message>
    <message>
        <source>G, side</source>
        <translation>G, бок.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Grap&amp;h</source>
        <translation>&amp;График</translation>
    </message>
    <message>
        <source>Plot height, slope, radius, bank and g-force along the active spline.</source>
        <translation>Построить графики высоты, уклона, радиуса, виража и перегрузки вдоль активного сплайна.</translation>
    </message>
    <message>
        <source>Graph along the spline</source>
        <translation>График вдоль сплайна</translation>
    </message>
    <message>
        <source>Click: select the nearest point   ·   Double-click: frame the place   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>Щелчок: выделить ближайшую точку   ·   Двойной щелчок: показать место   ·   Колесо: масштаб   ·   Тянуть: сдвиг</translation>
    </message>
    <message>
        <source>Draw or select a spline to see its height, slope, radius, bank and g-force.</source>
        <translation>Нарисуйте или выделите сплайн, чтобы увидеть его высоту, уклон, радиус, вираж и перегрузку.</translation>
    </message>
    <message>
        <source>This folder has %1 already. Replace what is there?</source>
        <translation>В этой папке уже есть %1. Заменить?</translation>
    </message>
    <message>
        <source>Choose a Folder for the %1</source>
        <translation>Выберите папку: %1</translation>
    </message>
    <message>
        <source>Saved %1 in %2</source>
        <translation>Сохранено: %1 в %2</translation>
    </message>
    <message>
        <source>Save a Rea&amp;der or Add-on</source>
        <translation>Сохранить за&amp;грузчик или аддон</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Of all the splines together.</source>
        <translation>Всех сплайнов вместе.</translation>
    </message>
    <message>
        <source>Along X, Y and Z.</source>
        <translation>По X, Y и Z.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>разомкнутых: %1</translation>
    </message>
    <message>
        <source>%1 closed</source>
        <translation>замкнутых: %1</translation>
    </message>
    <message>
        <source>%1 open, %2 closed</source>
        <translation>разомкнутых: %1, замкнутых: %2</translation>
    </message>
    <message>
        <source>The curves are %1 from the origin, where engines lose precision. Set Origin to their middle.</source>
        <translation>Кривые находятся в %1 от начала координат, где движки теряют точность. Задайте в поле «Начало» их середину.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Столбец %1</translation>
    </message>
    <message>
        <source>&amp;Close into loops</source>
        <translation>&amp;Замкнуть в петли</translation>
    </message>
    <message>
        <source>Join the end of each curve to its start.</source>
        <translation>Соединить конец каждой кривой с её началом.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>The column that holds the file&apos;s %1 coordinate.</source>
        <translation>Столбец, в котором файл хранит координату %1.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Расположение</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Единицы</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Метры</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Сантиметры</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Миллиметры</translation>
    </message>
    <message>
        <source>Kilometres</source>
        <translation>Километры</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Футы</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Дюймы</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Другие</translation>
    </message>
    <message>
        <source>What the file&apos;s numbers measure.</source>
        <translation>В чём измеряются числа в файле.</translation>
    </message>
    <message>
        <source>Metres in one of the file&apos;s units.</source>
        <translation>Сколько метров в одной единице файла.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Ось вверх</translation>
    </message>
    <message>
        <source>Y, as in glTF and Godot</source>
        <translation>Y, как в glTF и Godot</translation>
    </message>
    <message>
        <source>Z, as in Blender and maps</source>
        <translation>Z, как в Blender и на картах</translation>
    </message>
    <message>
        <source>The axis that points up in the file. It becomes Batten&apos;s Y.</source>
        <translation>Ось, направленная в файле вверх. В Batten она станет осью Y.</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Middle of the curves</source>
        <translation>Середина кривых</translation>
    </message>
    <message>
        <source>A given place</source>
        <translation>Заданное место</translation>
    </message>
    <message>
        <source>The place that becomes (0, 0, 0).</source>
        <translation>Место, которое станет точкой (0, 0, 0).</translation>
    </message>
    <message>
        <source>In Batten&apos;s axes and metres.</source>
        <translation>В осях Batten и в метрах.</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Импорт…</translation>
    </message>
    <message>
        <source>Add the curves of another file to this document.</source>
        <translation>Добавить в этот документ кривые из другого файла.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>Choose the columns to read: %1.</source>
        <translation>Выберите столбцы для чтения: %1.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт %1</translation>
    </message>
    <message>
        <source>Import Settings for %1</source>
        <translation>Настройки импорта для %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Импортировать заново</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Импортировано: %1</translation>
    </message>
    <message>
        <source>Only the splines of %1 were imported, not its references.</source>
        <translation>Из %1 импортированы только сплайны, без референсов.</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Разрезы</translation>
    </message>
    <message>
        <source>The points to add to each segment</source>
        <translation>Сколько точек добавить в каждый сегмент</translation>
    </message>
    <message>
        <source>S&amp;plit</source>
        <translation>&amp;Разрезать</translation>
    </message>
    <message>
        <source>Cut at the selected points, or with none selected, where you click.</source>
        <translation>Разрезать в выделенных точках, а если их нет — в месте щелчка.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Соединить</translation>
    </message>
    <message>
        <source>Merge the selected splines into one, at the selected or the nearest ends.</source>
        <translation>Объединить выделенные сплайны в один по выделенным или ближайшим концам.</translation>
    </message>
    <message>
        <source>Re&amp;verse</source>
        <translation>&amp;Обратить</translation>
    </message>
    <message>
        <source>Switch direction, keeping the shape and the bank.</source>
        <translation>Сменить направление, сохранив форму и вираж.</translation>
    </message>
    <message>
        <source>Set &amp;First Point</source>
        <translation>Задать &amp;первую точку</translation>
    </message>
    <message>
        <source>Start a closed loop at the selected point.</source>
        <translation>Начать замкнутую петлю с выделенной точки.</translation>
    </message>
    <message>
        <source>Sub&amp;divide…</source>
        <translation>По&amp;дразделить…</translation>
    </message>
    <message>
        <source>Add points without changing the shape.</source>
        <translation>Добавить точки, не меняя форму.</translation>
    </message>
    <message>
        <source>Apply &amp;Transform</source>
        <translation>Применить &amp;трансформацию</translation>
    </message>
    <message>
        <source>Move the spline&apos;s position, rotation and scale into its points.</source>
        <translation>Перенести положение, вращение и масштаб сплайна в его точки.</translation>
    </message>
    <message>
        <source>Selected points only</source>
        <translation>Только выделенные точки</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Y (height)</source>
        <translation>Y (высота)</translation>
    </message>
    <message>
        <source>The farthest that the curve may move</source>
        <translation>Наибольшее допустимое смещение кривой</translation>
    </message>
    <message>
        <source>The most that points may be apart, along the curve</source>
        <translation>Наибольшее расстояние между точками вдоль кривой</translation>
    </message>
    <message>
        <source>Keep corners</source>
        <translation>Сохранять углы</translation>
    </message>
    <message>
        <source>A corner of over 30° keeps its point</source>
        <translation>Угол больше 30° сохраняет свою точку</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>More passes even out longer wobbles</source>
        <translation>Чем больше проходов, тем более длинные неровности сглаживаются</translation>
    </message>
    <message>
        <source>Mirror at</source>
        <translation>Отразить при</translation>
    </message>
    <message>
        <source>Keep the original</source>
        <translation>Оставить оригинал</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>отражённый</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>As seen along the curve. A negative distance goes to the left.</source>
        <translation>Если смотреть вдоль кривой. Отрицательное расстояние — влево.</translation>
    </message>
    <message>
        <source>A new spline</source>
        <translation>Новый сплайн</translation>
    </message>
    <message>
        <source>One on each side</source>
        <translation>По одному с двух сторон</translation>
    </message>
    <message>
        <source>Move this spline</source>
        <translation>Сместить этот сплайн</translation>
    </message>
    <message>
        <source>Copy what is built</source>
        <translation>Копировать построенное</translation>
    </message>
    <message>
        <source>right</source>
        <translation>справа</translation>
    </message>
    <message>
        <source>left</source>
        <translation>слева</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>смещённый</translation>
    </message>
    <message>
        <source>Design speed</source>
        <translation>Расч. скорость</translation>
    </message>
    <message>
        <source>At this speed a rider feels no sideways force</source>
        <translation>На этой скорости пассажир не ощущает боковой силы</translation>
    </message>
    <message>
        <source>In km/h</source>
        <translation>В км/ч</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> км/ч</translation>
    </message>
    <message>
        <source>Steepest bank</source>
        <translation>Макс. вираж</translation>
    </message>
    <message>
        <source>&amp;Simplify…</source>
        <translation>&amp;Упростить…</translation>
    </message>
    <message>
        <source>Use fewer points, within a tolerance.</source>
        <translation>Уменьшить число точек в пределах допуска.</translation>
    </message>
    <message>
        <source>R&amp;esample…</source>
        <translation>П&amp;ерераспределить…</translation>
    </message>
    <message>
        <source>Put points at even distances along the curve.</source>
        <translation>Расставить точки на равных расстояниях вдоль кривой.</translation>
    </message>
    <message>
        <source>Sm&amp;ooth…</source>
        <translation>С&amp;гладить…</translation>
    </message>
    <message>
        <source>Relax the points, to even out wobbles.</source>
        <translation>Сдвинуть точки так, чтобы выровнять неровности.</translation>
    </message>
    <message>
        <source>F&amp;latten…</source>
        <translation>Сплю&amp;щить…</translation>
    </message>
    <message>
        <source>Move points onto one height, or one X or Z.</source>
        <translation>Переместить точки на одну высоту либо на одно значение X или Z.</translation>
    </message>
    <message>
        <source>M&amp;irror…</source>
        <translation>Отраз&amp;ить…</translation>
    </message>
    <message>
        <source>Flip the spline, or a copy, across a plane.</source>
        <translation>Отразить сплайн или его копию относительно плоскости.</translation>
    </message>
    <message>
        <source>Ro&amp;und Corners…</source>
        <translation>Скруг&amp;лить углы…</translation>
    </message>
    <message>
        <source>Fillet sharp corners with arcs.</source>
        <translation>Скруглить острые углы дугами.</translation>
    </message>
    <message>
        <source>P&amp;arallel Offset…</source>
        <translation>Параллельное с&amp;мещение…</translation>
    </message>
    <message>
        <source>Make a curve beside or above this one.</source>
        <translation>Создать кривую рядом с этой или над ней.</translation>
    </message>
    <message>
        <source>Auto-&amp;Bank…</source>
        <translation>&amp;Автовираж…</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Плоскость</translation>
    </message>
    <message>
        <source>Ground (XZ)</source>
        <translation>Земля (XZ)</translation>
    </message>
    <message>
        <source>Front (XY)</source>
        <translation>Спереди (XY)</translation>
    </message>
    <message>
        <source>Side (YZ)</source>
        <translation>Сбоку (YZ)</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>Turns the shape about the vertical</source>
        <translation>Поворачивает фигуру вокруг вертикали</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Окружность</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Угол</translation>
    </message>
    <message>
        <source>A negative angle turns right</source>
        <translation>Отрицательный угол поворачивает вправо</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Дуга</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Радиус углов</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Of all the turns together</source>
        <translation>Всех витков вместе</translation>
    </message>
    <message>
        <source>Negative turns go right</source>
        <translation>Отрицательные витки идут вправо</translation>
    </message>
    <message>
        <source>Helix</source>
        <translation>Спираль</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Пролёт</translation>
    </message>
    <message>
        <source>Measured level. Select two points first to hang the cable between them.</source>
        <translation>По горизонтали. Чтобы подвесить кабель между двумя точками, сначала выделите их.</translation>
    </message>
    <message>
        <source>Sag</source>
        <translation>Провис</translation>
    </message>
    <message>
        <source>How far the middle hangs below the line between the ends</source>
        <translation>Насколько середина висит ниже линии между концами</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Перепад</translation>
    </message>
    <message>
        <source>How much higher the far end is</source>
        <translation>Насколько дальний конец выше</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Кабель</translation>
    </message>
    <message>
        <source>Add a straight spline.</source>
        <translation>Добавить прямой сплайн.</translation>
    </message>
    <message>
        <source>&amp;Circle…</source>
        <translation>&amp;Окружность…</translation>
    </message>
    <message>
        <source>Add a closed ring.</source>
        <translation>Добавить замкнутое кольцо.</translation>
    </message>
    <message>
        <source>&amp;Arc…</source>
        <translation>&amp;Дуга…</translation>
    </message>
    <message>
        <source>Add part of a circle.</source>
        <translation>Добавить часть окружности.</translation>
    </message>
    <message>
        <source>Rounded Rec&amp;tangle…</source>
        <translation>Скруглённый &amp;прямоугольник…</translation>
    </message>
    <message>
        <source>Add a rectangle with round or sharp corners.</source>
        <translation>Добавить прямоугольник со скруглёнными или острыми углами.</translation>
    </message>
    <message>
        <source>&amp;Helix…</source>
        <translation>Спи&amp;раль…</translation>
    </message>
    <message>
        <source>Add a climbing spiral.</source>
        <translation>Добавить восходящую спираль.</translation>
    </message>
    <message>
        <source>Hanging Ca&amp;ble…</source>
        <translation>Висящий &amp;кабель…</translation>
    </message>
    <message>
        <source>Add a catenary, which hangs between two points if two are selected.</source>
        <translation>Добавить цепную линию. Если выделены две точки, она повиснет между ними.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Keep the result (Enter). So does going on to anything else.</source>
        <translation>Оставить результат (Enter). То же произойдёт при переходе к любому другому действию.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Обработка…</translation>
    </message>
    <message>
        <source>%1: There was nothing to change.</source>
        <translation>%1: менять нечего.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Нет результата</translation>
    </message>
    <message>
        <source>%1 km</source>
        <translation>%1 км</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>A square is %1</source>
        <translation>Клетка — %1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode, before the spline&apos;s transform.</source>
        <translation>В метрах, а в режиме 2D — в пикселях, до трансформации сплайна.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln points</source>
        <translation>
            <numerusform>%Ln точка</numerusform>
            <numerusform>%Ln точки</numerusform>
            <numerusform>%Ln точек</numerusform>
        </translation>
    </message>
    <message>
        <source>The lit preview shows up to %L1 triangles. Hide some splines, or space rings by tolerance.</source>
        <translation>Предел числа треугольников в просмотре со светом — %L1. Скройте часть сплайнов или расставьте кольца по допуску.</translation>
    </message>
    <message>
        <source>Delete the spline</source>
        <translation>Удалить сплайн</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Найти %1</translation>
    </message>
    <message>
        <source>Find File</source>
        <translation>Найти файл</translation>
    </message>
    <message>
        <source>Fix All Problems</source>
        <translation>Исправить все проблемы</translation>
    </message>
    <message>
        <source>What is still in the Problems panel needs editing by hand.</source>
        <translation>То, что осталось на панели «Проблемы», нужно исправить вручную.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could not be checked: %2.</source>
        <translation>Не удалось проверить «%1»: %2.</translation>
    </message>
    <message>
        <source>Fix the chosen problem, as one undo step</source>
        <translation>Исправить выбранную проблему за один шаг отмены</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>Найти файл…</translation>
    </message>
    <message>
        <source>Say where the missing file is now</source>
        <translation>Указать, где теперь находится пропавший файл</translation>
    </message>
    <message>
        <source>Fix All</source>
        <translation>Исправить все</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing, as one undo step</source>
        <translation>Применить все исправления, которые ничего не удаляют, за один шаг отмены</translation>
    </message>
    <message>
        <source>Least radius</source>
        <translation>Мин. радиус</translation>
    </message>
    <message>
        <source>Steepest slope</source>
        <translation>Макс. уклон</translation>
    </message>
    <message>
        <source>Also list the places that pass this limit</source>
        <translation>Показывать также места, выходящие за этот предел</translation>
    </message>
    <message>
        <source>Next Proble&amp;m</source>
        <translation>Следую&amp;щая проблема</translation>
    </message>
    <message>
        <source>Open the Problems panel and frame the next problem.</source>
        <translation>Открыть панель «Проблемы» и показать следующую проблему.</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem</source>
        <translation>&amp;Исправить проблему</translation>
    </message>
    <message>
        <source>Fix the problem that is chosen in the Problems panel.</source>
        <translation>Исправить проблему, выбранную на панели «Проблемы».</translation>
    </message>
    <message>
        <source>Take every fix that deletes nothing.</source>
        <translation>Применить все исправления, которые ничего не удаляют.</translation>
    </message>
    <message>
        <source>Show or hide the Problems panel</source>
        <translation>Показать или скрыть панель «Проблемы»</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problems</source>
        <translation>
            <numerusform>%Ln проблема</numerusform>
            <numerusform>%Ln проблемы</numerusform>
            <numerusform>%Ln проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Not all checked</source>
        <translation>Проверено не всё</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Problems (first %1 of %L2)</source>
        <translation>Проблемы (первые %1 из %L2)</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Исправить: %1</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Resize Profile</source>
        <translation>Изменить размер профиля</translation>
    </message>
    <message>
        <source>Fl&amp;at Profile</source>
        <translation>&amp;Плоский профиль</translation>
    </message>
    <message>
        <source>S&amp;quare Profile</source>
        <translation>&amp;Квадратный профиль</translation>
    </message>
    <message>
        <source>&amp;Octagonal Profile</source>
        <translation>&amp;Восьмиугольный профиль</translation>
    </message>
    <message>
        <source>Rou&amp;nd Profile</source>
        <translation>К&amp;руглый профиль</translation>
    </message>
    <message>
        <source>Mirror the &amp;Right Half to the Left</source>
        <translation>Отразить &amp;правую половину влево</translation>
    </message>
    <message>
        <source>Mirror the &amp;Left Half to the Right</source>
        <translation>Отразить &amp;левую половину вправо</translation>
    </message>
    <message>
        <source>&amp;Flip Profile</source>
        <translation>В&amp;ывернуть профиль</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Восстановить несохранённую ра&amp;боту…</translation>
    </message>
    <message>
        <source>Bring back what was open when Batten did not close properly.</source>
        <translation>Вернуть то, что было открыто, когда Batten завершился некорректно.</translation>
    </message>
    <message>
        <source>There is no work to recover.</source>
        <translation>Восстанавливать нечего.</translation>
    </message>
    <message>
        <source>•  %1, as of %2</source>
        <translation>•  %1, по состоянию на %2</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… и ещё %1</translation>
    </message>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Восстановление несохранённой работы</translation>
    </message>
    <message>
        <source>Batten did not close properly, and kept this unsaved work:</source>
        <translation>Batten завершился некорректно, но сберёг эту несохранённую работу:</translation>
    </message>
    <message>
        <source>Your files stay as they are until you save.</source>
        <translation>Ваши файлы не изменятся, пока вы их не сохраните.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Решить &amp;позже</translation>
    </message>
    <message>
        <source>Recovering %1</source>
        <translation>Восстановление %1</translation>
    </message>
    <message>
        <source>Reference &amp;Mesh…</source>
        <translation>Референс-&amp;меш…</translation>
    </message>
    <message>
        <source>Mesh…</source>
        <translation>Меш…</translation>
    </message>
    <message>
        <source>Reference &amp;Image…</source>
        <translation>Референс-&amp;изображение…</translation>
    </message>
    <message>
        <source>Add a map or a plan to trace.</source>
        <translation>Добавить карту или план для обводки.</translation>
    </message>
    <message>
        <source>Image…</source>
        <translation>Картинка…</translation>
    </message>
    <message>
        <source>Drape on the Ground</source>
        <translation>Уложить на землю</translation>
    </message>
    <message>
        <source>Drape</source>
        <translation>Уложить</translation>
    </message>
    <message>
        <source>Drop Points to the Ground</source>
        <translation>Опустить точки на землю</translation>
    </message>
    <message>
        <source>Drop Points</source>
        <translation>Опустить точки</translation>
    </message>
    <message>
        <source>No curve could be read from %1, so its surfaces were added as a reference to draw on.</source>
        <translation>Из %1 не удалось прочитать ни одной кривой, поэтому его поверхности добавлены как референс для рисования.</translation>
    </message>
    <message>
        <source>Draping</source>
        <translation>Укладка</translation>
    </message>
    <message>
        <source>For fewer, undo, and raise “Drape within” in the References panel.</source>
        <translation>Чтобы их было меньше, отмените действие и увеличьте «Допуск укладки» на панели «Референсы».</translation>
    </message>
    <message>
        <source>It lies on the ground already.</source>
        <translation>Выделенное уже лежит на земле.</translation>
    </message>
    <message>
        <source>Add Reference Image</source>
        <translation>Добавить референс-изображение</translation>
    </message>
    <message>
        <source>Add Reference Mesh</source>
        <translation>Добавить референс-меш</translation>
    </message>
    <message>
        <source>Remove Reference</source>
        <translation>Убрать референс</translation>
    </message>
    <message>
        <source>Turn 2D Mode On</source>
        <translation>Включить режим 2D</translation>
    </message>
    <message>
        <source>Turn 2D Mode Off</source>
        <translation>Выключить режим 2D</translation>
    </message>
    <message>
        <source>Of a mesh&apos;s origin, or an image&apos;s top left corner.</source>
        <translation>Начала координат меша или левого верхнего угла изображения.</translation>
    </message>
    <message>
        <source>In degrees: about Z, then X, then Y. X = −90 stands a Z-up mesh upright.</source>
        <translation>В градусах: вокруг Z, затем X, затем Y. X = −90 ставит прямо меш с осью Z вверх.</translation>
    </message>
    <message>
        <source>0.01 suits a mesh that was made in centimetres.</source>
        <translation>0,01 подходит для меша, сделанного в сантиметрах.</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Размер пикселя</translation>
    </message>
    <message>
        <source>How much ground one pixel of the image covers.</source>
        <translation>Какой участок земли покрывает один пиксель изображения.</translation>
    </message>
    <message>
        <source>From side to side. Setting it scales the reference evenly.</source>
        <translation>От края до края. Изменение равномерно масштабирует референс.</translation>
    </message>
    <message>
        <source>Move Reference</source>
        <translation>Переместить референс</translation>
    </message>
    <message>
        <source>Rotate Reference</source>
        <translation>Повернуть референс</translation>
    </message>
    <message>
        <source>Scale Reference</source>
        <translation>Масштабировать референс</translation>
    </message>
    <message>
        <source>Not shown: %1.</source>
        <translation>Не показан: %1.</translation>
    </message>
    <message>
        <source>%L1 × %L2 pixels</source>
        <translation>%L1 × %L2 пкс</translation>
    </message>
    <message numerus="yes">
        <source>%Ln triangles</source>
        <translation>
            <numerusform>%Ln треугольник</numerusform>
            <numerusform>%Ln треугольника</numerusform>
            <numerusform>%Ln треугольников</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;ference</source>
        <translation>&amp;Референс</translation>
    </message>
    <message>
        <source>&amp;Frame Reference</source>
        <translation>&amp;Вписать референс в вид</translation>
    </message>
    <message>
        <source>Fill the view with it.</source>
        <translation>Заполнить им вид.</translation>
    </message>
    <message>
        <source>&amp;Move Reference</source>
        <translation>&amp;Переместить референс</translation>
    </message>
    <message>
        <source>Drag it into place in the view.</source>
        <translation>Перетащите его на место во вьюпорте.</translation>
    </message>
    <message>
        <source>&amp;Scale Reference by Measuring</source>
        <translation>&amp;Масштабировать референс по замеру</translation>
    </message>
    <message>
        <source>Drag along something of a known length, and type that length.</source>
        <translation>Проведите вдоль чего-нибудь известной длины и введите эту длину.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Reference</source>
        <translation>&amp;Скрыть или показать референс</translation>
    </message>
    <message>
        <source>Points do not land on a hidden reference.</source>
        <translation>На скрытый референс точки не ложатся.</translation>
    </message>
    <message>
        <source>Hide Reference</source>
        <translation>Скрыть референс</translation>
    </message>
    <message>
        <source>Show Reference</source>
        <translation>Показать референс</translation>
    </message>
    <message>
        <source>&amp;Choose Reference File…</source>
        <translation>Выбрать &amp;файл референса…</translation>
    </message>
    <message>
        <source>Use another file in the same place, or find one that has moved.</source>
        <translation>Использовать на том же месте другой файл или найти перемещённый.</translation>
    </message>
    <message>
        <source>&amp;Remove Reference</source>
        <translation>&amp;Убрать референс</translation>
    </message>
    <message>
        <source>Its file stays on the disk.</source>
        <translation>Его файл останется на диске.</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Референсы</translation>
    </message>
    <message>
        <source>Rename Reference</source>
        <translation>Переименовать референс</translation>
    </message>
    <message>
        <source>Drawing over them</source>
        <translation>Рисование поверх</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Яркость</translation>
    </message>
    <message>
        <source>Dimmer references make the curves stand out.</source>
        <translation>На приглушённых референсах кривые заметнее.</translation>
    </message>
    <message>
        <source>How far above a surface points land when they are drawn, dragged or draped.</source>
        <translation>На какой высоте над поверхностью оказываются точки при рисовании, перетаскивании и укладке.</translation>
    </message>
    <message>
        <source>Drape within</source>
        <translation>Допуск укладки</translation>
    </message>
    <message>
        <source>How far a draped curve may stray from that height between its points. Less takes more points.</source>
        <translation>Насколько уложенная кривая может отклоняться от этой высоты между точками. Чем меньше, тем больше точек.</translation>
    </message>
    <message>
        <source>The tick shows it. Double-click to rename it.</source>
        <translation>Флажок показывает его. Щёлкните дважды, чтобы переименовать.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>A reference cannot be shown. %1. Its path is kept, and the References panel can change it.</source>
        <translation>Не удаётся показать референс. %1. Его путь сохранён, изменить его можно на панели «Референсы».</translation>
    </message>
    <message>
        <source>Drag in the view to move the reference.</source>
        <translation>Тяните во вьюпорте, чтобы переместить референс.</translation>
    </message>
    <message>
        <source>Drag along something whose length you know, such as a map&apos;s scale bar.</source>
        <translation>Проведите вдоль чего-нибудь известной длины, например масштабной линейки карты.</translation>
    </message>
    <message>
        <source>Drag: move the reference   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Тянуть: переместить референс   ·   Ctrl: привязка   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: measure a known length   ·   Esc: cancel</source>
        <translation>Тянуть: измерить известную длину   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Scale by Measuring</source>
        <translation>Масштаб по замеру</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in pixels:</source>
        <translation>Истинная длина линии в пикселях:</translation>
    </message>
    <message>
        <source>The line&apos;s true length, in metres:</source>
        <translation>Истинная длина линии в метрах:</translation>
    </message>
    <message>
        <source>Meshes and images</source>
        <translation>Меши и изображения</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Меши</translation>
    </message>
    <message>
        <source>Add Reference</source>
        <translation>Добавить референс</translation>
    </message>
    <message>
        <source>Choose the Reference&apos;s File</source>
        <translation>Выберите файл референса</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Чтение %1</translation>
    </message>
    <message>
        <source>Set Reference File</source>
        <translation>Задать файл референса</translation>
    </message>
    <message>
        <source>Drag: select points   ·   Middle drag: pan   ·   Wheel: zoom   ·   F: frame</source>
        <translation>Тянуть: выделить точки   ·   СКМ: сдвиг   ·   Колесо: масштаб   ·   F: вписать</translation>
    </message>
    <message>
        <source>Click a curve where it should be split.</source>
        <translation>Щёлкните кривую там, где её нужно разрезать.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Добавить: %1</translation>
    </message>
    <message>
        <source>In metres, or pixels in 2D mode.</source>
        <translation>В метрах, а в режиме 2D — в пикселях.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries, %1</source>
        <translation>
            <numerusform>%Ln запись, %1</numerusform>
            <numerusform>%Ln записи, %1</numerusform>
            <numerusform>%Ln записей, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no text on the clipboard. Copy points or splines first.</source>
        <translation>В буфере обмена нет текста. Сначала скопируйте точки или сплайны.</translation>
    </message>
    <message>
        <source>Nothing was pasted. In the clipboard&apos;s text, {0}</source>
        <translation>Ничего не вставлено. В тексте из буфера обмена: {0}</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds other text, not points or splines copied from Batten.</source>
        <translation>Ничего не вставлено: в буфере обмена другой текст, а не точки или сплайны из Batten.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the document on the clipboard has no splines.</source>
        <translation>Ничего не вставлено: в документе из буфера обмена нет сплайнов.</translation>
    </message>
    <message>
        <source>That could not be fixed: {0}.</source>
        <translation>Не удалось исправить: {0}.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; went from {1} points to {2}.</source>
        <translation>Число точек в «{0}» изменилось с {1} на {2}.</translation>
    </message>
    <message>
        <source>cannot write in this folder</source>
        <translation>не удаётся записать в эту папку</translation>
    </message>
    <message>
        <source>Positions are now in the pixels of {0}.</source>
        <translation>Координаты теперь заданы в пикселях {0}.</translation>
    </message>
    <message>
        <source>The curves were laid flat. Undo brings their heights back.</source>
        <translation>Кривые уложены в плоскость. Отмена вернёт их высоты.</translation>
    </message>
    <message>
        <source>the image is damaged, or too large for the memory</source>
        <translation>изображение повреждено или не помещается в память</translation>
    </message>
    <message>
        <source>a reference must be a .{0} file</source>
        <translation>референс должен быть файлом .{0}</translation>
    </message>
    <message>
        <source>select a point that is not an end, or select none and then click the curve</source>
        <translation>выделите точку, которая не является концом, или снимите выделение и щёлкните кривую</translation>
    </message>
    <message>
        <source>select two or more splines, or an end point of each, with Shift+click</source>
        <translation>выделите щелчком с Shift два сплайна или больше либо по концевой точке каждого</translation>
    </message>
    <message>
        <source>two of the splines must have ends; split a closed one first</source>
        <translation>у двух сплайнов должны быть концы; сначала разрежьте замкнутый</translation>
    </message>
    <message>
        <source>Splines with no free end to join were left alone.</source>
        <translation>Сплайны без свободного конца для соединения не изменены.</translation>
    </message>
    <message>
        <source>select the one point where the loop should start</source>
        <translation>выделите одну точку, с которой должна начинаться петля</translation>
    </message>
    <message>
        <source>The loop is now open, with both its ends at the cut.</source>
        <translation>Петля разомкнута, оба её конца — в месте разреза.</translation>
    </message>
    <message>
        <source>an arc needs an angle other than 0</source>
        <translation>угол дуги должен отличаться от 0</translation>
    </message>
    <message>
        <source>There is room only for a radius of {0:g} m.</source>
        <translation>Места хватает только для радиуса {0:g} м.</translation>
    </message>
    <message>
        <source>a helix needs some part of a turn</source>
        <translation>спирали нужна хотя бы часть витка</translation>
    </message>
    <message>
        <source>objects without lines</source>
        <translation>объекты без линий</translation>
    </message>
    <message>
        <source>a count of {0} is stated, which the file is too small to hold</source>
        <translation>указано количество {0}, но файл для него слишком мал</translation>
    </message>
    <message>
        <source>its animation curves between keys, but keys are joined by straight lines; export it with the animation sampled</source>
        <translation>его анимация между ключами идёт по кривой, но ключи соединяются прямыми; экспортируйте с покадровой выборкой анимации</translation>
    </message>
    <message>
        <source>there is not enough memory for the sizes that the file states, so it may be damaged</source>
        <translation>для указанных в файле размеров недостаточно памяти, возможно, он повреждён</translation>
    </message>
    <message>
        <source>this FBX file is too old; export it as FBX 2011 or later</source>
        <translation>этот файл FBX слишком старый; экспортируйте его как FBX 2011 или новее</translation>
    </message>
    <message>
        <source>cannot start this part of Batten: {0}</source>
        <translation>не удаётся запустить эту часть Batten: {0}</translation>
    </message>
    <message>
        <source>use {0} to choose otherwise</source>
        <translation>для другого выбора используйте {0}</translation>
    </message>
    <message>
        <source>columns {0} could each be the same coordinate</source>
        <translation>столбцы {0} могут означать одну и ту же координату</translation>
    </message>
    <message>
        <source>column {0} is taken as up</source>
        <translation>столбец {0} принят за направление вверх</translation>
    </message>
    <message>
        <source>use {0} and --import-up to choose otherwise</source>
        <translation>для другого выбора используйте {0} и --import-up</translation>
    </message>
    <message>
        <source>the coordinates are columns {0}, leaving out {1}</source>
        <translation>координаты взяты из столбцов {0}, пропущено: {1}</translation>
    </message>
    <message>
        <source>the header says {0}, but numbers are metres unless a scale is given</source>
        <translation>в заголовке указано {0}, но числа считаются метрами, если не задан масштаб</translation>
    </message>
    <message>
        <source>give one with --import-scale</source>
        <translation>задайте его с помощью --import-scale</translation>
    </message>
    <message>
        <source>the coordinates are taken to be columns {0}, because column {1} is the distance along them</source>
        <translation>за координаты приняты столбцы {0}, потому что столбец {1} — расстояние вдоль них</translation>
    </message>
    <message>
        <source>two or three columns of coordinates are needed</source>
        <translation>нужны два или три столбца координат</translation>
    </message>
    <message>
        <source>columns {0} all hold numbers, and no header says which are x, y and z</source>
        <translation>во всех столбцах {0} есть числа, и нет заголовка, указывающего, где x, y и z</translation>
    </message>
    <message>
        <source>no header names the coordinates, so columns {0} are taken as {1}</source>
        <translation>нет заголовка с названиями координат, поэтому столбцы {0} приняты за {1}</translation>
    </message>
    <message>
        <source>line {0}: there are {1} values under {2} headings. If commas are both decimal marks and separators, save the file with semicolons</source>
        <translation>строка {0}: значений — {1}, а заголовков — {2}. Если запятая служит и десятичным знаком, и разделителем, сохраните файл с разделителем «точка с запятой»</translation>
    </message>
    <message>
        <source>otherwise choose columns with {0}</source>
        <translation>иначе выберите столбцы с помощью {0}</translation>
    </message>
    <message>
        <source>a row has more than {0} cells, where each point needs a row of its own</source>
        <translation>число ячеек в строке больше {0}, а каждой точке нужна отдельная строка</translation>
    </message>
    <message>
        <source>instances of scenes that were not found</source>
        <translation>экземпляры ненайденных сцен</translation>
    </message>
    <message>
        <source>the document is 2D, so spline {0} loses its heights</source>
        <translation>документ двумерный, поэтому сплайн {0} теряет высоты</translation>
    </message>
    <message>
        <source>other things</source>
        <translation>прочее</translation>
    </message>
    <message>
        <source>Export its curves with Batten&apos;s Blender add-on, or as OBJ</source>
        <translation>Экспортируйте кривые с помощью аддона Batten для Blender или в OBJ</translation>
    </message>
    <message>
        <source>Save it from Godot as .tres or .tscn</source>
        <translation>Сохраните файл из Godot как .tres или .tscn</translation>
    </message>
    <message>
        <source>Save the drawing as plain SVG</source>
        <translation>Сохраните рисунок как простой SVG</translation>
    </message>
    <message>
        <source>Save the sheet as CSV</source>
        <translation>Сохраните лист как CSV</translation>
    </message>
    <message>
        <source>Export its curves as OBJ, or a camera&apos;s path as glTF or FBX</source>
        <translation>Экспортируйте кривые в OBJ, а путь камеры — в glTF или FBX</translation>
    </message>
    <message>
        <source>this is not valid XML: {0}</source>
        <translation>это некорректный XML: {0}</translation>
    </message>
    <message>
        <source>recentred on ({0}, {1}, {2})</source>
        <translation>центр перенесён в ({0}, {1}, {2})</translation>
    </message>
    <message>
        <source>use --origin={0},{1},{2} to do the same to other files</source>
        <translation>используйте --origin={0},{1},{2}, чтобы сделать то же с другими файлами</translation>
    </message>
    <message>
        <source>spline {0}: a roll, a scale or its position is beyond the limit of 1e9</source>
        <translation>сплайн {0}: крен, масштаб или его положение выходит за предел 1e9</translation>
    </message>
    <message>
        <source>this is only a Git LFS pointer to the file; fetch the file with git lfs pull</source>
        <translation>это лишь указатель Git LFS на файл; получите файл командой git lfs pull</translation>
    </message>
    <message>
        <source>Batten does not read .{0} files. {1}</source>
        <translation>Batten не читает файлы .{0}. {1}</translation>
    </message>
    <message>
        <source>line {0}: there is no vertex {1}; the file has {2}</source>
        <translation>строка {0}: вершины {1} нет; в файле их {2}</translation>
    </message>
    <message>
        <source>shapes that are only definitions, such as clip paths, markers and unused symbols</source>
        <translation>фигуры, которые служат лишь определениями, например обтравочные контуры, маркеры и неиспользуемые символы</translation>
    </message>
    <message>
        <source>line {0}: {1} is {2}, which is not a length, so it is taken as absent</source>
        <translation>строка {0}: {1} имеет значение {2}, а это не длина, поэтому оно считается незаданным</translation>
    </message>
    <message>
        <source>an image cannot be the page: {0}</source>
        <translation>изображение не может служить страницей: {0}</translation>
    </message>
    <message>
        <source>the splines claim more points or samples than the table has</source>
        <translation>у сплайнов заявлено больше точек или выборок, чем есть в таблице</translation>
    </message>
    <message>
        <source>One point has no surface above or below it, and stayed.</source>
        <translation>Над одной точкой и под ней нет поверхности, и она осталась на месте.</translation>
    </message>
    <message>
        <source>{0} points have no surface above or below them, and stayed.</source>
        <translation>Осталось на месте точек без поверхности сверху или снизу: {0}.</translation>
    </message>
    <message>
        <source>Handles were set to follow the ground.</source>
        <translation>Рычаги настроены так, чтобы следовать земле.</translation>
    </message>
    <message>
        <source>One point was added, and handles set, to follow the ground.</source>
        <translation>Чтобы следовать земле, добавлена одна точка и настроены рычаги.</translation>
    </message>
    <message>
        <source>{0} points were added, and handles set, to follow the ground.</source>
        <translation>Чтобы следовать земле, настроены рычаги и добавлено точек: {0}.</translation>
    </message>
    <message>
        <source>The curve crosses a step in the ground, which it cannot follow closely.</source>
        <translation>Кривая пересекает уступ на земле, который не может точно повторить.</translation>
    </message>
    <message>
        <source>Embree, which casts rays at meshes, does not run on this computer</source>
        <translation>библиотека Embree, которая трассирует лучи по мешам, не работает на этом компьютере</translation>
    </message>
    <message>
        <source>Embree cannot sort the mesh for ray casts (error {0})</source>
        <translation>Embree не может подготовить меш для трассировки лучей (ошибка {0})</translation>
    </message>
    <message>
        <source>Ease the slopes</source>
        <translation>Смягчить уклоны</translation>
    </message>
    <message>
        <source>Reset the scale</source>
        <translation>Сбросить масштаб</translation>
    </message>
    <message>
        <source>there is no room to ease this slope enough; move its points apart</source>
        <translation>не хватает места, чтобы достаточно смягчить этот уклон; раздвиньте его точки</translation>
    </message>
    <message>
        <source>The new points are User where the shape needs handles.</source>
        <translation>Там, где форме нужны рычаги, новые точки получили режим «Вручную».</translation>
    </message>
    <message>
        <source>no two of the selected points are neighbours</source>
        <translation>среди выделенных точек нет двух соседних</translation>
    </message>
    <message>
        <source>To start, press + for a point or P to draw.</source>
        <translation>Нажмите + (точка) или P (перо).</translation>
    </message>
    <message>
        <source>Press + for another point, or P to draw.</source>
        <translation>Ещё точка: + или P (перо).</translation>
    </message>
    <message>
        <source>Hidden: click its eye in the outliner.</source>
        <translation>Скрыт: щёлкните глаз в структуре.</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Поверхности</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 пкс</translation>
    </message>
    <message>
        <source>&amp;GPU Preview</source>
        <translation>Предпросмотр &amp;на GPU</translation>
    </message>
    <message>
        <source>&amp;Fit Table to Tolerance</source>
        <translation>Подогнать &amp;таблицу под допуск</translation>
    </message>
    <message>
        <source>Give the active spline the fewest entries that stay within the tolerance.</source>
        <translation>Оставить активному сплайну минимум записей в пределах допуска.</translation>
    </message>
    <message>
        <source>Fit &amp;All Tables to Tolerance</source>
        <translation>Подогнать &amp;все таблицы под допуск</translation>
    </message>
    <message>
        <source>Give every uploaded spline the fewest entries that stay within the tolerance.</source>
        <translation>Оставить каждому загруженному сплайну минимум записей в пределах допуска.</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Probe</source>
        <translation>Показать или скрыть &amp;зонд</translation>
    </message>
    <message>
        <source>A point to drag, whose nearest point on the splines is found by a shader.</source>
        <translation>Перетаскиваемая точка, для которой шейдер находит ближайшую точку на сплайнах.</translation>
    </message>
    <message>
        <source>2D, grid %1 px</source>
        <translation>2D, сетка %1 пкс</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Size</source>
        <comment>a factor</comment>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Click a curve to split it there   ·   Esc: cancel</source>
        <translation>Щёлкните кривую, чтобы разрезать её в этом месте   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Put everything back (Esc)</source>
        <translation>Вернуть всё как было (Esc)</translation>
    </message>
    <message>
        <source>Saved</source>
        <comment>presets</comment>
        <translation>Свои</translation>
    </message>
    <message>
        <source>Drag to move the probe. Esc puts it back.</source>
        <translation>Тяните, чтобы переместить зонд. Esc вернёт его на место.</translation>
    </message>
    <message>
        <source>Snap to the grid. Holding Ctrl does the opposite.</source>
        <translation>Привязка к сетке. Удержание Ctrl действует наоборот.</translation>
    </message>
    <message>
        <source>Up</source>
        <comment>a direction</comment>
        <translation>Верх</translation>
    </message>
    <message>
        <source>Click near where the ride should start. Esc cancels.</source>
        <translation>Щёлкните рядом с местом, где должна начаться поездка. Esc — отмена.</translation>
    </message>
    <message>
        <source>Left barrier</source>
        <translation>Левый отбойник</translation>
    </message>
    <message>
        <source>Right barrier</source>
        <translation>Правый отбойник</translation>
    </message>
    <message>
        <source>Left posts</source>
        <translation>Левые столбы</translation>
    </message>
    <message>
        <source>Right posts</source>
        <translation>Правые столбы</translation>
    </message>
    <message>
        <source>Barriers</source>
        <translation>Барьеры</translation>
    </message>
    <message>
        <source>Import Settin&amp;gs…</source>
        <translation>Параметр&amp;ы импорта…</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>The distance over which the bank eases into a sudden bend</source>
        <translation>Расстояние, на котором наклон нарастает перед резким поворотом</translation>
    </message>
    <message>
        <source>Add points as needed</source>
        <translation>Добавлять точки при необходимости</translation>
    </message>
    <message>
        <source>Roll is set only on points. More of them let it follow the bends, and keep the curve&apos;s shape.</source>
        <translation>Крен задаётся только в точках. Новые точки позволяют ему следовать поворотам и не меняют форму кривой.</translation>
    </message>
    <message>
        <source>Li&amp;ne…</source>
        <translation>Ли&amp;ния…</translation>
    </message>
    <message>
        <source>%1 points  ·  %2</source>
        <translation>Точек: %1  ·  %2</translation>
    </message>
    <message>
        <source>Tilt with the ground</source>
        <translation>Наклонять по земле</translation>
    </message>
    <message>
        <source>Draping sets roll too, so that one side of a road is not buried in a hillside.</source>
        <translation>Задаёт также крен, чтобы край дороги не уходил в склон.</translation>
    </message>
    <message>
        <source>Points were added where the bank changes.</source>
        <translation>Там, где меняется наклон, добавлены точки.</translation>
    </message>
    <message>
        <source>Some bends change between points, so the bank would fit better with points added.</source>
        <translation>Некоторые повороты меняются между точками, поэтому с новыми точками наклон подошёл бы лучше.</translation>
    </message>
    <message>
        <source>line {0} is taken as a header, not a point: {1}</source>
        <translation>строка {0} считается заголовком, а не точкой: {1}</translation>
    </message>
    <message>
        <source>spline {0} is {1:.2f} m long, but its table says {2:.2f} m: the entries are too sparse to give the curve back</source>
        <translation>длина сплайна {0} — {1:.2f} м, а по таблице — {2:.2f} м: записей слишком мало, чтобы восстановить кривую</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Гоночная трасса</translation>
    </message>
    <message>
        <source>Coaster</source>
        <translation>Американские горки</translation>
    </message>
    <message>
        <source>Minecart</source>
        <translation>Вагонетка</translation>
    </message>
    <message>
        <source>This document is 2D, so the curves were laid flat.</source>
        <translation>Документ двумерный, поэтому кривые уложены на плоскость.</translation>
    </message>
    <message>
        <source>“%1” has that id already.</source>
        <translation>Этот идентификатор уже есть у «%1».</translation>
    </message>
    <message>
        <source>bounds are written only beside a .btable</source>
        <translation>границы записываются только рядом с .btable</translation>
    </message>
    <message>
        <source>this format holds no table, so the table&apos;s density has no effect</source>
        <translation>этот формат не хранит таблицу, поэтому её плотность ни на что не влияет</translation>
    </message>
    <message>
        <source>The table would have more entries than the limit of {0}. Use fewer samples, or a larger interval.</source>
        <translation>Число записей в таблице превысило бы предел {0}. Уменьшите число выборок или увеличьте интервал.</translation>
    </message>
    <message>
        <source>Nothing can be built: {0}.</source>
        <translation>Ничего нельзя построить: {0}.</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Слишком велик</translation>
    </message>
    <message>
        <source>the spline is too long to follow so closely; raise the tolerance, or split it</source>
        <translation>сплайн слишком длинный для такой точности; увеличьте допуск или разрежьте его</translation>
    </message>
    <message>
        <source>Wheel: falloff, now %1</source>
        <translation>Колесо: спад, сейчас %1</translation>
    </message>
    <message>
        <source>the document is now version 2, which has its own use for these keys, so yours were moved under &quot;user&quot;: {0}</source>
        <translation>документ теперь имеет версию 2, в которой эти ключи заняты, поэтому ваши перенесены в &quot;user&quot;: {0}</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and has been reloaded.</source>
        <translation>Файл %1 изменён другой программой и перезагружен.</translation>
    </message>
    <message>
        <source>Select some points, or a whole spline, first.</source>
        <translation>Сначала выделите точки или весь сплайн.</translation>
    </message>
    <message>
        <source>The spline is so far from the origin that the GPU&apos;s numbers are up to {0:.2f} m out. Move it nearer.</source>
        <translation>Сплайн так далеко от начала координат, что погрешность чисел на GPU достигает {0:.2f} м. Переместите его ближе.</translation>
    </message>
    <message>
        <source>The table sent to the GPU has too few samples, and cuts the curve by {0:.3f} m here.</source>
        <translation>В отправленной на GPU таблице слишком мало выборок, и здесь она срезает кривую на {0:.3f} м.</translation>
    </message>
    <message>
        <source>Bake to within {0} m</source>
        <translation>Запечь с точностью {0} м</translation>
    </message>
    <message>
        <source>Some points were held back, since a bend would have become tighter.</source>
        <translation>Сдвиг некоторых точек ограничен, иначе поворот стал бы круче.</translation>
    </message>
    <message>
        <source>over %1 m</source>
        <translation>свыше %1 м</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>Закрыть эту панель</translation>
    </message>
    <message>
        <source>Include each spline&apos;s &amp;table</source>
        <translation>Добавить &amp;таблицу каждого сплайна</translation>
    </message>
    <message>
        <source>Evenly spaced frames, for your own code to read. Blender 4.3 to 5.0 cannot import them unless the engine is Blender.</source>
        <translation>Базисы с равным шагом для вашего кода. Blender 4.3–5.0 импортирует их, только если движком выбран Blender.</translation>
    </message>
    <message>
        <source>Any: +Y up, in pixels</source>
        <translation>Любой: +Y вверх, в пикселях</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Разделение</translation>
    </message>
    <message>
        <source>How the rows are sorted into separate splines.</source>
        <translation>Как строки распределяются по отдельным сплайнам.</translation>
    </message>
    <message>
        <source>All rows are one spline</source>
        <translation>Все строки — один сплайн</translation>
    </message>
    <message>
        <source>At blank lines</source>
        <translation>По пустым строкам</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>По «%1»</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Кодировка текста</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>UTF-8, or as the file says</source>
        <translation>UTF-8 или как в файле</translation>
    </message>
    <message>
        <source>Choose another if letters in names are lost.</source>
        <translation>Выберите другую, если в именах теряются буквы.</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайская упрощённая</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайская традиционная</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Read the last imported file again, with other columns, splitting, scale, up axis, origin or encoding.</source>
        <translation>Заново прочитать последний импортированный файл с другими столбцами, разделением, масштабом, осью вверх, началом или кодировкой.</translation>
    </message>
    <message>
        <source>To choose the columns, splitting, scale, up axis, origin or encoding: File &gt; Import Settings (%1)</source>
        <translation>Выбрать столбцы, разделение, масштаб, ось вверх, начало или кодировку: Файл &gt; Параметры импорта (%1)</translation>
    </message>
    <message>
        <source>choose the coordinates, as in {0}={1}</source>
        <translation>выберите координаты, например {0}={1}</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>строка {0}</translation>
    </message>
    <message>
        <source>there is no column {0} to split by; give a heading, a number from 1 to {1}, or the word blank</source>
        <translation>нет столбца {0} для разделения; укажите заголовок, номер от 1 до {1} или слово blank</translation>
    </message>
    <message>
        <source>use --split-by={0} to keep them apart</source>
        <translation>чтобы разделить их, используйте --split-by={0}</translation>
    </message>
    <message>
        <source>column {0} seems to tell {1} curves apart, but they are joined into one</source>
        <translation>похоже, столбец {0} различает несколько кривых ({1}), но они соединены в одну</translation>
    </message>
    <message>
        <source>blank lines, as before line {0}, seem to part several curves, but they are joined into one</source>
        <translation>похоже, пустые строки, как перед строкой {0}, разделяют несколько кривых, но они соединены в одну</translation>
    </message>
    <message>
        <source>name the file&apos;s encoding, as in --encoding={0}</source>
        <translation>укажите кодировку файла, например --encoding={0}</translation>
    </message>
    <message>
        <source>the encoding {0} is unknown</source>
        <translation>кодировка {0} неизвестна</translation>
    </message>
    <message>
        <source>the text is not {0}, though it says so</source>
        <translation>текст не в кодировке {0}, хотя она в нём указана</translation>
    </message>
    <message>
        <source>this is not a text file, unless it is UTF-16 or UTF-32 without a byte order mark. In that case, {0}</source>
        <translation>это не текстовый файл, если только он не в UTF-16 или UTF-32 без метки порядка байтов. В таком случае {0}</translation>
    </message>
    <message>
        <source>a letter is lost here and wherever else the text is not valid {0}</source>
        <translation>здесь и везде, где текст не соответствует {0}, теряется буква</translation>
    </message>
    <message>
        <source>its byte order mark outranks --encoding, so type the letter again</source>
        <translation>метка порядка байтов важнее, чем --encoding, поэтому введите букву заново</translation>
    </message>
    <message>
        <source>mesh: {0} triangles</source>
        <translation>меш: треугольников — {0}</translation>
    </message>
    <message>
        <source>{0} splines</source>
        <translation>сплайнов: {0}</translation>
    </message>
    <message>
        <source>curve: 1 point</source>
        <translation>кривая: 1 точка</translation>
    </message>
    <message>
        <source>curve: {0} points</source>
        <translation>кривая: точек — {0}</translation>
    </message>
    <message>
        <source>table: 1 entry</source>
        <translation>таблица: 1 запись</translation>
    </message>
    <message>
        <source>table: {0} entries</source>
        <translation>таблица: записей — {0}</translation>
    </message>
    <message>
        <source>ride: {0} keys</source>
        <translation>поездка: ключевых кадров — {0}</translation>
    </message>
    <message>
        <source>{0} px</source>
        <translation>{0} пкс</translation>
    </message>
    <message>
        <source>Meshes, copies and the editable document, in one file.</source>
        <translation>Меши, копии и редактируемый документ в одном файле.</translation>
    </message>
    <message>
        <source>Point list as JSON</source>
        <translation>Список точек в JSON</translation>
    </message>
    <message>
        <source>the times of an animation are out of order</source>
        <translation>моменты времени в анимации идут не по порядку</translation>
    </message>
    <message>
        <source>moving nodes are nested deeper than the limit of {0}</source>
        <translation>движущиеся узлы вложены глубже предела {0}</translation>
    </message>
    <message>
        <source>a camera has a path only if keys move it or its parents, so bake its animation first</source>
        <translation>у камеры есть путь, только если ключи двигают её или её родителей, поэтому сначала запеките анимацию</translation>
    </message>
    <message>
        <source>the followers of {0} bank in different ways, so it takes the first one&apos;s bank</source>
        <translation>{0}: бегунки наклоняются по-разному, поэтому взят вираж первого</translation>
    </message>
    <message>
        <source>{0} turns straight back or runs straight up, where Godot&apos;s bank is a matter of chance, so check its rolls</source>
        <translation>{0} разворачивается точно назад или идёт вертикально, а там вираж в Godot случаен; проверьте крен</translation>
    </message>
    <message>
        <source>it names no importer</source>
        <translation>в нём не указан импортёр</translation>
    </message>
    <message>
        <source>{0} is left as it is, so Godot may show more error than is reported here; delete it and export again. It cannot be read: {1}</source>
        <translation>файл {0} оставлен как есть, поэтому погрешность в Godot может быть больше указанной; удалите его и повторите экспорт. Его не удаётся прочитать: {1}</translation>
    </message>
    <message>
        <source>{0} keeps your own {1}={2}, where Batten would set {3}</source>
        <translation>в {0} сохранена ваша настройка {1}={2}; Batten задал бы {3}</translation>
    </message>
    <message>
        <source>rows that repeat the point before them are merged into it ({0})</source>
        <translation>строки, повторяющие предыдущую точку, объединены с ней ({0})</translation>
    </message>
    <message>
        <source>{0} has no coordinates, so it is left out</source>
        <translation>{0}: нет координат, поэтому точка пропущена</translation>
    </message>
    <message>
        <source>{0} and later rows have no coordinates, so they are left out ({1})</source>
        <translation>{0} и некоторые следующие: нет координат, поэтому точки пропущены ({1})</translation>
    </message>
    <message>
        <source>the numbers look like eastings, northings and heights, but y is taken as up, so the curves lie on their side</source>
        <translation>числа похожи на координаты «восток, север, высота», но осью вверх считается y, поэтому кривые лежат на боку</translation>
    </message>
    <message>
        <source>use {0}</source>
        <translation>используйте {0}</translation>
    </message>
    <message>
        <source>the curves are {0} km from the origin, where engines lose precision</source>
        <translation>кривые находятся в {0} км от начала координат, где движки теряют точность</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--origin=auto</comment>
        <translation>используйте {0}</translation>
    </message>
    <message>
        <source>other arrays</source>
        <translation>другие массивы</translation>
    </message>
    <message>
        <source>entries before an array&apos;s first point</source>
        <translation>элементы перед первой точкой массива</translation>
    </message>
    <message>
        <source>only the positions of the points are read</source>
        <translation>читаются только положения точек</translation>
    </message>
    <message>
        <source>As JSON, Batten reads its own documents and tables, and arrays of points with two or three coordinates each, such as [[0, 0, 0], [10, 0, 5]]</source>
        <translation>В JSON Batten читает свои документы и таблицы, а также массивы точек с двумя или тремя координатами, например [[0, 0, 0], [10, 0, 5]]</translation>
    </message>
    <message>
        <source>each point of this array needs the same two or three numbers</source>
        <translation>у всех точек этого массива должно быть поровну чисел: два или три</translation>
    </message>
    <message>
        <source>{0}. The cause may be at {1}</source>
        <translation>{0}. Возможная причина — {1}</translation>
    </message>
    <message>
        <source>Godot cannot hold so long a ride at {0} frames a second; set its animation&apos;s FPS to {1} or less</source>
        <translation>Godot не вместит такую долгую поездку при частоте кадров {0}; задайте для анимации FPS не больше {1}</translation>
    </message>
    <message>
        <source>Godot takes {0} keys a second, which leaves the ride of spline {1} up to {2} off; round its corners or lower the speed</source>
        <translation>Godot берёт ключевые кадры с частотой {0} в секунду, поэтому поездка по сплайну {1} отклоняется до {2}; скруглите углы или снизьте скорость</translation>
    </message>
    <message>
        <source>nothing is built along spline {0} and its table is left out, so other programs will find only an empty node</source>
        <translation>вдоль сплайна {0} ничего не построено, а его таблица не добавлена, поэтому другие программы найдут только пустой узел</translation>
    </message>
    <message>
        <source>there are {0} materials, and Godot reads only the first {1} of an OBJ; export a .glb instead</source>
        <translation>материалов — {0}, а Godot читает из OBJ только первые {1}; экспортируйте в .glb</translation>
    </message>
    <message>
        <source>{0} (one of {1} such warnings)</source>
        <translation>{0} (всего таких предупреждений: {1})</translation>
    </message>
    <message>
        <source>the table is left out, so its density has no effect</source>
        <translation>таблица не добавляется, поэтому её плотность ни на что не влияет</translation>
    </message>
    <message>
        <source>a style sheet in another file is not applied</source>
        <translation>таблица стилей из другого файла не применена</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken at a font size of 16, whatever the styles say</source>
        <translation>строка {0}: для {1} размер шрифта принят равным 16 независимо от стилей</translation>
    </message>
    <message>
        <source>foreign objects</source>
        <translation>внешние объекты</translation>
    </message>
    <message>
        <source>line {0}: {1} is taken as fill-box, so the shape may be misplaced by the width of its stroke</source>
        <translation>строка {0}: {1} принято за fill-box, поэтому фигура может быть смещена на ширину обводки</translation>
    </message>
    <message>
        <source>line {0}: the style {1} is not understood, so it is not applied</source>
        <translation>строка {0}: стиль {1} не распознан, поэтому не применён</translation>
    </message>
    <message>
        <source>Unity resizes and compresses a texture by default, which spoils a table; add the Unity Table Importer (batten kit unity), which turns that off</source>
        <translation>Unity по умолчанию масштабирует и сжимает текстуры, а это портит таблицу; добавьте импортёр таблиц для Unity (batten kit unity), который это отключает</translation>
    </message>
    <message>
        <source>spline {0} is up to {1:.3f} m from its table, and its bank may differ too: some segments have too few entries to be found again. A .btable or .json table keeps the points themselves</source>
        <translation>сплайн {0} отклоняется от своей таблицы на величину до {1:.3f} м, и вираж тоже может отличаться: в некоторых сегментах слишком мало записей, чтобы их восстановить. Таблица .btable или .json хранит сами точки</translation>
    </message>
    <message>
        <source>spline {0} is so far from the origin that 32-bit floats round it by up to {1}; recentre it, as --origin=auto does</source>
        <translation>сплайн {0} так далеко от начала координат, что 32-битные числа округляют его на величину до {1}; отцентрируйте его, например с --origin=auto</translation>
    </message>
    <message>
        <source>Whole turns of roll are kept.</source>
        <translation>Полные витки крена сохранены.</translation>
    </message>
    <message>
        <source>this far from the origin, a program that works in 32-bit floats shows it about {0} off; recentre it, as --origin=auto does</source>
        <translation>так далеко от начала координат программа с 32-битными числами покажет его со сдвигом около {0}; отцентрируйте его, например с --origin=auto</translation>
    </message>
    <message>
        <source>set Splitting to keep them apart</source>
        <translation>чтобы разделить их, задайте «Разделение»</translation>
    </message>
    <message>
        <source>The parts of “%1” have been edited, so they stay. Delete them in the list if you mean to.</source>
        <translation>Части «%1» были изменены, поэтому остаются. Если они не нужны, удалите их в списке.</translation>
    </message>
    <message>
        <source>Nothing was changed: a document holds at most %1 channel keys and markers.</source>
        <translation>Ничего не изменено: в документе может быть не более %1 ключей каналов и маркеров.</translation>
    </message>
    <message>
        <source>Nothing was changed: %1.</source>
        <translation>Ничего не изменено: %1.</translation>
    </message>
    <message>
        <source>Delete the selected points, splines, marker, key or range.</source>
        <translation>Удалить выделенные точки, сплайны, маркер, ключ или диапазон.</translation>
    </message>
    <message>
        <source>Shift: change only the distance or only the value   ·   Esc: cancel</source>
        <translation>Shift: менять только расстояние или только значение   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: move it   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>Тянуть: переместить   ·   Двойной щелчок: изменить   ·   Щелчок, затем Delete: удалить</translation>
    </message>
    <message>
        <source>Click the line, or double-click: add a key   ·   Wheel: zoom   ·   Drag: pan</source>
        <translation>Щелчок по линии или двойной щелчок: добавить ключ   ·   Колесо: масштаб   ·   Тянуть: сдвиг</translation>
    </message>
    <message>
        <source>Double-click: add a marker</source>
        <translation>Двойной щелчок: добавить маркер</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Каналы</translation>
    </message>
    <message>
        <source>Other columns to read, as numbers along the spline or as its roll.</source>
        <translation>Другие столбцы, читаемые как значения вдоль сплайна или как его крен.</translation>
    </message>
    <message>
        <source>Columns read: %1</source>
        <translation>Читается столбцов: %1</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>As “%1”</source>
        <translation>Как «%1»</translation>
    </message>
    <message>
        <source>As the Left Width</source>
        <translation>Как ширину слева</translation>
    </message>
    <message>
        <source>As the Right Width</source>
        <translation>Как ширину справа</translation>
    </message>
    <message>
        <source>As the Points&apos; Roll</source>
        <translation>Как крен точек</translation>
    </message>
    <message>
        <source>Make Strai&amp;ght</source>
        <translation>Сделать пр&amp;ямым</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points a straight line.</source>
        <translation>Превращает участок между выделенными точками в прямую.</translation>
    </message>
    <message>
        <source>Make Ar&amp;c…</source>
        <translation>Сделать ду&amp;гой…</translation>
    </message>
    <message>
        <source>Make the stretch between the selected points an arc of a circle.</source>
        <translation>Превращает участок между выделенными точками в дугу окружности.</translation>
    </message>
    <message>
        <source>Start and stop by distance</source>
        <translation>Начало и конец по расстоянию</translation>
    </message>
    <message>
        <source>Add a named spot, such as a checkpoint, where the cursor is on a curve.</source>
        <translation>Добавить именованное место, например контрольную точку, под курсором на кривой.</translation>
    </message>
    <message>
        <source>Add Marker Here</source>
        <translation>Добавить маркер здесь</translation>
    </message>
    <message>
        <source>Channel &amp;Key</source>
        <translation>Кл&amp;юч канала</translation>
    </message>
    <message>
        <source>Give the chosen channel a value where the cursor is on the curve.</source>
        <translation>Задать выбранному каналу значение под курсором на кривой.</translation>
    </message>
    <message>
        <source>Add Key Here</source>
        <translation>Добавить ключ здесь</translation>
    </message>
    <message>
        <source>Delete Channel</source>
        <translation>Удалить канал</translation>
    </message>
    <message>
        <source>Delete the channel chosen in the Places panel.</source>
        <translation>Удалить канал, выбранный на панели «Места».</translation>
    </message>
    <message>
        <source>Markers and Keys</source>
        <translation>Маркеры и ключи</translation>
    </message>
    <message>
        <source>Show markers and the chosen channel&apos;s keys on the curve.</source>
        <translation>Показывать на кривой маркеры и ключи выбранного канала.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Chann&amp;el</source>
        <translation>Ка&amp;нал</translation>
    </message>
    <message>
        <source>&amp;New Channel</source>
        <translation>&amp;Новый канал</translation>
    </message>
    <message>
        <source>Add a number that changes along the spline, under a name of your own.</source>
        <translation>Добавить число со своим именем, которое меняется вдоль сплайна.</translation>
    </message>
    <message>
        <source>how fast to travel</source>
        <translation>скорость движения</translation>
    </message>
    <message>
        <source>from the curve to the left edge</source>
        <translation>от кривой до левого края</translation>
    </message>
    <message>
        <source>from the curve to the right edge</source>
        <translation>от кривой до правого края</translation>
    </message>
    <message>
        <source>a camera&apos;s field of view</source>
        <translation>угол обзора камеры</translation>
    </message>
    <message>
        <source>Click the curve where it should go.</source>
        <translation>Щёлкните по кривой в нужном месте.</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Добавить ключ</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Добавить маркер</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Маркер</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Добавить канал</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translation>Переименовать маркер</translation>
    </message>
    <message>
        <source>From</source>
        <translation>От</translation>
    </message>
    <message>
        <source>To</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Set Marker Value</source>
        <translation>Задать значение маркера</translation>
    </message>
    <message>
        <source>text or JSON</source>
        <translation>текст или JSON</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translation>Задать значение ключа</translation>
    </message>
    <message>
        <source>Range of “%1”</source>
        <translation>Диапазон детали «%1»</translation>
    </message>
    <message>
        <source>Key of “%1”</source>
        <translation>Ключ канала «%1»</translation>
    </message>
    <message>
        <source>Marker “%1”</source>
        <translation>Маркер «%1»</translation>
    </message>
    <message>
        <source>%1 was not changed: “%2” is not a finite number.</source>
        <translation>%1 не изменён: «%2» не является конечным числом.</translation>
    </message>
    <message>
        <source>Along the curve, from its start.</source>
        <translation>Вдоль кривой, от её начала.</translation>
    </message>
    <message>
        <source>Move Range</source>
        <translation>Переместить диапазон</translation>
    </message>
    <message>
        <source>Set Distance</source>
        <translation>Задать расстояние</translation>
    </message>
    <message>
        <source>%1 stops at the end of the curve, which is %2 m long.</source>
        <translation>%1 остаётся на конце кривой, длина которой %2 м.</translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 не изменён. %2</translation>
    </message>
    <message>
        <source>Delete Range</source>
        <translation>Удалить диапазон</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translation>Удалить маркер</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Удалить ключ</translation>
    </message>
    <message>
        <source>Move Key</source>
        <translation>Переместить ключ</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation>Переместить маркер</translation>
    </message>
    <message>
        <source>Drag along the curve   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Тяните вдоль кривой   ·   Ctrl: привязка   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Erase Range</source>
        <translation>Стереть диапазон</translation>
    </message>
    <message>
        <source>Paint Range</source>
        <translation>Нанести диапазон</translation>
    </message>
    <message>
        <source>Click the curve: add it there   ·   Enter: add it at the dot   ·   Esc: cancel</source>
        <translation>Щелчок по кривой: добавить там   ·   Enter: добавить в отмеченном месте   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Click, then Delete: remove the range</source>
        <translation>Тянуть: переместить вдоль кривой   ·   Щелчок, затем Delete: удалить диапазон</translation>
    </message>
    <message>
        <source>Drag: move it along the curve   ·   Double-click: edit it   ·   Click, then Delete: remove it</source>
        <translation>Тянуть: переместить вдоль кривой   ·   Двойной щелчок: изменить   ·   Щелчок, затем Delete: удалить</translation>
    </message>
    <message>
        <source>Drag along the curve: build the part there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>Тянуть вдоль кривой: построить там деталь   ·   Shift+тянуть: стереть   ·   Esc: готово</translation>
    </message>
    <message>
        <source>Drag along the curve: erase the part there   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>Тянуть вдоль кривой: стереть там деталь   ·   Shift+тянуть: нанести   ·   Esc: готово</translation>
    </message>
    <message>
        <source>+ Channel</source>
        <translation>+ Канал</translation>
    </message>
    <message>
        <source>A number that changes along the spline, such as a speed limit.</source>
        <translation>Число, которое меняется вдоль сплайна, например ограничение скорости.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Your game reads the channel by this name.</source>
        <translation>Игра читает канал по этому имени.</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Переход</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Ступенчато</translation>
    </message>
    <message>
        <source>How the value gets from one key to the next. Step holds it, as a speed limit does.</source>
        <translation>Как значение переходит от ключа к ключу. «Ступенчато» держит его, как ограничение скорости.</translation>
    </message>
    <message>
        <source>Colour the curve</source>
        <translation>Окрасить кривую</translation>
    </message>
    <message>
        <source>From blue at the channel&apos;s lowest value to red at its highest.</source>
        <translation>От синего при наименьшем значении канала до красного при наибольшем.</translation>
    </message>
    <message>
        <source>+ Key</source>
        <translation>+ Ключ</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Маркеры</translation>
    </message>
    <message>
        <source>+ Marker</source>
        <translation>+ Маркер</translation>
    </message>
    <message>
        <source>A named spot on the spline, such as a checkpoint.</source>
        <translation>Именованное место на сплайне, например контрольная точка.</translation>
    </message>
    <message>
        <source>The channel was not renamed: this spline already has one named “%1”.</source>
        <translation>Канал не переименован: у этого сплайна уже есть канал «%1».</translation>
    </message>
    <message>
        <source>Rename Channel</source>
        <translation>Переименовать канал</translation>
    </message>
    <message>
        <source>Drag along the curve to build the part only there.</source>
        <translation>Тяните вдоль кривой, чтобы построить деталь только там.</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the part out there.</source>
        <translation>Тяните вдоль кривой, чтобы убрать там деталь.</translation>
    </message>
    <message>
        <source>Build Along the Whole Spline</source>
        <translation>Строить вдоль всего сплайна</translation>
    </message>
    <message>
        <source>Build the part along the whole spline again.</source>
        <translation>Снова строить деталь вдоль всего сплайна.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Whole Spline</source>
        <translation>Весь сплайн</translation>
    </message>
    <message>
        <source>Drag along the curve. Esc ends.</source>
        <translation>Тяните вдоль кривой. Esc завершает.</translation>
    </message>
    <message>
        <source>Built along the whole spline.</source>
        <translation>Строится вдоль всего сплайна.</translation>
    </message>
    <message>
        <source>Built nowhere. Paint a range.</source>
        <translation>Нигде не строится. Нанесите диапазон.</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Плавные</translation>
    </message>
    <message>
        <source>Fair spreads each bend evenly, as a strip of wood does. Uniform is how engines do it, and Bounded is Uniform without doubling back.</source>
        <translation>«Плавные» распределяют изгиб ровно, как деревянная рейка. «Равномерные» считаются как в движках, а «Ограниченные» так же, но без заворотов назад.</translation>
    </message>
    <message>
        <source>there is no column {0} to read as a channel; the columns of numbers are {1}</source>
        <translation>нет столбца {0} для чтения как канала; числовые столбцы: {1}</translation>
    </message>
    <message>
        <source>two channels are named &quot;{0}&quot;</source>
        <translation>два канала называются &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>channel {0}: {1}</source>
        <translation>канал {0}: {1}</translation>
    </message>
    <message>
        <source>this format holds no channels or markers; bake a table for them</source>
        <translation>этот формат не хранит каналы и маркеры; для них запеките таблицу</translation>
    </message>
    <message>
        <source>marker {0} is {1} from its path, so it goes to the nearest spot</source>
        <translation>маркер {0} находится в {1} от своего пути, поэтому перенесён в ближайшее место</translation>
    </message>
    <message>
        <source>a value is nested deeper than the limit of {0}</source>
        <translation>вложенность значения превышает предел {0}</translation>
    </message>
    <message>
        <source>the column for the channel {0} has no values</source>
        <translation>в столбце для канала {0} нет значений</translation>
    </message>
    <message>
        <source>there are {0} channel keys and markers, over the limit of {1}</source>
        <translation>ключей каналов и маркеров {0}, это больше предела {1}</translation>
    </message>
    <message>
        <source>this file has no columns, so none is read as a channel</source>
        <translation>в этом файле нет столбцов, поэтому каналы не читаются</translation>
    </message>
    <message>
        <source>FBX holds no channels and no values of markers; export a .glb for them</source>
        <translation>FBX не хранит каналы и значения маркеров; для них экспортируйте .glb</translation>
    </message>
    <message>
        <source>{0} is at {1}, off a curve whose distances run from 0 to {2}</source>
        <translation>{0} находится на расстоянии {1}, вне кривой, расстояния на которой идут от 0 до {2}</translation>
    </message>
    <message>
        <source>{0}: the place {1} is off the curve, whose places run from 0 to {2}</source>
        <translation>{0}: место {1} вне кривой, места которой идут от 0 до {2}</translation>
    </message>
    <message>
        <source>channel &quot;{0}&quot;</source>
        <translation>канал &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>a channel needs a name</source>
        <translation>каналу нужно имя</translation>
    </message>
    <message>
        <source>{0} needs at least one key</source>
        <translation>{0}: нужен хотя бы один ключ</translation>
    </message>
    <message>
        <source>{0}: a value is not finite, or is beyond the limit of 1e9</source>
        <translation>{0}: значение не конечно или превышает предел 1e9</translation>
    </message>
    <message>
        <source>marker &quot;{0}&quot;</source>
        <translation>маркер &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>part &quot;{0}&quot;</source>
        <translation>часть &quot;{0}&quot;</translation>
    </message>
    <message>
        <source>{0}: the range from {1} to {2} runs backwards, which only a closed spline allows</source>
        <translation>{0}: диапазон от {1} до {2} идёт назад, что допустимо только на замкнутом сплайне</translation>
    </message>
    <message>
        <source>Points that had your own keys are gone, and the keys with them: {0}.</source>
        <translation>Точки с вашими собственными ключами исчезли вместе с этими ключами: {0}.</translation>
    </message>
    <message>
        <source>select two or more neighbouring points first</source>
        <translation>сначала выделите две или более соседние точки</translation>
    </message>
    <message>
        <source>the stretch ends where it starts; select fewer points</source>
        <translation>участок кончается там же, где начинается; выделите меньше точек</translation>
    </message>
    <message>
        <source>Ranges: %1    Length: %2 m</source>
        <translation>Диапазоны: %1    Длина: %2 м</translation>
    </message>
    <message>
        <source>a point of a channel is incomplete</source>
        <translation>точка канала задана не полностью</translation>
    </message>
    <message>
        <source>Ma&amp;rker</source>
        <translation>М&amp;аркер</translation>
    </message>
    <message>
        <source>For your game: text, a number or any JSON.</source>
        <translation>Для игры: текст, число или любой JSON.</translation>
    </message>
    <message>
        <source>This replaces the points of the splines that came from %1, with any changes made to them since. Their parts, channels and markers are kept.</source>
        <translation>Точки сплайнов из %1 будут заменены, а их последующие правки потеряны. Части, каналы и маркеры сохранятся.</translation>
    </message>
    <message>
        <source>x looks like a northing and y like an easting, which would mirror the curves</source>
        <translation>x похож на северную координату, а y на восточную, из-за чего кривые отразятся</translation>
    </message>
    <message>
        <source>swap the columns X and Y</source>
        <translation>поменяйте местами столбцы X и Y</translation>
    </message>
    <message>
        <source>choose the file&apos;s Text encoding in the import settings</source>
        <translation>выберите кодировку текста файла в настройках импорта</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is no longer in the file, and is gone with all that lay along it. Undo brings it back.</source>
        <translation>&quot;{0}&quot; больше нет в файле, и он исчез со всем, что было вдоль него. Отмена вернёт его.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>of a channel</comment>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Drag along the curve: build it there   ·   Esc: done</source>
        <translation>Тянуть вдоль кривой: построить там   ·   Esc: готово</translation>
    </message>
    <message>
        <source>Show the gallery of roads, rails, bridges and more</source>
        <translation>Показать галерею дорог, путей, мостов и прочего</translation>
    </message>
    <message>
        <source>Where a preset goes</source>
        <translation>Куда ставится пресет</translation>
    </message>
    <message>
        <source>On the whole spline</source>
        <translation>На весь сплайн</translation>
    </message>
    <message>
        <source>Between selected points</source>
        <translation>Между выбранными точками</translation>
    </message>
    <message>
        <source>Where I paint it</source>
        <translation>Туда, где нанесу</translation>
    </message>
    <message>
        <source>Select the points at both ends of the stretch first.</source>
        <translation>Сначала выберите точки на обоих концах участка.</translation>
    </message>
    <message>
        <source>“%1” stands only outside bends that are tighter than %2 m, and there is none yet.</source>
        <translation>«%1» ставится только снаружи поворотов круче %2 м, а таких пока нет.</translation>
    </message>
    <message>
        <source>Profile from an SVG</source>
        <translation>Профиль из SVG</translation>
    </message>
    <message>
        <source>Drawings (*.svg)</source>
        <translation>Рисунки (*.svg)</translation>
    </message>
    <message>
        <source>Width in metres:</source>
        <translation>Ширина в метрах:</translation>
    </message>
    <message>
        <source>Draw the outline as another closed spline first.</source>
        <translation>Сначала нарисуйте контур отдельным замкнутым сплайном.</translation>
    </message>
    <message>
        <source>Profile from a Spline</source>
        <translation>Профиль из сплайна</translation>
    </message>
    <message>
        <source>Outline:</source>
        <translation>Контур:</translation>
    </message>
    <message>
        <source>Profile from an S&amp;VG…</source>
        <translation>Профиль из S&amp;VG…</translation>
    </message>
    <message>
        <source>Use the largest outline of a drawing. Those inside it become holes.</source>
        <translation>Взять самый большой контур рисунка. Контуры внутри него станут отверстиями.</translation>
    </message>
    <message>
        <source>Profile from a &amp;Closed Spline…</source>
        <translation>Профиль из за&amp;мкнутого сплайна…</translation>
    </message>
    <message>
        <source>Use another spline as the outline. Those inside it become holes.</source>
        <translation>Взять другой сплайн как контур. Сплайны внутри него станут отверстиями.</translation>
    </message>
    <message>
        <source>Asphalt</source>
        <translation>Асфальт</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Грунт</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>Гравий</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Плитка</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Galvanised steel</source>
        <translation>Оцинкованная сталь</translation>
    </message>
    <message>
        <source>the outline encloses nothing</source>
        <translation>контур ничего не охватывает</translation>
    </message>
    <message>
        <source>the outline needs over {0} points; simplify it first</source>
        <translation>контуру нужно более {0} точек; сначала упростите его</translation>
    </message>
    <message>
        <source>the file has no outline</source>
        <translation>в файле нет контура</translation>
    </message>
    <message>
        <source>curves left out, as they are not holes in the largest outline: {0}</source>
        <translation>пропущено кривых, не являющихся отверстиями в самом большом контуре: {0}</translation>
    </message>
    <message>
        <source>a name or null for each edge of the profile, and no more</source>
        <translation>имя или null для каждого ребра профиля, и не больше</translation>
    </message>
    <message>
        <source>the metres on and off, such as [3, 9]</source>
        <translation>метры штриха и промежутка, например [3, 9]</translation>
    </message>
    <message>
        <source>a name that no other material has</source>
        <translation>имя, которого нет у других материалов</translation>
    </message>
    <message>
        <source>it hangs between &quot;{0}&quot;, but no copies of that name are placed</source>
        <translation>подвешено между &quot;{0}&quot;, но копий с таким именем нет</translation>
    </message>
    <message>
        <source>copies with no reference mesh below or above them: {0}</source>
        <translation>копий без опорного меша под или над ними: {0}</translation>
    </message>
    <message>
        <source>nothing is built between the edges, because the spline has no width</source>
        <translation>между краями ничего не строится, потому что у сплайна нет ширины</translation>
    </message>
    <message>
        <source>the document has no material named &quot;{0}&quot;</source>
        <translation>в документе нет материала «{0}»</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; takes the place of &quot;{1}&quot;.</source>
        <translation>«{0}» заменяет «{1}».</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has been edited, so its parts stay. Delete them if they are in the way.</source>
        <translation>Пресет «{0}» был изменён, поэтому его детали остаются. Удалите их, если они мешают.</translation>
    </message>
    <message>
        <source>Country road</source>
        <translation>Загородная дорога</translation>
    </message>
    <message>
        <source>Edge lines</source>
        <translation>Краевые линии</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Осевая линия</translation>
    </message>
    <message>
        <source>Shoulders</source>
        <translation>Обочины</translation>
    </message>
    <message>
        <source>Kerbs</source>
        <translation>Бордюры</translation>
    </message>
    <message>
        <source>Pavements</source>
        <translation>Тротуары</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Улица</translation>
    </message>
    <message>
        <source>Dual carriageway</source>
        <translation>Автострада</translation>
    </message>
    <message>
        <source>Left lane line</source>
        <translation>Левая линия полос</translation>
    </message>
    <message>
        <source>Right lane line</source>
        <translation>Правая линия полос</translation>
    </message>
    <message>
        <source>Left inner line</source>
        <translation>Левая внутренняя линия</translation>
    </message>
    <message>
        <source>Right inner line</source>
        <translation>Правая внутренняя линия</translation>
    </message>
    <message>
        <source>Central barrier</source>
        <translation>Разделительный барьер</translation>
    </message>
    <message>
        <source>Dirt track</source>
        <translation>Грунтовая дорога</translation>
    </message>
    <message>
        <source>Grass strip</source>
        <translation>Полоса травы</translation>
    </message>
    <message>
        <source>Verges</source>
        <translation>Травяные обочины</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>Гоночная трасса</translation>
    </message>
    <message>
        <source>Inner kerbs</source>
        <translation>Внутренние поребрики</translation>
    </message>
    <message>
        <source>Outer kerbs</source>
        <translation>Внешние поребрики</translation>
    </message>
    <message>
        <source>Ballast</source>
        <translation>Балласт</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Поперечины</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Опоры</translation>
    </message>
    <message>
        <source>Coaster track</source>
        <translation>Горки</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Несущая труба</translation>
    </message>
    <message>
        <source>Shingle</source>
        <translation>Галька</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Берега</translation>
    </message>
    <message>
        <source>Railing posts</source>
        <translation>Стойки перил</translation>
    </message>
    <message>
        <source>Piers</source>
        <translation>Опоры моста</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Bridge deck</source>
        <translation>Плита моста</translation>
    </message>
    <message>
        <source>Parapets</source>
        <translation>Парапеты</translation>
    </message>
    <message>
        <source>Handrails</source>
        <translation>Поручни</translation>
    </message>
    <message>
        <source>Tunnel walls</source>
        <translation>Стены туннеля</translation>
    </message>
    <message>
        <source>Tunnel roof</source>
        <translation>Свод туннеля</translation>
    </message>
    <message>
        <source>Tunnel lights</source>
        <translation>Светильники туннеля</translation>
    </message>
    <message>
        <source>Guardrail beam</source>
        <translation>Балка отбойника</translation>
    </message>
    <message>
        <source>Guardrail posts</source>
        <translation>Стойки отбойника</translation>
    </message>
    <message>
        <source>Guardrail ends</source>
        <translation>Концы отбойника</translation>
    </message>
    <message>
        <source>Fence posts</source>
        <translation>Столбы забора</translation>
    </message>
    <message>
        <source>Middle rail</source>
        <translation>Средняя жердь</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Coping</source>
        <translation>Крышка стены</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Светильники</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Фонари</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Столбы</translation>
    </message>
    <message>
        <source>Left wire</source>
        <translation>Левый провод</translation>
    </message>
    <message>
        <source>Top wire</source>
        <translation>Верхний провод</translation>
    </message>
    <message>
        <source>Right wire</source>
        <translation>Правый провод</translation>
    </message>
    <message>
        <source>Power line</source>
        <translation>ЛЭП</translation>
    </message>
    <message>
        <source>Flanges</source>
        <translation>Фланцы</translation>
    </message>
    <message>
        <source>Guardrail</source>
        <translation>Отбойник</translation>
    </message>
    <message>
        <source>A part names the material &quot;{0}&quot;, which the document does not have.</source>
        <translation>Деталь ссылается на материал «{0}», которого нет в документе.</translation>
    </message>
    <message>
        <source>Use the part&apos;s own look</source>
        <translation>Использовать собственный вид детали</translation>
    </message>
    <message>
        <source>Missing material</source>
        <translation>Нет материала</translation>
    </message>
    <message>
        <source>Duplicate the parts chosen in the Build panel.</source>
        <translation>Дублировать детали, выбранные на панели «Построение».</translation>
    </message>
    <message>
        <source>Delete the parts chosen in the Build panel.</source>
        <translation>Удалить детали, выбранные на панели «Построение».</translation>
    </message>
    <message>
        <source>&amp;Copy Parts</source>
        <translation>&amp;Копировать детали</translation>
    </message>
    <message>
        <source>Copy the parts chosen in the Build panel, to paste on another spline.</source>
        <translation>Копировать детали, выбранные на панели «Построение», чтобы вставить их на другой сплайн.</translation>
    </message>
    <message>
        <source>&amp;Group Parts</source>
        <translation>С&amp;группировать детали</translation>
    </message>
    <message>
        <source>List the parts chosen in the Build panel as one row.</source>
        <translation>Собрать детали, выбранные на панели «Построение», в одну строку.</translation>
    </message>
    <message>
        <source>Ungroup Par&amp;ts</source>
        <translation>Разгруппироват&amp;ь детали</translation>
    </message>
    <message>
        <source>Take the parts chosen in the Build panel out of their groups.</source>
        <translation>Убрать детали, выбранные на панели «Построение», из их групп.</translation>
    </message>
    <message>
        <source>Rename Group</source>
        <translation>Переименовать группу</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Change them all at once</source>
        <translation>Изменить все сразу</translation>
    </message>
    <message>
        <source>Duplicate the chosen parts</source>
        <translation>Дублировать выбранные детали</translation>
    </message>
    <message>
        <source>Delete the chosen parts</source>
        <translation>Удалить выбранные детали</translation>
    </message>
    <message>
        <source>Group Parts</source>
        <translation>Сгруппировать детали</translation>
    </message>
    <message>
        <source>Ungroup Parts</source>
        <translation>Разгруппировать детали</translation>
    </message>
    <message>
        <source>The parts were copied. Select a spline and paste them.</source>
        <translation>Детали скопированы. Выберите сплайн и вставьте их.</translation>
    </message>
    <message>
        <source>These are the settings of “%1”. A change goes to each chosen part that has the setting.</source>
        <translation>Показаны настройки детали «%1». Изменение получит каждая выбранная деталь, у которой есть такая настройка.</translation>
    </message>
    <message>
        <source>Parts chosen: %1. Choose one, in the list or in the view, to see its settings.</source>
        <translation>Выбрано деталей: %1. Выберите одну в списке или в виде, чтобы увидеть её настройки.</translation>
    </message>
    <message>
        <source>The parts were pasted.</source>
        <translation>Детали вставлены.</translation>
    </message>
    <message>
        <source>Nothing was pasted: the clipboard holds parts. Select a spline to put them on.</source>
        <translation>Ничего не вставлено: в буфере обмена детали. Выберите для них сплайн.</translation>
    </message>
    <message>
        <source>Paste Parts</source>
        <translation>Вставить детали</translation>
    </message>
    <message>
        <source>Move Edge</source>
        <translation>Сдвинуть край</translation>
    </message>
    <message>
        <source>Drag: move the edge here, as for a lay-by   ·   Select more points for a longer one</source>
        <translation>Перетаскивание: сдвинуть край здесь, как для кармана   ·   Для более длинного выберите больше точек</translation>
    </message>
    <message>
        <source>Drag: move this edge along the whole spline</source>
        <translation>Перетаскивание: сдвинуть этот край по всему сплайну</translation>
    </message>
    <message>
        <source>Mix in…</source>
        <translation>Подмешать…</translation>
    </message>
    <message>
        <source>Add other models. The seed chooses among them, by their weights.</source>
        <translation>Добавить другие модели. Зерно выбирает среди них по их весам.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>How often it is chosen, against the others</source>
        <translation>Как часто она выбирается по сравнению с другими</translation>
    </message>
    <message>
        <source>Take this model out</source>
        <translation>Убрать эту модель</translation>
    </message>
    <message>
        <source>Mix in Models</source>
        <translation>Подмешать модели</translation>
    </message>
    <message>
        <source>Tiles and shading</source>
        <translation>Плитки и затенение</translation>
    </message>
    <message>
        <source>Mesh detail</source>
        <translation>Детализация меша</translation>
    </message>
    <message>
        <source>Size and turn</source>
        <translation>Размер и поворот</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Выше на</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>On the curve</source>
        <translation>На кривой</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Левый край</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Правый край</translation>
    </message>
    <message>
        <source>Both edges</source>
        <translation>Оба края</translation>
    </message>
    <message>
        <source>Edges in turn</source>
        <translation>Поочерёдно</translation>
    </message>
    <message>
        <source>Outside of bends</source>
        <translation>Снаружи поворотов</translation>
    </message>
    <message>
        <source>Inside of bends</source>
        <translation>Внутри поворотов</translation>
    </message>
    <message>
        <source>Edge to edge</source>
        <translation>От края до края</translation>
    </message>
    <message>
        <source>What it follows. On an edge it moves with the spline&apos;s width, and keeps its size.</source>
        <translation>За чем следует деталь. На краю она сдвигается вместе с шириной сплайна и сохраняет размер.</translation>
    </message>
    <message>
        <source>Bend radius</source>
        <translation>Радиус поворота</translation>
    </message>
    <message>
        <source>Only the bends that are tighter than this get it</source>
        <translation>Строится только на более крутых поворотах</translation>
    </message>
    <message>
        <source>Fill Them</source>
        <translation>Заполнить</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Отверстия</translation>
    </message>
    <message>
        <source>They are hatched in the profile</source>
        <translation>В профиле они заштрихованы</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Штрихи</translation>
    </message>
    <message>
        <source>Length of a dash</source>
        <translation>Длина штриха</translation>
    </message>
    <message>
        <source>Gap between dashes</source>
        <translation>Промежуток между штрихами</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Hang from</source>
        <translation>Висит на</translation>
    </message>
    <message>
        <source>Makes it a cable from copy to copy of a placement. The offset is where it meets each copy.</source>
        <translation>Делает из неё кабель от копии к копии расстановки. Смещение — место крепления к каждой копии.</translation>
    </message>
    <message>
        <source>How far it droops, as a share of the span</source>
        <translation>Насколько он провисает, в долях пролёта</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Не учитывать</translation>
    </message>
    <message>
        <source>Stand on it</source>
        <translation>Стоять на ней</translation>
    </message>
    <message>
        <source>Reach down to it</source>
        <translation>Доставать до неё</translation>
    </message>
    <message>
        <source>Reach down to a height</source>
        <translation>До заданной высоты</translation>
    </message>
    <message>
        <source>The ground is the reference meshes. Copies that reach down are stretched, as supports.</source>
        <translation>Земля — это референс-меши. Копии, достающие вниз, растягиваются как опоры.</translation>
    </message>
    <message>
        <source>Down to</source>
        <translation>Вниз до</translation>
    </message>
    <message>
        <source>To the right of the curve, or outward from an edge</source>
        <translation>Вправо от кривой или наружу от края</translation>
    </message>
    <message>
        <source>On each point</source>
        <translation>На каждой точке</translation>
    </message>
    <message>
        <source>On markers</source>
        <translation>На маркерах</translation>
    </message>
    <message>
        <source>At the ends</source>
        <translation>На концах</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>The length that each copy takes up, where it should overlap the next</source>
        <translation>Длина, которую занимает каждая копия, если она должна перекрывать следующую</translation>
    </message>
    <message>
        <source>Multiplies what is built here: X across, and Y upward.</source>
        <translation>Умножает то, что здесь построено: X поперёк, Y вверх.</translation>
    </message>
    <message>
        <source>Start again from a plain shape of the same size</source>
        <translation>Начать заново с простой формы того же размера</translation>
    </message>
    <message>
        <source>Drag: scale what is built here, from side to side</source>
        <translation>Перетаскивание: масштабировать поперёк то, что здесь построено</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Материал</translation>
    </message>
    <message>
        <source>A shared material looks the same on every part that has it, and is exported once</source>
        <translation>Общий материал выглядит одинаково на всех деталях и экспортируется один раз</translation>
    </message>
    <message>
        <source>Rename the material</source>
        <translation>Переименовать материал</translation>
    </message>
    <message>
        <source>Delete the material; its parts keep its look</source>
        <translation>Удалить материал; его детали сохранят свой вид</translation>
    </message>
    <message>
        <source>Own look</source>
        <translation>Собственный вид</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Как у модели</translation>
    </message>
    <message>
        <source>Share as…</source>
        <translation>Сделать общим…</translation>
    </message>
    <message>
        <source>Share as</source>
        <translation>Сделать общим</translation>
    </message>
    <message>
        <source>Rename Material</source>
        <translation>Переименовать материал</translation>
    </message>
    <message>
        <source>Delete Material</source>
        <translation>Удалить материал</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>Нормали</translation>
    </message>
    <message>
        <source>Green is up, as in OpenGL and glTF</source>
        <translation>Зелёный — вверх, как в OpenGL и glTF</translation>
    </message>
    <message>
        <source>Roughness map</source>
        <translation>Шероховатость</translation>
    </message>
    <message>
        <source>A grey image: black is smooth</source>
        <translation>Серое изображение: чёрное — гладкое</translation>
    </message>
    <message>
        <source>Occlusion map</source>
        <translation>Затенение</translation>
    </message>
    <message>
        <source>A grey image: black is in shade</source>
        <translation>Серое изображение: чёрное — в тени</translation>
    </message>
    <message>
        <source>Colour by channel</source>
        <translation>Цвет по каналу</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Канал</translation>
    </message>
    <message>
        <source>Sets the vertex colours along the spline. Add channels in the Places panel.</source>
        <translation>Задаёт цвета вершин вдоль сплайна. Каналы добавляются на панели «Места».</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Нижнее</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Верхнее</translation>
    </message>
    <message>
        <source>At the low value</source>
        <translation>При нижнем</translation>
    </message>
    <message>
        <source>At the high value</source>
        <translation>При верхнем</translation>
    </message>
    <message>
        <source>Edge material</source>
        <translation>Материал ребра</translation>
    </message>
    <message>
        <source>Edit this material</source>
        <translation>Изменить этот материал</translation>
    </message>
    <message>
        <source>Select both ends</source>
        <translation>Выберите оба конца</translation>
    </message>
    <message>
        <source>The part&apos;s</source>
        <translation>Как у детали</translation>
    </message>
    <message>
        <source>New material…</source>
        <translation>Новый материал…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translation>Новый материал</translation>
    </message>
    <message>
        <source>Another material has that name. Choose another:</source>
        <translation>Материал с таким именем уже есть. Выберите другое:</translation>
    </message>
    <message>
        <source>Edit Material</source>
        <translation>Изменить материал</translation>
    </message>
    <message>
        <source>the inner edge is gathered from {0:.2f} m to {1:.2f} m, where the turn is too tight for its width</source>
        <translation>внутренний край стянут от {0:.2f} м до {1:.2f} м, где поворот слишком крут для такой ширины</translation>
    </message>
    <message>
        <source>it has no vertex colours, because the spline has no channel named &quot;{0}&quot;</source>
        <translation>цветов вершин нет, так как у сплайна нет канала «{0}»</translation>
    </message>
    <message>
        <source>the caps of &quot;{0}&quot; cannot be filled: each hole must lie inside the profile, and no lines may cross</source>
        <translation>не удаётся заполнить торцы детали «{0}»: каждое отверстие должно лежать внутри профиля, а линии не должны пересекаться</translation>
    </message>
    <message>
        <source>Mesh is gathered</source>
        <translation>Меш стянут</translation>
    </message>
    <message>
        <source>Mesh is pinched</source>
        <translation>Меш пережат</translation>
    </message>
    <message>
        <source>Inside out</source>
        <translation>Наизнанку</translation>
    </message>
    <message>
        <source>Up twists by {0:.0f}° at this corner, which squeezes &quot;{1}&quot; on both sides of it.</source>
        <translation>В этом углу вектор верха поворачивается на {0:.0f}°, и деталь «{1}» пережата по обе стороны от него.</translation>
    </message>
    <message>
        <source>The profile of &quot;{0}&quot; runs anticlockwise, so all its faces point inward.</source>
        <translation>Профиль детали «{0}» идёт против часовой стрелки, поэтому все её грани обращены внутрь.</translation>
    </message>
    <message>
        <source>Flip the profile</source>
        <translation>Вывернуть профиль</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is wider than this bend, so its inner edge is gathered to a point.</source>
        <translation>Деталь «{0}» шире этого изгиба, поэтому её внутренний край стянут в точку.</translation>
    </message>
    <message>
        <source>From edge to edge. Parts on an edge move with it. For a lay-by, select a point and drag the teal grip beside it.</source>
        <translation>От края до края. Детали на краю сдвигаются вместе с ним. Для кармана выберите точку и потяните бирюзовую ручку рядом с ней.</translation>
    </message>
    <message>
        <source>From the curve to the left edge</source>
        <translation>От кривой до левого края</translation>
    </message>
    <message>
        <source>From the curve to the right edge</source>
        <translation>От кривой до правого края</translation>
    </message>
    <message>
        <source>Left, right</source>
        <translation>Слева, справа</translation>
    </message>
    <message>
        <source>Distances now count from the cut, so a game meets the markers in another order. Once it is a loop again, Set First Point moves the start back.</source>
        <translation>Расстояния теперь отсчитываются от разреза, поэтому игра встретит маркеры в другом порядке. Когда сплайн снова станет петлёй, «Задать первую точку» вернёт начало.</translation>
    </message>
    <message>
        <source>An end had handles, so the curve beside it has changed too. Make straights first, and arcs after.</source>
        <translation>У одного конца были манипуляторы, поэтому соседняя кривая тоже изменилась. Сначала делайте прямые, потом дуги.</translation>
    </message>
    <message>
        <source>The ends are so far apart that the radius is {0:.4g} m. For less, insert points nearer the bend, and select those.</source>
        <translation>Концы так далеко друг от друга, что радиус равен {0:.4g} м. Чтобы получить меньший, вставьте точки ближе к повороту и выделите их.</translation>
    </message>
    <message>
        <source>An arc of this radius cannot leave the straight beside it, so that now bends.</source>
        <translation>Дуга такого радиуса не может выйти из соседней прямой, поэтому та изогнулась.</translation>
    </message>
    <message>
        <source>Click for the view: %1   ·   Drag: orbit</source>
        <translation>Щелчок для вида: %1   ·   Тянуть: вращать вид</translation>
    </message>
    <message>
        <source>Click a disc: look from that side   ·   Drag: orbit</source>
        <translation>Щелчок по кружку: вид с этой стороны   ·   Тянуть: вращать вид</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Перспектива</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Заливка</translation>
    </message>
    <message>
        <source>Cover the inside of the active spline, if it is closed.</source>
        <translation>Покрыть область внутри активного сплайна, если он замкнут.</translation>
    </message>
    <message>
        <source>Add Fill</source>
        <translation>Добавить заливку</translation>
    </message>
    <message>
        <source>Esc: put the view back</source>
        <translation>Esc: вернуть вид</translation>
    </message>
    <message>
        <source>W, A, S, D: pan   ·   Q, E: zoom   ·   Shift: faster</source>
        <translation>W, A, S, D: сдвиг   ·   Q, E: масштаб   ·   Shift: быстрее</translation>
    </message>
    <message>
        <source>W, A, S, D: fly   ·   Q, E: down, up   ·   Shift: faster   ·   Wheel: speed, now %1 m/s</source>
        <translation>W, A, S, D: лететь   ·   Q, E: вниз, вверх   ·   Shift: быстрее   ·   Колесо: скорость, сейчас %1 м/с</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Бирюзовый</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Lime</source>
        <translation>Лаймовый</translation>
    </message>
    <message>
        <source>Another colour…</source>
        <translation>Другой цвет…</translation>
    </message>
    <message>
        <source>Set Spline Colour</source>
        <translation>Задать цвет сплайна</translation>
    </message>
    <message>
        <source>Shape the ground to it</source>
        <translation>Подгонять под него землю</translation>
    </message>
    <message>
        <source>Cuts and fills the terrain, so that the deck lies on it and no ground shows through.</source>
        <translation>Делает выемки и насыпи, чтобы полотно лежало на рельефе и земля не проступала.</translation>
    </message>
    <message>
        <source>Level the inside too</source>
        <translation>Выровнять и внутри</translation>
    </message>
    <message>
        <source>For a building&apos;s plot, a square or a lake. Leave it off for a circuit.</source>
        <translation>Для участка под здание, площади или озера. Для кольцевой трассы оставьте выключенным.</translation>
    </message>
    <message>
        <source>Water depth</source>
        <translation>Глубина воды</translation>
    </message>
    <message>
        <source>Digs a river&apos;s bed or a lake&apos;s basin this deep. 0 for a road.</source>
        <translation>Роет русло реки или котловину озера такой глубины. Для дороги — 0.</translation>
    </message>
    <message>
        <source>Leave Alone</source>
        <translation>Не трогать</translation>
    </message>
    <message>
        <source>Drag along the curve to leave the ground alone there.</source>
        <translation>Тяните вдоль кривой, чтобы не трогать там землю.</translation>
    </message>
    <message>
        <source>Shape Again</source>
        <translation>Снова менять</translation>
    </message>
    <message>
        <source>Drag along the curve to shape the ground there again.</source>
        <translation>Тяните вдоль кривой, чтобы снова менять там землю.</translation>
    </message>
    <message>
        <source>Slopes and verge</source>
        <translation>Откосы и обочина</translation>
    </message>
    <message>
        <source>Cut slope</source>
        <translation>Откос выемки</translation>
    </message>
    <message>
        <source>How steeply the ground rises beside a cutting.</source>
        <translation>Насколько круто земля поднимается по сторонам выемки.</translation>
    </message>
    <message>
        <source>Fill slope</source>
        <translation>Откос насыпи</translation>
    </message>
    <message>
        <source>How steeply an embankment falls.</source>
        <translation>Насколько круто спускается насыпь.</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>Обочина</translation>
    </message>
    <message>
        <source>Level ground beside the deck. It is never less than the diagonal of a cell.</source>
        <translation>Ровная земля рядом с полотном. Не бывает уже диагонали ячейки.</translation>
    </message>
    <message>
        <source>From the deck down to the ground. More keeps an engine&apos;s coarser levels of detail from showing through.</source>
        <translation>От полотна вниз до земли. Чем больше, тем реже проступают грубые уровни детализации в движке.</translation>
    </message>
    <message>
        <source>Headroom</source>
        <translation>Высота проезда</translation>
    </message>
    <message>
        <source>Where the ground is left alone, whatever is less than this above the deck becomes a tunnel&apos;s mouth.</source>
        <translation>Там, где земля не тронута, всё до этой высоты над полотном становится входом в тоннель.</translation>
    </message>
    <message>
        <source>Switch Earthworks On</source>
        <translation>Включить земляные работы</translation>
    </message>
    <message>
        <source>Switch Earthworks Off</source>
        <translation>Выключить земляные работы</translation>
    </message>
    <message>
        <source>For a bridge or a tunnel, leave the ground alone.</source>
        <translation>Для моста или тоннеля землю не трогают.</translation>
    </message>
    <message>
        <source>Ranges left alone: %1, of %2 m in all</source>
        <translation>Нетронутых диапазонов: %1, всего %2 м</translation>
    </message>
    <message>
        <source>Earthworks of “%1”</source>
        <translation>Земляные работы: «%1»</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>Копировать %1</translation>
    </message>
    <message>
        <source>Copy them all</source>
        <translation>Копировать все</translation>
    </message>
    <message>
        <source>To type in on import</source>
        <translation>Ввести при импорте</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>On the longer side. The earthworks are carved on that grid, so no ground shows through.</source>
        <translation>По длинной стороне. Земляные работы считаются на этой сетке, поэтому земля не проступает.</translation>
    </message>
    <message>
        <source>Write &amp;masks too</source>
        <translation>Записать и &amp;маски</translation>
    </message>
    <message>
        <source>Four pictures, of the decks, cuts, fills and holes, for painting the terrain.</source>
        <translation>Четыре изображения — полотно, выемки, насыпи и дыры — для раскраски рельефа.</translation>
    </message>
    <message>
        <source>As many as it has</source>
        <translation>Как в исходнике</translation>
    </message>
    <message>
        <source>Export Terrai&amp;n…</source>
        <translation>Экспорт релье&amp;фа…</translation>
    </message>
    <message>
        <source>Write the carved terrain as a heightmap for an engine, or as a mesh.</source>
        <translation>Записать изменённый рельеф как карту высот для движка или как меш.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Heightmaps</source>
        <translation>Карты высот</translation>
    </message>
    <message>
        <source>Curves and heightmaps</source>
        <translation>Кривые и карты высот</translation>
    </message>
    <message>
        <source>New from &amp;Template</source>
        <translation>Создать по &amp;шаблону</translation>
    </message>
    <message>
        <source>%1, %2 m below the ground</source>
        <translation>%1, на %2 м ниже земли</translation>
    </message>
    <message>
        <source>%1, %2 m above the ground</source>
        <translation>%1, на %2 м выше земли</translation>
    </message>
    <message>
        <source>Ctrl: snap to the ground or the grid   ·   Esc: cancel</source>
        <translation>Ctrl: привязка к земле или сетке   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: raise or lower the point   ·   Shift+click: add it to the selection</source>
        <translation>Тянуть: поднять или опустить точку   ·   Shift+щелчок: добавить к выделению</translation>
    </message>
    <message>
        <source>Show only height and slope, with room to drag points</source>
        <translation>Показать только высоту и уклон, чтобы было где тянуть точки</translation>
    </message>
    <message>
        <source>Terrain from %1</source>
        <translation>Рельеф из %1</translation>
    </message>
    <message>
        <source>Replace Terrain</source>
        <translation>Заменить рельеф</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Добавить рельеф</translation>
    </message>
    <message>
        <source>Use as a Picture</source>
        <translation>Как изображение</translation>
    </message>
    <message>
        <source>From the left edge of the picture to the right.</source>
        <translation>От левого края изображения до правого.</translation>
    </message>
    <message>
        <source>Height factor</source>
        <translation>Множитель высот</translation>
    </message>
    <message>
        <source>1 if the file&apos;s heights are metres.</source>
        <translation>1, если высоты в файле заданы в метрах.</translation>
    </message>
    <message>
        <source>From black to white.</source>
        <translation>От чёрного до белого.</translation>
    </message>
    <message>
        <source>Keep its position</source>
        <translation>Сохранить положение</translation>
    </message>
    <message>
        <source>It stays where the file puts it, in line with other data from the same survey. Otherwise its middle goes to the origin.</source>
        <translation>Рельеф остаётся там, где указано в файле, и совпадает с другими данными той же съёмки. Иначе его центр попадает в начало координат.</translation>
    </message>
    <message>
        <source>Columns by rows. The wrong choice shows as stripes.</source>
        <translation>Столбцы на строки. При неверном выборе видны полосы.</translation>
    </message>
    <message>
        <source>%1, of %2 bits</source>
        <translation>%1, разрядность %2</translation>
    </message>
    <message>
        <source>8 bits give only 256 heights, so the ground will have steps of %1 m. Use a 16-bit file if you have one.</source>
        <translation>8 бит дают лишь 256 высот, поэтому на земле будут ступени по %1 м. Если есть 16-битный файл, возьмите его.</translation>
    </message>
    <message>
        <source>The terrain cannot be shown. %1. Its settings are kept, and the Terrain panel can choose another file.</source>
        <translation>Не удаётся показать рельеф. %1. Его настройки сохранены, а на панели «Рельеф» можно выбрать другой файл.</translation>
    </message>
    <message>
        <source>The terrain is shown without its earthworks: %1.</source>
        <translation>Рельеф показан без земляных работ: %1.</translation>
    </message>
    <message>
        <source>The terrain&apos;s colour image cannot be shown. %1.</source>
        <translation>Не удаётся показать цветное изображение рельефа. %1.</translation>
    </message>
    <message>
        <source>Reading the terrain</source>
        <translation>Чтение рельефа</translation>
    </message>
    <message>
        <source>Hide &amp;Meshes</source>
        <translation>Скрыть &amp;сетки</translation>
    </message>
    <message>
        <source>A main road keeps under 4°, a mountain road under 7°, and a railway under 2°</source>
        <translation>У шоссе уклон меньше 4°, у горной дороги — 7°, у железной — 2°</translation>
    </message>
    <message>
        <source>Vertical radius</source>
        <translation>Вертик. радиус</translation>
    </message>
    <message>
        <source>The tightest crest or sag. A larger one gives a smoother ride, and moves more earth.</source>
        <translation>Радиус самого крутого гребня или прогиба. Чем он больше, тем плавнее езда и больше земляных работ.</translation>
    </message>
    <message>
        <source>Keep the ends</source>
        <translation>Сохранить концы</translation>
    </message>
    <message>
        <source>Bridge over</source>
        <translation>Мост выше</translation>
    </message>
    <message>
        <source>A fill that is higher than this becomes a bridge</source>
        <translation>Более высокая насыпь становится мостом</translation>
    </message>
    <message>
        <source>Tunnel under</source>
        <translation>Туннель глубже</translation>
    </message>
    <message>
        <source>A cut that is deeper than this becomes a tunnel</source>
        <translation>Более глубокая выемка становится туннелем</translation>
    </message>
    <message>
        <source>Lake</source>
        <translation>Озеро</translation>
    </message>
    <message>
        <source>Fit to the Ground…</source>
        <translation>Вписать в рельеф…</translation>
    </message>
    <message>
        <source>Set a road&apos;s heights to follow the land, within a steepest slope.</source>
        <translation>Задать высоты дороги по рельефу, не превышая максимальный уклон.</translation>
    </message>
    <message>
        <source>Find Bridges and Tunnels…</source>
        <translation>Найти мосты и туннели…</translation>
    </message>
    <message>
        <source>Turn a road&apos;s high fills into bridges, and its deep cuts into tunnels.</source>
        <translation>Превратить высокие насыпи дороги в мосты, а глубокие выемки — в туннели.</translation>
    </message>
    <message>
        <source>Run Downhill</source>
        <translation>Пустить под уклон</translation>
    </message>
    <message>
        <source>Make a river fall all the way from its higher end.</source>
        <translation>Сделать так, чтобы река от верхнего конца всё время шла вниз.</translation>
    </message>
    <message>
        <source>La&amp;ke…</source>
        <translation>О&amp;зеро…</translation>
    </message>
    <message>
        <source>Add a lake, and dig its basin.</source>
        <translation>Добавить озеро и вырыть его котловину.</translation>
    </message>
    <message>
        <source>Float this panel, or put it back</source>
        <translation>Открепить эту панель или вернуть на место</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>Заливка %1</translation>
    </message>
    <message>
        <source>Skin on the curve</source>
        <translation>Оболочка на кривой</translation>
    </message>
    <message>
        <source>Flat, at its lowest point</source>
        <translation>Плоская, по нижней точке</translation>
    </message>
    <message>
        <source>Flat, at a level</source>
        <translation>Плоская, на высоте</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Остров</translation>
    </message>
    <message>
        <source>An island builds nothing, and is left out of the fills around it</source>
        <translation>Остров ничего не строит и вырезается из окружающих заливок</translation>
    </message>
    <message>
        <source>Tiles and detail</source>
        <translation>Плитки и детализация</translation>
    </message>
    <message>
        <source>Distance between a skin&apos;s vertices</source>
        <translation>Расстояние между вершинами оболочки</translation>
    </message>
    <message>
        <source>Click: add a point   ·   Enter: finish   ·   Drag: add one with handles   ·   Shift: even angles   ·   Click the other end: close</source>
        <translation>Щелчок: добавить точку   ·   Enter: закончить   ·   Тянуть: точка с рычагами   ·   Shift: ровные углы   ·   Щелчок по другому концу: замкнуть</translation>
    </message>
    <message>
        <source>Range without earthworks</source>
        <translation>Диапазон без земляных работ</translation>
    </message>
    <message>
        <source>Drag along the curve: leave the ground alone there   ·   Shift+drag: erase   ·   Esc: done</source>
        <translation>Тянуть вдоль кривой: не трогать там землю   ·   Shift+тянуть: стереть   ·   Esc: готово</translation>
    </message>
    <message>
        <source>Drag along the curve: shape the ground there again   ·   Shift+drag: paint   ·   Esc: done</source>
        <translation>Тянуть вдоль кривой: снова менять там землю   ·   Shift+тянуть: рисовать   ·   Esc: готово</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>of two handles</comment>
        <translation>Связь</translation>
    </message>
    <message>
        <source>“%1” fills a closed spline. Draw a new one round the area first.</source>
        <translation>«%1» заполняет замкнутый сплайн. Сначала обведите область новым сплайном.</translation>
    </message>
    <message>
        <source>Show the Presets</source>
        <translation>Показать пресеты</translation>
    </message>
    <message>
        <source>Make it a road, a railway or a fence.</source>
        <translation>Сделайте из неё дорогу, рельсы или забор.</translation>
    </message>
    <message>
        <source>Do without the file</source>
        <translation>Обойтись без файла</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>Габарит</translation>
    </message>
    <message>
        <source>Lay the selection on the ground, adding points where the curve between needs them.</source>
        <translation>Уложить выбранное на землю, добавляя точки там, где они нужны кривой.</translation>
    </message>
    <message>
        <source>Move the points straight up or down to the ground, and add none.</source>
        <translation>Переместить точки по вертикали на землю, не добавляя новых.</translation>
    </message>
    <message>
        <source>Add a level or a map to draw over, or drop one on the window. References are never exported.</source>
        <translation>Добавьте уровень или карту, чтобы рисовать поверх, или перетащите их в окно. Референсы не экспортируются.</translation>
    </message>
    <message>
        <source>Turn into &amp;Terrain…</source>
        <translation>Превратить в релье&amp;ф…</translation>
    </message>
    <message>
        <source>Put a terrain of the same shape in this mesh&apos;s place, so that roads can cut into it.</source>
        <translation>Заменить этот меш рельефом той же формы, в который могут врезаться дороги.</translation>
    </message>
    <message>
        <source>There is no ground on show. The Add menu has a terrain and reference meshes.</source>
        <translation>Земля не показана. В меню «Добавить» есть рельеф и референс-меши.</translation>
    </message>
    <message>
        <source>A winding country road</source>
        <translation>Извилистая дорога</translation>
    </message>
    <message>
        <source>2D path</source>
        <translation>2D-путь</translation>
    </message>
    <message>
        <source>In pixels, for a 2D game</source>
        <translation>В пикселях, для 2D-игры</translation>
    </message>
    <message>
        <source>A track with a grandstand</source>
        <translation>Трасса с трибуной</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Путепровод</translation>
    </message>
    <message>
        <source>Road, railway and river</source>
        <translation>Дорога, рельсы и река</translation>
    </message>
    <message>
        <source>Posts, rails and corners</source>
        <translation>Столбы, жерди и углы</translation>
    </message>
    <message>
        <source>Rails and sleepers</source>
        <translation>Рельсы и шпалы</translation>
    </message>
    <message>
        <source>Raceway</source>
        <translation>Восьмёрка</translation>
    </message>
    <message>
        <source>Kerbs, bank and a flyover</source>
        <translation>Виражи и эстакада</translation>
    </message>
    <message>
        <source>Right or Alt drag: orbit   ·   Middle drag: pan   ·   Right button and W, A, S, D: fly</source>
        <translation>ПКМ или Alt: вращать вид   ·   СКМ: сдвиг   ·   ПКМ и W, A, S, D: лететь</translation>
    </message>
    <message>
        <source>&amp;Solid</source>
        <translation>&amp;Сплошной</translation>
    </message>
    <message>
        <source>Show shapes clearly, under a light that follows the view.</source>
        <translation>Ясно показывает формы в свете, который следует за видом.</translation>
    </message>
    <message>
        <source>&amp;Daylight</source>
        <translation>&amp;Дневной свет</translation>
    </message>
    <message>
        <source>Show sun, sky, shadows and the materials&apos; maps.</source>
        <translation>Показывает солнце, небо, тени и карты материалов.</translation>
    </message>
    <message>
        <source>S&amp;hading</source>
        <translation>&amp;Затенение</translation>
    </message>
    <message>
        <source>&amp;Next Shading</source>
        <translation>С&amp;ледующее затенение</translation>
    </message>
    <message>
        <source>Go from solid to daylight to wireframe.</source>
        <translation>Переключает по кругу: сплошной, дневной свет, каркас.</translation>
    </message>
    <message>
        <source>Of its curve in the view.</source>
        <translation>Цвет кривой в окне вида.</translation>
    </message>
    <message>
        <source>Roll and up</source>
        <translation>Крен и верх</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>Начальная стра&amp;ница</translation>
    </message>
    <message>
        <source>Recent files, templates and examples.</source>
        <translation>Недавние файлы, шаблоны и примеры.</translation>
    </message>
    <message>
        <source>Close the start page (Esc)</source>
        <translation>Закрыть начальную страницу (Esc)</translation>
    </message>
    <message>
        <source>Start something new</source>
        <translation>Начать новое</translation>
    </message>
    <message>
        <source>Empty document</source>
        <translation>Пустой документ</translation>
    </message>
    <message>
        <source>Draw your own curve</source>
        <translation>Нарисуйте свою кривую</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Or drop a file here.</source>
        <translation>Или перетащите файл сюда.</translation>
    </message>
    <message>
        <source>F1 opens the manual.</source>
        <translation>F1 открывает руководство.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>In the game</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Other Hills</source>
        <translation>Другие холмы</translation>
    </message>
    <message>
        <source>Choose a Heightmap</source>
        <translation>Выбор карты высот</translation>
    </message>
    <message>
        <source>Save the Mesh&apos;s Heights</source>
        <translation>Сохранение высот меша</translation>
    </message>
    <message>
        <source>Making the terrain</source>
        <translation>Создание рельефа</translation>
    </message>
    <message>
        <source>Turn into Terrain</source>
        <translation>Превратить в рельеф</translation>
    </message>
    <message>
        <source>The ground now meets the roads. Curve ▸ Fit to the Ground makes a road follow the land.</source>
        <translation>Земля теперь примыкает к дорогам. Команда Кривая ▸ Вписать в рельеф ведёт дорогу по местности.</translation>
    </message>
    <message>
        <source>Choose a Colour Image</source>
        <translation>Выбор цветного изображения</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Remove Terrain</source>
        <translation>Убрать рельеф</translation>
    </message>
    <message>
        <source>Terrai&amp;n</source>
        <translation>Релье&amp;ф</translation>
    </message>
    <message>
        <source>&amp;Terrain</source>
        <translation>Релье&amp;ф</translation>
    </message>
    <message>
        <source>Add hills to draw on.</source>
        <translation>Добавить холмы, на которых можно рисовать.</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Холмы</translation>
    </message>
    <message>
        <source>&amp;Other Hills</source>
        <translation>&amp;Другие холмы</translation>
    </message>
    <message>
        <source>Make the hills again from the next seed.</source>
        <translation>Создать холмы заново со следующим зерном.</translation>
    </message>
    <message>
        <source>Terrain from a Hei&amp;ghtmap…</source>
        <translation>Рельеф из карты в&amp;ысот…</translation>
    </message>
    <message>
        <source>Use a PNG, raw, EXR or ASCII grid file as the terrain.</source>
        <translation>Взять за рельеф файл PNG, RAW, EXR или сетку ASCII.</translation>
    </message>
    <message>
        <source>Heightmap…</source>
        <translation>Карта высот…</translation>
    </message>
    <message>
        <source>Choose a &amp;Colour Image…</source>
        <translation>Выбрать &amp;цветное изображение…</translation>
    </message>
    <message>
        <source>Lay a picture over the whole terrain.</source>
        <translation>Наложить изображение на весь рельеф.</translation>
    </message>
    <message>
        <source>&amp;Drop the Colour Image</source>
        <translation>&amp;Снять цветное изображение</translation>
    </message>
    <message>
        <source>Colour the terrain by its slope.</source>
        <translation>Раскрасить рельеф по уклону.</translation>
    </message>
    <message>
        <source>&amp;Hide or Show Terrain</source>
        <translation>Скрыть или &amp;показать рельеф</translation>
    </message>
    <message>
        <source>Points do not land on a hidden terrain. It is still exported.</source>
        <translation>На скрытый рельеф точки не ложатся. Он всё равно экспортируется.</translation>
    </message>
    <message>
        <source>Hide Terrain</source>
        <translation>Скрыть рельеф</translation>
    </message>
    <message>
        <source>Show Terrain</source>
        <translation>Показать рельеф</translation>
    </message>
    <message>
        <source>&amp;Frame Terrain</source>
        <translation>&amp;Вписать рельеф в вид</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>a button that fills the view</comment>
        <translation>Вписать в вид</translation>
    </message>
    <message>
        <source>&amp;Remove Terrain</source>
        <translation>&amp;Убрать рельеф</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Earthworks On or Off</source>
        <translation>Земляные работы: вкл./выкл.</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one, or drop a heightmap on the window.</source>
        <translation>Рельефа пока нет. Добавьте его или перетащите в окно карту высот.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Рельеф</translation>
    </message>
    <message>
        <source>A 2D document has no terrain. Start a new document first.</source>
        <translation>В 2D-документе не бывает рельефа. Сначала создайте новый документ.</translation>
    </message>
    <message>
        <source>%1 now colours the terrain. For a flat picture instead, undo, and use Add ▸ Reference Image.</source>
        <translation>%1 теперь раскрашивает рельеф. Если нужно плоское изображение, отмените и выберите Добавить ▸ Референс-изображение.</translation>
    </message>
    <message>
        <source>Heightmap</source>
        <translation>Карта высот</translation>
    </message>
    <message>
        <source>Batten reads it, and never changes it.</source>
        <translation>Batten только читает её и никогда не меняет.</translation>
    </message>
    <message>
        <source>Each number gives other hills.</source>
        <translation>Каждое число даёт другие холмы.</translation>
    </message>
    <message>
        <source>Along X. Its middle stays where it is.</source>
        <translation>Вдоль X. Центр остаётся на месте.</translation>
    </message>
    <message>
        <source>Of its top left corner, at a height of zero.</source>
        <translation>Левого верхнего угла на нулевой высоте.</translation>
    </message>
    <message>
        <source>Move Terrain</source>
        <translation>Переместить рельеф</translation>
    </message>
    <message>
        <source>A picture that is laid over the whole of it.</source>
        <translation>Изображение, наложенное на весь рельеф.</translation>
    </message>
    <message>
        <source>by slope</source>
        <translation>по уклону</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показывать</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Всего: %1</translation>
    </message>
    <message>
        <source>%1 × %2 m, in cells of %3 m. Heights from %4 to %5 m.</source>
        <translation>%1 × %2 м, ячейки по %3 м. Высоты от %4 до %5 м.</translation>
    </message>
    <message>
        <source>The carved heights, in the size, depth and row order that it takes.</source>
        <translation>Изменённые высоты с нужными размером, разрядностью и порядком строк.</translation>
    </message>
    <message>
        <source>Terrain for Unity</source>
        <translation>Рельеф для Unity</translation>
    </message>
    <message>
        <source>Terrain for Unreal</source>
        <translation>Рельеф для Unreal</translation>
    </message>
    <message>
        <source>Terrain for Godot&apos;s Terrain3D</source>
        <translation>Рельеф для Terrain3D в Godot</translation>
    </message>
    <message>
        <source>Terrain as a heightmap</source>
        <translation>Рельеф как карта высот</translation>
    </message>
    <message>
        <source>The carved heights. Type .r16 or .exr for those formats.</source>
        <translation>Изменённые высоты. Для других форматов введите .r16 или .exr.</translation>
    </message>
    <message>
        <source>Terrain as a mesh</source>
        <translation>Рельеф как меш</translation>
    </message>
    <message>
        <source>The carved ground in square chunks, with holes at tunnels&apos; mouths.</source>
        <translation>Изменённая земля квадратами, с дырами у входов в тоннели.</translation>
    </message>
    <message>
        <source>There is no ground above or below these points.</source>
        <translation>Над этими точками и под ними нет земли.</translation>
    </message>
    <message>
        <source>a height, or &quot;lowest&quot;</source>
        <translation>высота или &quot;lowest&quot;</translation>
    </message>
    <message>
        <source>a terrain has a path or hills, not both</source>
        <translation>у рельефа может быть либо path, либо hills</translation>
    </message>
    <message>
        <source>its cell and its height must be at least 0.000001</source>
        <translation>cell и height должны быть не меньше 0.000001</translation>
    </message>
    <message>
        <source>degrees above 0 and up to 90</source>
        <translation>градусы больше 0 и не больше 90</translation>
    </message>
    <message>
        <source>metres, 0 or more</source>
        <translation>метры, 0 или больше</translation>
    </message>
    <message>
        <source>the image&apos;s compression cannot be read; save it with ZIP, PIZ or none</source>
        <translation>сжатие изображения не поддерживается; сохраните его с ZIP, PIZ или без сжатия</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>this is not an ASCII grid: it does not start with ncols and nrows</source>
        <translation>это не сетка ASCII: она не начинается с ncols и nrows</translation>
    </message>
    <message>
        <source>{0} must be a whole number</source>
        <translation>{0} должно быть целым числом</translation>
    </message>
    <message>
        <source>cellsize must be above zero</source>
        <translation>cellsize должен быть больше нуля</translation>
    </message>
    <message>
        <source>this grid&apos;s cells are in degrees, or are not square, so it is stretched; project it to square cells in metres</source>
        <translation>ячейки этой сетки заданы в градусах или не квадратные, поэтому она растянута; перепроецируйте её в квадратные ячейки в метрах</translation>
    </message>
    <message>
        <source>the file is cut short: it ends in row {0} of {1}</source>
        <translation>файл обрезан: он кончается на строке {0} из {1}</translation>
    </message>
    <message>
        <source>there is more than the {0} × {1} heights that ncols and nrows give</source>
        <translation>данных больше, чем {0} × {1} высот, заданных ncols и nrows</translation>
    </message>
    <message>
        <source>the image is deep, subsampled or has many layers; save it as one channel of floats</source>
        <translation>изображение глубинное, прореженное или содержит много слоёв; сохраните его одним каналом с плавающей точкой</translation>
    </message>
    <message>
        <source>the file is cut short, or is not 16-bit samples: it has an odd number of bytes</source>
        <translation>файл обрезан или содержит не 16-битные отсчёты: в нём нечётное число байтов</translation>
    </message>
    <message>
        <source>its {0} samples are not a square, so it is cut short, or the terrain needs its &quot;columns&quot;</source>
        <translation>отсчёты ({0}) не образуют квадрат: файл обрезан, либо рельефу нужно число столбцов («columns»)</translation>
    </message>
    <message>
        <source>its {0} samples are not whole rows of {1}, so it is cut short, or has other &quot;columns&quot;</source>
        <translation>отсчёты ({0}) не делятся на строки по {1}: файл обрезан, либо число столбцов («columns») другое</translation>
    </message>
    <message>
        <source>this heightmap was written for Unity, so it is mirrored in X</source>
        <translation>эта карта высот записана для Unity, поэтому она отражена по X</translation>
    </message>
    <message>
        <source>there is no such heightmap file</source>
        <translation>такого файла карты высот нет</translation>
    </message>
    <message>
        <source>a heightmap must be a .{0} file</source>
        <translation>карта высот должна быть файлом .{0}</translation>
    </message>
    <message>
        <source>this heightmap has only 8 bits, so its slopes will show steps; save it with 16 bits</source>
        <translation>в этой карте высот только 8 бит, поэтому на склонах будут ступени; сохраните её в 16 битах</translation>
    </message>
    <message>
        <source>this heightmap has colours, and only its red is used</source>
        <translation>эта карта высот цветная, и используется только красный канал</translation>
    </message>
    <message>
        <source>the PNG image is damaged: {0}</source>
        <translation>изображение PNG повреждено: {0}</translation>
    </message>
    <message>
        <source>{0} × {1} samples, {2:.4g} m apart</source>
        <translation>отсчётов: {0} × {1}, шаг {2:.4g} м</translation>
    </message>
    <message>
        <source>cut {0} m³, fill {1} m³</source>
        <translation>выемка {0} м³, насыпь {1} м³</translation>
    </message>
    <message>
        <source>the terrain is too large, or too far from the origin, for Terrain3D to place it</source>
        <translation>рельеф слишком велик или слишком далёк от начала координат, чтобы Terrain3D мог его разместить</translation>
    </message>
    <message>
        <source>Terrain3D starts a heightmap on the corner of a region, so the terrain was carried on to one</source>
        <translation>Terrain3D начинает карту высот с угла региона, поэтому рельеф продлён до него</translation>
    </message>
    <message>
        <source>{0} takes a size of {1}, not {2}</source>
        <translation>{0} принимает размеры {1}, а не {2}</translation>
    </message>
    <message>
        <source>{0} takes a square, so the terrain&apos;s shorter side was carried on</source>
        <translation>{0} принимает квадрат, поэтому короткая сторона рельефа продлена</translation>
    </message>
    <message>
        <source>the earthworks leave the source&apos;s range of heights, so this file&apos;s runs from {0:.3f} to {1:.3f} m</source>
        <translation>земляные работы выходят за исходный диапазон высот, поэтому в этом файле он от {0:.3f} до {1:.3f} м</translation>
    </message>
    <message>
        <source>no spline has earthworks, so the terrain is written as it is</source>
        <translation>ни у одного сплайна нет земляных работ, поэтому рельеф записан как есть</translation>
    </message>
    <message>
        <source>spline {0} has earthworks, but is off the terrain</source>
        <translation>у сплайна {0} есть земляные работы, но он вне рельефа</translation>
    </message>
    <message>
        <source>the document has no terrain</source>
        <translation>в документе нет рельефа</translation>
    </message>
    <message>
        <source>two of the terrain&apos;s files would have this name</source>
        <translation>два файла рельефа получили бы это имя</translation>
    </message>
    <message>
        <source>{0} triangles</source>
        <translation>треугольников: {0}</translation>
    </message>
    <message>
        <source>the terrain has holes, which a heightmap cannot hold; write its masks too</source>
        <translation>в рельефе есть отверстия, которых карта высот не хранит; запишите также маски</translation>
    </message>
    <message>
        <source>Unreal may take a name with x, y, u or v before a number for one of many tiles</source>
        <translation>Unreal может принять имя с x, y, u или v перед числом за одну из многих плиток</translation>
    </message>
    <message>
        <source>a terrain for {0} is written as .{1}, not &quot;.{2}&quot;</source>
        <translation>рельеф для {0} записывается как .{1}, а не «.{2}»</translation>
    </message>
    <message>
        <source>a terrain is written as .{0}, not &quot;.{1}&quot;</source>
        <translation>рельеф записывается как .{0}, а не «.{1}»</translation>
    </message>
    <message>
        <source>the terrain has no heights, only gaps</source>
        <translation>в рельефе нет высот, только пропуски</translation>
    </message>
    <message>
        <source>the terrain would be {0} triangles, over the limit of {1}; choose a smaller size</source>
        <translation>треугольников в рельефе было бы {0}, а предел — {1}; выберите размер поменьше</translation>
    </message>
    <message>
        <source>nothing is filled, because the spline is not closed</source>
        <translation>ничего не залито, потому что сплайн не замкнут</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Порталы</translation>
    </message>
    <message>
        <source>Portal wings</source>
        <translation>Крылья портала</translation>
    </message>
    <message>
        <source>Portal lintel</source>
        <translation>Перемычка портала</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>Бордюр</translation>
    </message>
    <message>
        <source>Plaza</source>
        <translation>Площадь</translation>
    </message>
    <message>
        <source>there is no terrain or reference mesh above or below the spline</source>
        <translation>над сплайном и под ним нет ни рельефа, ни опорной сетки</translation>
    </message>
    <message>
        <source>only a road can have bridges; give the spline a road preset or a width first</source>
        <translation>мосты бывают только у дороги; сначала задайте сплайну пресет дороги или ширину</translation>
    </message>
    <message>
        <source>No fill is high enough for a bridge, and no cut deep enough for a tunnel.</source>
        <translation>Нет ни достаточно высокой насыпи для моста, ни достаточно глубокой выемки для туннеля.</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m, and the highest fill {1:.1f} m.</source>
        <translation>Самая глубокая выемка — {0:.1f} м, самая высокая насыпь — {1:.1f} м.</translation>
    </message>
    <message>
        <source>a loop cannot run downhill all the way round</source>
        <translation>замкнутая кривая не может всё время идти под уклон</translation>
    </message>
    <message>
        <source>It runs only downhill already.</source>
        <translation>Он уже идёт только под уклон.</translation>
    </message>
    <message>
        <source>It runs from its last point, which is the higher end.</source>
        <translation>Течение идёт от последней точки: этот конец выше.</translation>
    </message>
    <message>
        <source>The deepest cut is {0:.1f} m.</source>
        <translation>Самая глубокая выемка — {0:.1f} м.</translation>
    </message>
    <message>
        <source>the mesh covers no ground when it is seen from above</source>
        <translation>при взгляде сверху меш не занимает площади</translation>
    </message>
    <message>
        <source>the limits cannot be met where the spline doubles back; smooth it first</source>
        <translation>ограничения невыполнимы там, где сплайн поворачивает назад; сначала сгладьте его</translation>
    </message>
    <message>
        <source>the spline has no length when it is seen from above</source>
        <translation>при виде сверху у сплайна нет длины</translation>
    </message>
    <message>
        <source>Cut and fill the ground</source>
        <translation>Срезать и подсыпать грунт</translation>
    </message>
    <message>
        <source>The ground is up to {0:.2f} m above the deck.</source>
        <translation>Грунт выше полотна на величину до {0:.2f} м.</translation>
    </message>
    <message>
        <source>Raise it by {0:.1f} m</source>
        <translation>Поднять на {0:.1f} м</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above itself, and the least allowed is {1} m.</source>
        <translation>Полотно проходит в {0:.2f} м над собой, а допустимо не меньше {1} м.</translation>
    </message>
    <message>
        <source>The deck passes {0:.2f} m above &quot;{1}&quot;, and the least allowed is {2} m.</source>
        <translation>Полотно проходит в {0:.2f} м над «{1}», а допустимо не меньше {2} м.</translation>
    </message>
    <message>
        <source>Buried</source>
        <translation>Под землёй</translation>
    </message>
    <message>
        <source>Too little clearance</source>
        <translation>Мал габарит</translation>
    </message>
    <message>
        <source>The terrain needs the file {0}, which is not there.</source>
        <translation>Рельефу нужен файл {0}, но его нет.</translation>
    </message>
    <message>
        <source>earthworks</source>
        <translation>земляные работы</translation>
    </message>
    <message>
        <source>a terrain of {0} × {1} samples is over the limit of {2} on a side</source>
        <translation>рельеф из {0} × {1} отсчётов превышает предел в {2} на сторону</translation>
    </message>
    <message>
        <source>a terrain needs at least 2 × 2 samples, not {0} × {1}</source>
        <translation>рельефу нужно не меньше 2 × 2 отсчётов, а не {0} × {1}</translation>
    </message>
    <message>
        <source>T&amp;wo Views</source>
        <translation>Два вида</translation>
    </message>
    <message>
        <source>Show the view from the top beside this one.</source>
        <translation>Показать рядом вид сверху.</translation>
    </message>
    <message>
        <source>Fo&amp;ur Views</source>
        <translation>&amp;Четыре вида</translation>
    </message>
    <message>
        <source>Add views from the top, front and right, which pan and zoom together.</source>
        <translation>Добавить виды сверху, спереди и справа с общими сдвигом и масштабом.</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>&amp;Наложения</translation>
    </message>
    <message>
        <source>Show curves, points, names and the grid. Turn it off to see only the result.</source>
        <translation>Показывает кривые, точки, имена и сетку. Выключите, чтобы видеть только результат.</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>&amp;Имена</translation>
    </message>
    <message>
        <source>Write each spline&apos;s name beside it.</source>
        <translation>Пишет рядом с каждым сплайном его имя.</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>Сп&amp;рава</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>Сни&amp;зу</translation>
    </message>
    <message>
        <source>Look straight up.</source>
        <translation>Смотреть прямо вверх.</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Look along +Z.</source>
        <translation>Смотреть вдоль +Z.</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>С&amp;лева</translation>
    </message>
    <message>
        <source>Look along +X.</source>
        <translation>Смотреть вдоль +X.</translation>
    </message>
    <message>
        <source>Grid %1 m, contours %2 m</source>
        <translation>Сетка %1 м, горизонтали %2 м</translation>
    </message>
    <message>
        <source>Top</source>
        <comment>view</comment>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Front</source>
        <comment>view</comment>
        <translation>Спереди</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>view</comment>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Bottom</source>
        <comment>view</comment>
        <translation>Снизу</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>view</comment>
        <translation>Сзади</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>view</comment>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Left edge %1 m</source>
        <translation>Левый край %1 м</translation>
    </message>
    <message>
        <source>Right edge %1 m</source>
        <translation>Правый край %1 м</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; moved by up to {1:.2f} m.</source>
        <translation>Наибольшее смещение «{0}» — {1:.2f} м.</translation>
    </message>
    <message>
        <source>Splines that moved: {0}. &quot;{1}&quot; moved most, by up to {2:.2f} m.</source>
        <translation>Сместилось сплайнов: {0}. Больше всего — «{1}», до {2:.2f} м.</translation>
    </message>
    <message>
        <source>Hole out of place</source>
        <translation>Отверстие не на месте</translation>
    </message>
    <message>
        <source>A hole of &quot;{0}&quot; is not wholly inside its profile, or lines of the two cross.</source>
        <translation>Отверстие детали «{0}» лежит в профиле не целиком, или линии пересекаются.</translation>
    </message>
    <message>
        <source>Fill such holes</source>
        <translation>Заполнить такие отверстия</translation>
    </message>
    <message>
        <source>There is not enough memory to check the decks.</source>
        <translation>Недостаточно памяти для проверки полотна дорог.</translation>
    </message>
    <message>
        <source>spline {0} has no width, so only a verge is levelled</source>
        <translation>у сплайна {0} нет ширины, поэтому выровнена только обочина</translation>
    </message>
    <message>
        <source>Junction is not built</source>
        <translation>Узел не построен</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Оболочка</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Разъединить</translation>
    </message>
    <message>
        <source>two junctions are named {0}, so one is now {1}</source>
        <translation>два узла называются {0}, поэтому один теперь называется {1}</translation>
    </message>
    <message>
        <source>junction {0}: {1}</source>
        <translation>узел {0}: {1}</translation>
    </message>
    <message>
        <source>junction {0} joins fewer than two points, so it is left out</source>
        <translation>узел {0} соединяет меньше двух точек, поэтому он пропущен</translation>
    </message>
    <message>
        <source>no spline has the id {0}</source>
        <translation>нет сплайна с идентификатором {0}</translation>
    </message>
    <message>
        <source>spline {0} has no point {1}; it has {2}, which count from 0</source>
        <translation>у сплайна {0} нет точки {1}; точек всего {2}, счёт идёт с 0</translation>
    </message>
    <message>
        <source>junctions {0} and {1} share a point, so they are now one</source>
        <translation>у узлов {0} и {1} есть общая точка, поэтому они объединены</translation>
    </message>
    <message>
        <source>The deck overlaps itself. Move the two stretches apart, or raise one by {0} m.</source>
        <translation>Полотно перекрывает само себя. Раздвиньте два участка или поднимите один на {0} м.</translation>
    </message>
    <message>
        <source>there are {0} junctions, over the limit of {1}</source>
        <translation>узлов: {0}, это больше предела {1}</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot; has {1} arms, over the limit of {2}</source>
        <translation>у узла «{0}» ветвей: {1}, это больше предела {2}</translation>
    </message>
    <message>
        <source>Places where over {0} arms meet were left unconnected: {1}.</source>
        <translation>Места, где сходится больше {0} ветвей, остались несоединёнными: {1}.</translation>
    </message>
    <message>
        <source>the curves meet so often that they would pass the limit of {0} junctions</source>
        <translation>кривые встречаются так часто, что будет превышен предел узлов: {0}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; would be inside the ring; use a smaller radius</source>
        <translation>«{0}» окажется внутри кольца; уменьшите радиус</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends inside the ring; make it longer, or use a smaller radius</source>
        <translation>«{0}» кончается внутри кольца; удлините его или уменьшите радиус</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Кольцо</translation>
    </message>
    <message>
        <source>two arms would meet the ring in the same place; use a larger radius</source>
        <translation>две ветви примкнут к кольцу в одном месте; увеличьте радиус</translation>
    </message>
    <message>
        <source>only a junction of roads can become a roundabout</source>
        <translation>кольцом может стать только узел дорог</translation>
    </message>
    <message>
        <source>The nearest that the engine takes</source>
        <translation>Ближайшее из допустимых в движке</translation>
    </message>
    <message>
        <source>Release: join %1</source>
        <translation>Отпустите: присоединить к %1</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Присоединить к %1</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Перекрёсток</translation>
    </message>
    <message>
        <source>Flyover, %1 above</source>
        <translation>Путепровод, выше на %1</translation>
    </message>
    <message>
        <source>Underpass, %1 below</source>
        <translation>Проезд снизу, ниже на %1</translation>
    </message>
    <message>
        <source>%1   ·   Ctrl: keep them apart</source>
        <translation>%1   ·   Ctrl: не соединять</translation>
    </message>
    <message>
        <source>It names the junction&apos;s mesh in exported files.</source>
        <translation>Так называется сетка узла в экспортированных файлах.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>of a railway</comment>
        <translation>Стрелка</translation>
    </message>
    <message>
        <source>Link</source>
        <comment>a kind of junction</comment>
        <translation>Связь</translation>
    </message>
    <message>
        <source>Road paves the space between the arms, Switch gives them one direction and bank, and Link only holds them together.</source>
        <translation>«Дорога» мостит место между ветвями, «Стрелка» даёт им одно направление и крен, а «Связь» только держит их вместе.</translation>
    </message>
    <message>
        <source>Kerb radius</source>
        <translation>Радиус угла</translation>
    </message>
    <message>
        <source>Of every corner. To change one, drag its grip.</source>
        <translation>Для всех углов. Чтобы изменить один, перетащите его ручку.</translation>
    </message>
    <message>
        <source>Stop lines</source>
        <translation>Стоп-линии</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Переходы</translation>
    </message>
    <message>
        <source>Stripes for people on foot.</source>
        <translation>«Зебра» для пешеходов.</translation>
    </message>
    <message>
        <source>Rename Junction</source>
        <translation>Переименовать узел</translation>
    </message>
    <message>
        <source>Set Kind of Junction</source>
        <translation>Задать вид узла</translation>
    </message>
    <message>
        <source>Set Kerb Radius</source>
        <translation>Задать радиус угла</translation>
    </message>
    <message>
        <source>Set Stop Lines</source>
        <translation>Задать стоп-линии</translation>
    </message>
    <message>
        <source>Set Crossings</source>
        <translation>Задать переходы</translation>
    </message>
    <message>
        <source>On every arm</source>
        <translation>На всех ветвях</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>На %1</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Узел</translation>
    </message>
    <message>
        <source>Junctions: %L1</source>
        <translation>Узлов: %L1</translation>
    </message>
    <message>
        <source>Shift: all corners   ·   Ctrl: snap   ·   Esc: cancel</source>
        <translation>Shift: все углы   ·   Ctrl: привязка   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: set the radius of this corner   ·   Shift: all corners</source>
        <translation>Перетаскивание: радиус этого угла   ·   Shift: все углы</translation>
    </message>
    <message>
        <source>Take the selected junctions apart, or free the selected splines from theirs.</source>
        <translation>Разобрать выбранные узлы или отсоединить выбранные сплайны от их узлов.</translation>
    </message>
    <message>
        <source>An end that comes this near another curve is joined to it</source>
        <translation>Конец, подошедший так близко к другой кривой, присоединяется к ней</translation>
    </message>
    <message>
        <source>From the middle of the island to the middle of the ring</source>
        <translation>От середины островка до оси кольца</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>Связать узлами…</translation>
    </message>
    <message>
        <source>Make junctions where the selected splines cross or nearly touch. With none selected, do all.</source>
        <translation>Создать узлы там, где выбранные сплайны пересекаются или почти касаются. Если ничего не выбрано — для всех.</translation>
    </message>
    <message>
        <source>Roundabout…</source>
        <translation>Кольцо…</translation>
    </message>
    <message>
        <source>Turn the selected junction into a ring, with a junction for each arm.</source>
        <translation>Превратить выбранный узел в кольцо с узлом для каждой ветви.</translation>
    </message>
    <message>
        <source>Click: join %1</source>
        <translation>Щелчок: присоединить к %1</translation>
    </message>
    <message>
        <source>Click: add a point, and make a crossroads</source>
        <translation>Щелчок: добавить точку и создать перекрёсток</translation>
    </message>
    <message>
        <source>Add a mesh, such as a level, for points to land on.</source>
        <translation>Добавить меш, например уровень, на который будут ложиться точки.</translation>
    </message>
    <message>
        <source>no curves that are not joined yet cross, or come that near, at the same height</source>
        <translation>нет несоединённых кривых, которые пересекаются или так сближаются на одной высоте</translation>
    </message>
    <message>
        <source>Junctions made: {0}.</source>
        <translation>Создано узлов: {0}.</translation>
    </message>
    <message>
        <source>its junctions and kept ends stay where they are, and no slope that is allowed joins them</source>
        <translation>его узлы и сохраняемые концы остаются на месте, и допустимым уклоном их не соединить</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; has no width there</source>
        <translation>у «{0}» там нет ширины</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is too steep or too banked to meet the others</source>
        <translation>у «{0}» слишком большой уклон или крен, чтобы сойтись с остальными</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does not part from the road beside it</source>
        <translation>«{0}» не отходит от соседней дороги</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; ends {1:.1f} m from it, and needs {2:.1f} m to get clear of the others</source>
        <translation>«{0}» кончается в {1:.1f} м от него, а чтобы разойтись с остальными, нужно {2:.1f} м</translation>
    </message>
    <message>
        <source>no smooth surface joins its roads</source>
        <translation>его дороги нельзя соединить гладкой поверхностью</translation>
    </message>
    <message>
        <source>the points of &quot;{0}&quot; are {1:.3f} m apart</source>
        <translation>точки «{0}» расходятся на {1:.3f} м</translation>
    </message>
    <message>
        <source>{0} junctions are too close together to be paved apart</source>
        <translation>узлы ({0}) стоят слишком тесно, чтобы замостить их порознь</translation>
    </message>
    <message>
        <source>its roads are too short to reach beyond it</source>
        <translation>его дороги слишком коротки и не выходят за его пределы</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; bends too tightly there</source>
        <translation>«{0}» там слишком круто поворачивает</translation>
    </message>
    <message>
        <source>junction &quot;{0}&quot;: {1}</source>
        <translation>узел «{0}»: {1}</translation>
    </message>
    <message>
        <source>its kerbs would cross each other</source>
        <translation>его бордюры пересеклись бы</translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation>Узлы</translation>
    </message>
    <message>
        <source>Join curves that meet</source>
        <translation>Соединять встречные кривые</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Связать узлами</translation>
    </message>
    <message>
        <source>Below deck</source>
        <translation>Под полотном</translation>
    </message>
    <message>
        <source>Earth moved: %1</source>
        <translation>Объём земли: %1</translation>
    </message>
    <message>
        <source>Make junctions</source>
        <translation>Создать узлы</translation>
    </message>
    <message>
        <source>Connect curves where they cross, or where an end is within a metre of another.</source>
        <translation>Связать кривые там, где они пересекаются или конец одной не дальше метра от другой.</translation>
    </message>
    <message>
        <source>junction {0} cannot be built, because {1}; its roads are built whole</source>
        <translation>узел {0} нельзя построить: {1}; его дороги построены целиком</translation>
    </message>
    <message>
        <source>The junction &quot;{0}&quot; cannot be built, because {1}. Its roads are built whole.</source>
        <translation>Узел «{0}» нельзя построить: {1}. Его дороги построены целиком.</translation>
    </message>
    <message>
        <source>Collider</source>
        <translation>Коллайдер</translation>
    </message>
    <message>
        <source>Its own shape</source>
        <translation>Своя форма</translation>
    </message>
    <message>
        <source>What a game&apos;s cars and players hit, when an export has colliders</source>
        <translation>Во что упираются машины и игроки, когда в экспорте есть коллайдеры</translation>
    </message>
    <message>
        <source>Splines that get the width and presets: %1</source>
        <translation>Сплайнов, получающих ширину и пресеты: %1</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Камера</translation>
    </message>
    <message>
        <source>The rider is a camera</source>
        <translation>Ездок — это камера</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Угол обзора</translation>
    </message>
    <message>
        <source>From the top of the frame to its bottom. Once it has a key, changing it sets one at this time.</source>
        <translation>От верха кадра до низа. Если ключ уже есть, изменение ставит ключ в этот момент.</translation>
    </message>
    <message>
        <source>“%1”, %2 to %3 s</source>
        <translation>«%1», от %2 до %3 с</translation>
    </message>
    <message>
        <source>The view at %1 s</source>
        <translation>Вид в %1 с</translation>
    </message>
    <message>
        <source>A point, %1 to %2 s</source>
        <translation>Точка, от %1 до %2 с</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Choose one to edit</source>
        <translation>Выберите цель</translation>
    </message>
    <message>
        <source>Delete this target</source>
        <translation>Удалить эту цель</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>at a target, from one time to another</comment>
        <translation>Смотрит</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Turns for</source>
        <translation>Поворот за</translation>
    </message>
    <message>
        <source>How long it takes to turn towards the target, and away again</source>
        <translation>Сколько длится поворот к цели и обратно</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Окраска</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Приводы</translation>
    </message>
    <message>
        <source>Paint Lift</source>
        <translation>Нанести подъёмник</translation>
    </message>
    <message>
        <source>Paint Launch</source>
        <translation>Нанести разгон</translation>
    </message>
    <message>
        <source>Paint Brake</source>
        <translation>Нанести тормоз</translation>
    </message>
    <message>
        <source>Drag along the curve: add it there   ·   Esc: done</source>
        <translation>Тяните вдоль кривой: добавить там   ·   Esc: готово</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Привод</translation>
    </message>
    <message>
        <source>Delete Drive</source>
        <translation>Удалить привод</translation>
    </message>
    <message>
        <source>The rider heads for this speed, whatever the slope.</source>
        <translation>Ездок стремится к этой скорости при любом уклоне.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source> m/s²</source>
        <translation> м/с²</translation>
    </message>
    <message>
        <source>How quickly it gets there. 9.8 is one g.</source>
        <translation>Как быстро она достигается. 9.8 — это один g.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Трасса</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Трение</translation>
    </message>
    <message>
        <source>A share of the force on the track. Steel coasters have 0.01 to 0.03.</source>
        <translation>Доля силы, давящей на трассу. У стальных горок от 0.01 до 0.03.</translation>
    </message>
    <message>
        <source>Air drag</source>
        <translation>Сопр. воздуха</translation>
    </message>
    <message>
        <source>Slows the rider by this times the square of its speed. A train has about 0.0003.</source>
        <translation>Замедление равно этому числу, умноженному на квадрат скорости. У поезда около 0.0003.</translation>
    </message>
    <message>
        <source>Heartline</source>
        <translation>Линия сердца</translation>
    </message>
    <message>
        <source>The track is built this far under the curve, so it rolls about the rider. About 1.1 m suits a seat.</source>
        <translation>Трасса строится на столько ниже кривой и потому вращается вокруг ездока. Для сиденья подходит около 1.1 м.</translation>
    </message>
    <message>
        <source>Force limits</source>
        <translation>Пределы перегрузок</translation>
    </message>
    <message>
        <source> g</source>
        <translation> g</translation>
    </message>
    <message>
        <source>A force past this is listed in the Problems panel.</source>
        <translation>Перегрузка за этим пределом попадёт на панель «Проблемы».</translation>
    </message>
    <message>
        <source>Seat, most</source>
        <translation>Верт., макс.</translation>
    </message>
    <message>
        <source>Seat, least</source>
        <translation>Верт., мин.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Боковая</translation>
    </message>
    <message>
        <source>Ahead or back</source>
        <translation>Продольная</translation>
    </message>
    <message>
        <source>Choose one, and drag along the curve.</source>
        <translation>Выберите привод и тяните вдоль кривой.</translation>
    </message>
    <message>
        <source>%1, %2 to %3 m</source>
        <translation>%1, %2–%3 м</translation>
    </message>
    <message>
        <source>Write the &amp;whole level</source>
        <translation>Записать &amp;весь уровень</translation>
    </message>
    <message>
        <source>Meshes, terrain, colliders, markers and cameras, as well as the paths.</source>
        <translation>Меши, рельеф, коллайдеры, маркеры и камеры в придачу к путям.</translation>
    </message>
    <message>
        <source>Add &amp;colliders</source>
        <translation>Добавить &amp;коллайдеры</translation>
    </message>
    <message>
        <source>Simple ones, named as the engine wants them. Each part has its own Collider setting in the Build panel.</source>
        <translation>Простые, с именами, которых ждёт движок. У каждой детали своя настройка «Коллайдер».</translation>
    </message>
    <message>
        <source>Add &amp;lightmap UVs</source>
        <translation>&amp;Добавить UV для карт освещения</translation>
    </message>
    <message>
        <source>A second UV set without overlaps, for baked light.</source>
        <translation>Второй набор UV без наложений, для запечённого света.</translation>
    </message>
    <message>
        <source>Cut meshes into c&amp;hunks</source>
        <translation>Разрезать меши на &amp;фрагменты</translation>
    </message>
    <message>
        <source>Each has its own pivot, and an engine draws only those in sight.</source>
        <translation>У каждого своя опорная точка, и движок рисует только видимые.</translation>
    </message>
    <message>
        <source>Chunk length</source>
        <translation>Длина фрагмента</translation>
    </message>
    <message>
        <source>About this far along the spline.</source>
        <translation>Примерно столько вдоль сплайна.</translation>
    </message>
    <message>
        <source>Coarser levels</source>
        <translation>Грубые уровни</translation>
    </message>
    <message>
        <source>Levels of detail, for the engine to show further away.</source>
        <translation>Уровни детализации, которые движок показывает вдали.</translation>
    </message>
    <message>
        <source>Write Frames</source>
        <translation>Записать кадры</translation>
    </message>
    <message>
        <source>Every frame, as PNG pictures</source>
        <translation>Все кадры, как PNG</translation>
    </message>
    <message>
        <source>This frame, as a PNG picture</source>
        <translation>Этот кадр, как PNG</translation>
    </message>
    <message>
        <source>A video, as MP4</source>
        <translation>Видео, как MP4</translation>
    </message>
    <message>
        <source>Write</source>
        <comment>what to write</comment>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Кадров в секунду</translation>
    </message>
    <message>
        <source>Quick draft</source>
        <translation>Быстрый черновик</translation>
    </message>
    <message>
        <source>Much quicker, with jagged edges</source>
        <translation>Намного быстрее, но с зубчатыми краями</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Записать</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Choose where to write</source>
        <translation>Выбрать, куда записать</translation>
    </message>
    <message>
        <source>The frame at %1 s, in daylight.</source>
        <translation>Кадр в %1 с, при дневном свете.</translation>
    </message>
    <message>
        <source>Frames: %1, for %2 s, in daylight.</source>
        <translation>Кадров: %1, на %2 с, при дневном свете.</translation>
    </message>
    <message>
        <source>What is there already will be replaced.</source>
        <translation>То, что там уже есть, будет заменено.</translation>
    </message>
    <message>
        <source>With ffmpeg installed, this can write a video too.</source>
        <translation>Если установить ffmpeg, можно записать и видео.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>За&amp;менить</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Отрисовка кадров</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Записано: %1.</translation>
    </message>
    <message>
        <source>G, ahead</source>
        <translation>G, прод.</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 м/с</translation>
    </message>
    <message>
        <source>Speed and forces</source>
        <translation>Скорость и силы</translation>
    </message>
    <message>
        <source>Plot the speed and the three forces of the spline&apos;s motion, instead of its shape</source>
        <translation>Показать вместо формы скорость и три силы при движении по сплайну</translation>
    </message>
    <message>
        <source>Keep timing and aim</source>
        <translation>Сохранить время и направление</translation>
    </message>
    <message>
        <source>Make each animated camera a smooth curve with few points, which plays as it did.</source>
        <translation>Превратить каждую анимированную камеру в гладкую кривую с немногими точками, которая движется как прежде.</translation>
    </message>
    <message>
        <source>Motion of “%1”</source>
        <translation>Движение «%1»</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Движется</translation>
    </message>
    <message>
        <source>At a speed</source>
        <translation>С заданной скоростью</translation>
    </message>
    <message>
        <source>In a set time</source>
        <translation>За заданное время</translation>
    </message>
    <message>
        <source>By gravity</source>
        <translation>Под силой тяжести</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>How long it takes to get up to speed</source>
        <translation>Сколько длится набор скорости</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translation>Торможение</translation>
    </message>
    <message>
        <source>How long it takes to come to rest</source>
        <translation>Сколько длится остановка</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>Нач. скорость</translation>
    </message>
    <message>
        <source>It needs a second point to move.</source>
        <translation>Для движения нужна вторая точка.</translation>
    </message>
    <message>
        <source>It takes %1 s for %2 m.</source>
        <translation>Проходит %2 м за %1 с.</translation>
    </message>
    <message>
        <source>Height apart</source>
        <translation>Перепад высот</translation>
    </message>
    <message>
        <source>Curves that are further apart in height pass over each other</source>
        <translation>Кривые с большим перепадом высот проходят одна над другой</translation>
    </message>
    <message>
        <source>The motion gives the speed at each place.</source>
        <translation>Скорость в каждом месте задаёт движение.</translation>
    </message>
    <message>
        <source>Set roll to lean into the bends, for the speed there.</source>
        <translation>Задать крен внутрь поворотов по скорости в них.</translation>
    </message>
    <message>
        <source>Force on top</source>
        <translation>Перегрузка вверху</translation>
    </message>
    <message>
        <source>0 is weightless, and less lifts the rider out of the seat</source>
        <translation>0 — невесомость, а при меньшем ездока поднимает с сиденья</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Направление</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>A spline&apos;s motion gives this by itself, if the rider gets to the end</source>
        <translation>Движение сплайна задаёт её само, если ездок доезжает до конца</translation>
    </message>
    <message>
        <source>&amp;Straight…</source>
        <translation>&amp;Прямая…</translation>
    </message>
    <message>
        <source>Carry the active spline on, level and straight.</source>
        <translation>Продолжить активный сплайн ровно и прямо.</translation>
    </message>
    <message>
        <source>Cli&amp;mb…</source>
        <translation>П&amp;одъём…</translation>
    </message>
    <message>
        <source>Join a slope for a lift to the end of the active spline.</source>
        <translation>Присоединить к концу активного сплайна склон для подъёмника.</translation>
    </message>
    <message>
        <source>&amp;Drop…</source>
        <translation>&amp;Спуск…</translation>
    </message>
    <message>
        <source>Join a drop to the end of the active spline.</source>
        <translation>Присоединить спуск к концу активного сплайна.</translation>
    </message>
    <message>
        <source>Banked &amp;Turn…</source>
        <translation>&amp;Вираж…</translation>
    </message>
    <message>
        <source>Join a banked turn with eased entries to the end of the active spline.</source>
        <translation>Присоединить к концу активного сплайна вираж с плавными переходами.</translation>
    </message>
    <message>
        <source>Airtime &amp;Hill…</source>
        <translation>&amp;Горка невесомости…</translation>
    </message>
    <message>
        <source>Join an airtime hill to the end of the active spline.</source>
        <translation>Присоединить горку невесомости к концу активного сплайна.</translation>
    </message>
    <message>
        <source>Teardrop &amp;Loop…</source>
        <translation>&amp;Каплевидная петля…</translation>
    </message>
    <message>
        <source>Join a vertical loop to the end of the active spline.</source>
        <translation>Присоединить вертикальную петлю к концу активного сплайна.</translation>
    </message>
    <message>
        <source>&amp;Corkscrew…</source>
        <translation>&amp;Штопор…</translation>
    </message>
    <message>
        <source>Join a corkscrew to the end of the active spline.</source>
        <translation>Присоединить штопор к концу активного сплайна.</translation>
    </message>
    <message>
        <source>More notes: %1</source>
        <translation>Ещё примечаний: %1</translation>
    </message>
    <message>
        <source>Delete Target</source>
        <translation>Удалить цель</translation>
    </message>
    <message>
        <source>By distance they keep to the spline&apos;s motion. By key, they bunch on short segments.</source>
        <translation>По расстоянию они следуют движению сплайна. По ключу — скучиваются на коротких сегментах.</translation>
    </message>
    <message>
        <source>No way leads from the ride to “%1”. Join them with a junction.</source>
        <translation>От поездки нет пути к «%1». Соедините их узлом.</translation>
    </message>
    <message>
        <source>Click a curve: ride there by the shortest way   ·   Esc: cancel</source>
        <translation>Щелчок по кривой: ехать туда кратчайшим путём   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Move the active spline&apos;s rider, and every other that has a motion.</source>
        <translation>Запустить ездока активного сплайна и всех, у кого есть движение.</translation>
    </message>
    <message>
        <source>Repeat the Ride</source>
        <translation>Повторять поездку</translation>
    </message>
    <message>
        <source>Look through the active spline&apos;s camera, or from its rider.</source>
        <translation>Смотреть через камеру активного сплайна или глазами его ездока.</translation>
    </message>
    <message>
        <source>Look Through It</source>
        <translation>Вид из камеры</translation>
    </message>
    <message>
        <source>Send the Ride to a Place</source>
        <translation>Отправить поездку в место</translation>
    </message>
    <message>
        <source>Click a curve, and the ride goes there through the junctions.</source>
        <translation>Щёлкните кривую, и поездка пройдёт туда через узлы.</translation>
    </message>
    <message>
        <source>Playback</source>
        <translation>Воспроизведение</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Движение</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Seconds on the Curve</source>
        <translation>Секунды на кривой</translation>
    </message>
    <message>
        <source>Show where the rider is at each second.</source>
        <translation>Показывать, где ездок находится в каждую секунду.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Play at</source>
        <translation>Темп показа</translation>
    </message>
    <message>
        <source>Under 1 is slow motion, and a negative rate plays backwards</source>
        <translation>Меньше 1 — замедление, отрицательное значение — обратный ход</translation>
    </message>
    <message>
        <source>A small circuit that coasts</source>
        <translation>Малое кольцо с накатом</translation>
    </message>
    <message>
        <source>Camera shot</source>
        <translation>Пролёт камеры</translation>
    </message>
    <message>
        <source>Half round a sculpture</source>
        <translation>Полкруга у скульптуры</translation>
    </message>
    <message>
        <source>A lift, a loop and a corkscrew</source>
        <translation>Подъём, петля и штопор</translation>
    </message>
    <message>
        <source>Statue</source>
        <translation>Статуя</translation>
    </message>
    <message>
        <source>Coa&amp;ster Track</source>
        <translation>Американские горки</translation>
    </message>
    <message>
        <source>Edit Speed as a Curve</source>
        <translation>Править кривую скорости</translation>
    </message>
    <message>
        <source>Show the speed in the Graph, with keys to drag up and down.</source>
        <translation>Показать скорость на графике, с ключами, которые можно тянуть вверх и вниз.</translation>
    </message>
    <message>
        <source>Keep One Speed</source>
        <translation>Одна скорость</translation>
    </message>
    <message>
        <source>Delete the speed&apos;s curve.</source>
        <translation>Удалить кривую скорости.</translation>
    </message>
    <message>
        <source>Add Point from View</source>
        <translation>Добавить точку из вида</translation>
    </message>
    <message>
        <source>Make a camera&apos;s path pass here, looking this way. The first one starts a shot.</source>
        <translation>Провести путь камеры здесь, с этим направлением взгляда. Первая точка начинает пролёт.</translation>
    </message>
    <message>
        <source>Move Point to View</source>
        <translation>Перенести точку к виду</translation>
    </message>
    <message>
        <source>Put the selected point here, looking this way.</source>
        <translation>Поставить выделенную точку сюда, с этим направлением взгляда.</translation>
    </message>
    <message>
        <source>Camera Target</source>
        <translation>Цель камеры</translation>
    </message>
    <message>
        <source>Click something for the camera to look at, or another rider for it to follow.</source>
        <translation>Щёлкните то, на что должна смотреть камера, или другого ездока, чтобы следить за ним.</translation>
    </message>
    <message>
        <source>Look At…</source>
        <translation>Смотреть на…</translation>
    </message>
    <message>
        <source>Zoom Key</source>
        <translation>Ключ зума</translation>
    </message>
    <message>
        <source>Hold the field of view at this time. Then change it at another time, to zoom.</source>
        <translation>Закрепить угол обзора в этот момент. Измените его в другой момент, чтобы получить зум.</translation>
    </message>
    <message>
        <source>Write Frames…</source>
        <translation>Записать кадры…</translation>
    </message>
    <message>
        <source>Draw a camera&apos;s shot as pictures or a video.</source>
        <translation>Отрисовать пролёт камеры как картинки или видео.</translation>
    </message>
    <message>
        <source>A camera needs a view in perspective. Press 5, and fly to where it should be.</source>
        <translation>Камере нужен вид в перспективе. Нажмите 5 и перелетите туда, где она должна быть.</translation>
    </message>
    <message>
        <source>This is the ride&apos;s own view. Fly to where the next point should be.</source>
        <translation>Это вид самой поездки. Перелетите туда, где должна быть следующая точка.</translation>
    </message>
    <message>
        <source>“%1” starts here. Fly to the next view, and add another point.</source>
        <translation>«%1» начинается здесь. Перелетите к следующему виду и добавьте ещё точку.</translation>
    </message>
    <message>
        <source>Points in “%1”: %2. Press 0 and then Space to watch it.</source>
        <translation>Точек в «%1»: %2. Для просмотра нажмите 0, затем пробел.</translation>
    </message>
    <message>
        <source>Click what the camera should look at.</source>
        <translation>Щёлкните то, на что должна смотреть камера.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Пролёт</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translation>Переместить цель</translation>
    </message>
    <message>
        <source>Ctrl: leave the surface   ·   Esc: cancel</source>
        <translation>Ctrl: оторвать от поверхности   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Ctrl: land on a surface   ·   Esc: cancel</source>
        <translation>Ctrl: поставить на поверхность   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Add Target</source>
        <translation>Добавить цель</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>Следить за «%1»</translation>
    </message>
    <message>
        <source>Click what the camera should look at, or a rider to follow   ·   Esc: cancel</source>
        <translation>Щёлкните, на что смотреть камере или за каким ездоком следить   ·   Esc: отмена</translation>
    </message>
    <message>
        <source>Drag: move the target   ·   Click, then Delete: remove it</source>
        <translation>Тянуть: переместить цель   ·   Щелчок, затем Delete: удалить</translation>
    </message>
    <message>
        <source>this is a Godot project already; choose a new folder</source>
        <translation>здесь уже есть проект Godot; выберите новую папку</translation>
    </message>
    <message>
        <source>Godot 4 Add-on</source>
        <translation>Аддон для Godot 4</translation>
    </message>
    <message>
        <source>With this in your project&apos;s top folder, enable Batten in Project Settings, under Plugins. Each .batten file then imports as a scene.</source>
        <translation>Поместив его в корневую папку проекта, включите Batten в настройках проекта на вкладке «Плагины». Каждый файл .batten будет импортироваться как сцена.</translation>
    </message>
    <message>
        <source>Godot 4 Demo Project</source>
        <translation>Демопроект для Godot 4</translation>
    </message>
    <message>
        <source>Open the folder in Godot, and press Play. Save Stage.batten in Batten to change the road.</source>
        <translation>Откройте папку в Godot и запустите проект. Чтобы изменить дорогу, сохраните Stage.batten в Batten.</translation>
    </message>
    <message>
        <source>Unity Package</source>
        <translation>Пакет для Unity</translation>
    </message>
    <message>
        <source>In your project&apos;s Packages folder, this imports splines, tables and their data.</source>
        <translation>В папке Packages проекта он импортирует сплайны, таблицы и их данные.</translation>
    </message>
    <message>
        <source>Unreal Editor Script</source>
        <translation>Скрипт для редактора Unreal</translation>
    </message>
    <message>
        <source>Export Unreal spline points into the same folder, then choose the script in Unreal&apos;s Tools &gt; Execute Python Script.</source>
        <translation>Экспортируйте точки сплайна Unreal в ту же папку и выберите скрипт в Unreal через Tools &gt; Execute Python Script.</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m. The Problems panel can add a lift.</source>
        <translation>Ездок останавливается на {0:.1f} м. Панель «Проблемы» может добавить подъёмник.</translation>
    </message>
    <message>
        <source>The rider feels {0:.1f} to {1:.1f} g, and leaves at {2:.1f} m/s.</source>
        <translation>Ездок испытывает от {0:.1f} до {1:.1f} g и выходит на {2:.1f} м/с.</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; is closed, so this is a new spline. Split it to give it an end.</source>
        <translation>Сплайн «{0}» замкнут, поэтому создан новый. Разрежьте его, чтобы появился конец.</translation>
    </message>
    <message>
        <source>was {0}, now {1}</source>
        <translation>было {0}, стало {1}</translation>
    </message>
    <message>
        <source>moved by {0}</source>
        <translation>смещение на {0}</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}</source>
        <translation>отличие до {0:.4g}</translation>
    </message>
    <message>
        <source>added</source>
        <translation>добавлено</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>удалено</translation>
    </message>
    <message>
        <source>renamed from {0}</source>
        <translation>прежнее имя — {0}</translation>
    </message>
    <message>
        <source>in another order</source>
        <translation>в другом порядке</translation>
    </message>
    <message>
        <source>moved by up to {0}, at x {1:.1f}, z {2:.1f}</source>
        <translation>смещение до {0}, при x {1:.1f}, z {2:.1f}</translation>
    </message>
    <message>
        <source>its contents differ</source>
        <translation>содержимое отличается</translation>
    </message>
    <message>
        <source>{0:.3f} m</source>
        <translation>{0:.3f} м</translation>
    </message>
    <message>
        <source>the terrains&apos; heights were not compared, since {0}</source>
        <translation>высоты рельефов не сравнивались: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}, at {1:.1f} m</source>
        <translation>смещение до {0}, на {1:.1f} м</translation>
    </message>
    <message>
        <source>its length was {0:.3f} m, now {1:.3f} m</source>
        <translation>длина была {0:.3f} м, стала {1:.3f} м</translation>
    </message>
    <message>
        <source>runs the other way</source>
        <translation>идёт в обратную сторону</translation>
    </message>
    <message>
        <source>its start moved by {0}</source>
        <translation>начало смещено на {0}</translation>
    </message>
    <message>
        <source>the curves are within {0}</source>
        <translation>кривые расходятся не больше чем на {0}</translation>
    </message>
    <message>
        <source>changed at these points: {0}</source>
        <translation>изменено в точках: {0}</translation>
    </message>
    <message>
        <source>moved by up to {0}</source>
        <translation>смещение до {0}</translation>
    </message>
    <message>
        <source>differs by up to {0:.2f}°, at {1:.1f} m</source>
        <translation>отличие до {0:.2f}°, на {1:.1f} м</translation>
    </message>
    <message>
        <source>differs by up to {0:.4g}, at {1:.1f} m</source>
        <translation>отличие до {0:.4g}, на {1:.1f} м</translation>
    </message>
    <message>
        <source>a &quot;duration&quot; cannot go with a &quot;speed&quot; or with &quot;gravity&quot;</source>
        <translation>&quot;duration&quot; нельзя задать вместе со &quot;speed&quot; или &quot;gravity&quot;</translation>
    </message>
    <message>
        <source>spline {0} has friction, drag or drives, which do nothing without &quot;gravity&quot;</source>
        <translation>у сплайна {0} есть трение, сопротивление или приводы, которые не действуют без &quot;gravity&quot;</translation>
    </message>
    <message>
        <source>spline {0} has eases, which do nothing without a &quot;duration&quot;</source>
        <translation>у сплайна {0} заданы разгон и торможение, которые не действуют без &quot;duration&quot;</translation>
    </message>
    <message>
        <source>a target needs either a &quot;position&quot; or a &quot;spline&quot;</source>
        <translation>цели нужно либо &quot;position&quot;, либо &quot;spline&quot;</translation>
    </message>
    <message>
        <source>a camera cannot follow its own spline</source>
        <translation>камера не может следить за собственным сплайном</translation>
    </message>
    <message>
        <source>no spline is named {0}</source>
        <translation>нет сплайна с именем {0}</translation>
    </message>
    <message>
        <source>a number of at least {0}</source>
        <translation>число не меньше {0}</translation>
    </message>
    <message>
        <source>this format holds no junctions; bake a table for them</source>
        <translation>этот формат не хранит узлы; запеките для них таблицу</translation>
    </message>
    <message>
        <source>turns through junctions</source>
        <translation>повороты на узлах</translation>
    </message>
    <message>
        <source>the camera of spline {0} is left out: only a 3D scene of Godot 4 holds one</source>
        <translation>камера сплайна {0} пропущена: она бывает только в 3D-сцене Godot 4</translation>
    </message>
    <message>
        <source>the terrain is over the limit of {0} triangles; export it as a heightmap</source>
        <translation>рельеф превышает предел в {0} треугольников; экспортируйте его как карту высот</translation>
    </message>
    <message>
        <source>a scene with meshes needs Godot 4; for Godot 3, export the meshes as a .glb</source>
        <translation>для сцены с мешами нужен Godot 4; для Godot 3 экспортируйте меши в .glb</translation>
    </message>
    <message>
        <source>the camera {0} moves too abruptly to follow closely, and is up to {1} and {2:.1f}° off</source>
        <translation>камера {0} движется слишком резко для точного повторения, отклонение до {1} и {2:.1f}°</translation>
    </message>
    <message>
        <source>junctions whose splines no longer meet are left out ({0} in all)</source>
        <translation>узлы, сплайны которых больше не сходятся, пропущены (всего {0})</translation>
    </message>
    <message>
        <source>--with-meshes is for a Godot scene (.tscn), so it has no effect here</source>
        <translation>--with-meshes предназначен для сцены Godot (.tscn), поэтому здесь не действует</translation>
    </message>
    <message>
        <source>without --with-meshes a Godot scene holds only paths, so it gets no colliders, chunks, levels or lightmap UVs</source>
        <translation>без --with-meshes сцена Godot содержит только пути, поэтому в ней не будет коллайдеров, фрагментов, уровней детализации и UV для карт освещения</translation>
    </message>
    <message>
        <source>this format holds no meshes, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>этот формат не хранит меши, поэтому в нём не будет коллайдеров, фрагментов, уровней детализации и UV для карт освещения; для них экспортируйте .glb</translation>
    </message>
    <message>
        <source>{0} imports each level as a mesh of its own, and shows them all until you assign them</source>
        <translation>{0} импортирует каждый уровень детализации как отдельный меш и показывает их все, пока вы их не назначите</translation>
    </message>
    <message>
        <source>Godot reads an OBJ as one mesh, so it gets no colliders, chunks, levels or lightmap UVs; export a .glb for those</source>
        <translation>Godot читает OBJ как один меш, поэтому в нём не будет коллайдеров, фрагментов, уровней детализации и UV для карт освещения; для них экспортируйте .glb</translation>
    </message>
    <message>
        <source>an OBJ has one UV set, so it gets no lightmap UVs; export a .glb or an .fbx for them</source>
        <translation>в OBJ один набор UV, поэтому UV для карт освещения не будет; для них экспортируйте .glb или .fbx</translation>
    </message>
    <message>
        <source>an OBJ holds no pivots, so its chunks all have theirs at the origin</source>
        <translation>OBJ не хранит опорные точки, поэтому у всех фрагментов они в начале координат</translation>
    </message>
    <message>
        <source>Unreal takes only convex colliders from a file, so roads and other surfaces have none; set their Collision Complexity to Use Complex Collision As Simple</source>
        <translation>Unreal берёт из файла только выпуклые коллайдеры, поэтому у дорог и других поверхностей их нет; задайте им Collision Complexity: Use Complex Collision As Simple</translation>
    </message>
    <message>
        <source>the model of {0} keeps its own second UV set, because its material uses that</source>
        <translation>модель {0} сохраняет свой второй набор UV, так как его использует её материал</translation>
    </message>
    <message>
        <source>the animation would last over the limit of 1e9 seconds</source>
        <translation>анимация длилась бы дольше предела в 1e9 секунд</translation>
    </message>
    <message>
        <source>the train of spline {0} is left out, since the export is not animated</source>
        <translation>поезд сплайна {0} пропущен, так как экспорт без анимации</translation>
    </message>
    <message>
        <source>the rider of spline {0} stalls at {1:.1f} m, so its animation ends there</source>
        <translation>ездок сплайна {0} останавливается на {1:.1f} м, поэтому анимация кончается там</translation>
    </message>
    <message>
        <source>there would be more chunks than the limit of {0}; make them longer</source>
        <translation>фрагментов было бы больше предела в {0}; сделайте их длиннее</translation>
    </message>
    <message>
        <source>Bridges: {0} ({1:.0f} m in all).</source>
        <translation>Мостов: {0} (всего {1:.0f} м).</translation>
    </message>
    <message>
        <source>Tunnels: {0} ({1:.0f} m in all).</source>
        <translation>Туннелей: {0} (всего {1:.0f} м).</translation>
    </message>
    <message>
        <source>Fills now slope at {0:.0f}°, to keep the gorge open.</source>
        <translation>Откосы насыпей теперь {0:.0f}°, чтобы не засыпать ущелье.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>Too much force</source>
        <translation>Перегрузка</translation>
    </message>
    <message>
        <source>the force would still pass the limit; slow the rider down before it</source>
        <translation>перегрузка всё равно выйдет за предел; замедлите ездока перед этим местом</translation>
    </message>
    <message>
        <source>the rider would then stall</source>
        <translation>тогда ездок остановится</translation>
    </message>
    <message>
        <source>Bank for the speed here</source>
        <translation>Наклонить по скорости здесь</translation>
    </message>
    <message>
        <source>Lower its acceleration to {0:g} m/s²</source>
        <translation>Снизить ускорение до {0:g} м/с²</translation>
    </message>
    <message>
        <source>The sideways force reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Боковая перегрузка здесь достигает {0:.2f} g, а допустимо не более {1} g.</translation>
    </message>
    <message>
        <source>The force along the track reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Продольная перегрузка здесь достигает {0:.2f} g, а допустимо не более {1} g.</translation>
    </message>
    <message>
        <source>The force from the seat reaches {0:.2f} g here, and the most allowed is {1} g.</source>
        <translation>Вертикальная перегрузка здесь достигает {0:.2f} g, а допустимо не более {1} g.</translation>
    </message>
    <message>
        <source>The force from the seat falls to {0:.2f} g here, and the least allowed is {1} g.</source>
        <translation>Вертикальная перегрузка здесь падает до {0:.2f} g, а допустимо не менее {1} g.</translation>
    </message>
    <message>
        <source>The rider hits a sharp corner here, at {0:.1f} m/s.</source>
        <translation>Здесь ездок налетает на острый угол со скоростью {0:.1f} м/с.</translation>
    </message>
    <message>
        <source>The rider runs out of speed here, {0:.1f} m below the top of the climb.</source>
        <translation>Здесь ездок теряет скорость, на {0:.1f} м ниже вершины подъёма.</translation>
    </message>
    <message>
        <source>The rider comes to rest here, {0:.1f} m short of the end.</source>
        <translation>Здесь ездок останавливается, не доехав {0:.1f} м до конца.</translation>
    </message>
    <message>
        <source>Add a lift</source>
        <translation>Добавить подъёмник</translation>
    </message>
    <message>
        <source>{0} must be above 0, but is {1}</source>
        <translation>{0}: нужно значение больше 0, а задано {1}</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, but is {3}</source>
        <translation>{0}: нужно значение от {1:g} до {2:g}, а задано {3}</translation>
    </message>
    <message>
        <source>The rider stalls at {0:.1f} m, so the track is level from there on.</source>
        <translation>Ездок останавливается на {0:.1f} м, поэтому дальше трасса без крена.</translation>
    </message>
    <message>
        <source>{0} must be from {1:g} to {2:g}, and it is {3:g}</source>
        <translation>{0}: допустимо от {1:g} до {2:g}, а задано {3:g}</translation>
    </message>
    <message>
        <source>the shape&apos;s speed</source>
        <translation>скорость фигуры</translation>
    </message>
    <message>
        <source>the shape&apos;s size</source>
        <translation>размер фигуры</translation>
    </message>
    <message>
        <source>the shape&apos;s angle</source>
        <translation>угол фигуры</translation>
    </message>
    <message>
        <source>the force over the crest</source>
        <translation>перегрузка на вершине</translation>
    </message>
    <message>
        <source>The track levels out first.</source>
        <translation>Сначала трасса выравнивается.</translation>
    </message>
    <message>
        <source>The up mode is now Level, which goes round a loop without flipping.</source>
        <translation>Режим верха теперь «Уровень»: он проходит петлю без переворота.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Drag: move every rider in time   ·   Space: play or pause</source>
        <translation>Тянуть: двигать всех ездоков во времени   ·   Пробел: пуск или пауза</translation>
    </message>
    <message>
        <source>Colour the Curve By</source>
        <translation>Окраска кривой</translation>
    </message>
    <message>
        <source>Lift</source>
        <comment>of a coaster</comment>
        <translation>Подъёмник</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Разгон</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Тормоз</translation>
    </message>
    <message>
        <source>Stalls here</source>
        <translation>Остановка</translation>
    </message>
    <message>
        <source>%1 · %2 m/s</source>
        <translation>%1 · %2 м/с</translation>
    </message>
    <message>
        <source>Speed in m/s</source>
        <translation>Скорость, м/с</translation>
    </message>
    <message>
        <source>Carry a model or a train</source>
        <translation>Везти модель или поезд</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Вагонов</translation>
    </message>
    <message>
        <source>Along the curve, from one car to the next</source>
        <translation>Вдоль кривой, от одного вагона до следующего</translation>
    </message>
    <message>
        <source>Aim the Target Again</source>
        <translation>Указать цель заново</translation>
    </message>
    <message>
        <source>Click something else for the selected target.</source>
        <translation>Щёлкните что-нибудь другое для выбранной цели.</translation>
    </message>
    <message>
        <source>Frame shape</source>
        <translation>Формат кадра</translation>
    </message>
    <message>
        <source>That is over the limit of %L1 frames.</source>
        <translation>Это больше предела в %L1 кадров.</translation>
    </message>
    <message>
        <source>Car offset</source>
        <translation>Сдвиг вагонов</translation>
    </message>
    <message>
        <source>this format holds no camera; export a .glb or an .fbx for that</source>
        <translation>этот формат не хранит камеру; для неё экспортируйте .glb или .fbx</translation>
    </message>
    <message>
        <source>Up to %1 m/s, and %2 to %3 g.</source>
        <translation>До %1 м/с, от %2 до %3 g.</translation>
    </message>
    <message>
        <source>&amp;Back to the Start…</source>
        <translation>&amp;Назад к старту…</translation>
    </message>
    <message>
        <source>Close the active spline with banked turns, a slope and brakes.</source>
        <translation>Замкнуть активный сплайн виражами, склоном и тормозами.</translation>
    </message>
    <message>
        <source>no way back to the start was found; try another radius</source>
        <translation>путь назад к старту не найден; попробуйте другой радиус</translation>
    </message>
    <message>
        <source>A lift takes the rider up.</source>
        <translation>Ездока поднимает подъёмник.</translation>
    </message>
    <message>
        <source>Brakes slow the rider before the start.</source>
        <translation>Перед стартом ездока замедляют тормоза.</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>Ездок</translation>
    </message>
    <message>
        <source>Rewind the Ride</source>
        <translation>Поездку в начало</translation>
    </message>
    <message>
        <source>A shot with a zoom</source>
        <translation>Пролёт с зумом</translation>
    </message>
    <message>
        <source>It stalls after %1 of %2 m.</source>
        <translation>Останавливается, пройдя %1 из %2 м.</translation>
    </message>
    <message>
        <source>%1, %2 m</source>
        <translation>%1, %2 м</translation>
    </message>
    <message>
        <source>Rally stage</source>
        <translation>Этап ралли</translation>
    </message>
    <message>
        <source>Hairpins, ready to drive</source>
        <translation>Серпантин для заезда</translation>
    </message>
    <message>
        <source>the frames from {0} on are older, and no part of this shot</source>
        <translation>кадры начиная с {0} остались от прежней записи и к этой съёмке не относятся</translation>
    </message>
    <message>
        <source>ffmpeg failed: {0}</source>
        <translation>сбой ffmpeg: {0}</translation>
    </message>
    <message>
        <source>no visible spline has a point, so there is nothing in the picture</source>
        <translation>ни у одного видимого сплайна нет точек, поэтому изображение пусто</translation>
    </message>
    <message>
        <source>a height, or &quot;surface&quot;</source>
        <translation>высота или &quot;surface&quot;</translation>
    </message>
    <message>
        <source>Broadleaves</source>
        <translation>Лиственные деревья</translation>
    </message>
    <message>
        <source>Firs</source>
        <translation>Ели</translation>
    </message>
    <message>
        <source>Outer firs</source>
        <translation>Внешние ели</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Деревья</translation>
    </message>
    <message>
        <source>The camera spins round here, as it passes over, under or through its target. Move either one aside.</source>
        <translation>Здесь камера резко разворачивается: она проходит над целью, под ней или сквозь неё. Сдвиньте камеру или цель в сторону.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Дороги</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Дорожки</translation>
    </message>
    <message>
        <source>Railways</source>
        <translation>Железные дороги</translation>
    </message>
    <message>
        <source>Place on Earth</source>
        <translation>Место на Земле</translation>
    </message>
    <message>
        <source>Imported maps line up with the origin&apos;s place, and GeoJSON and GPX are written from it. East is +X and north is -Z. Changing it moves nothing in the view.</source>
        <translation>Импортируемые карты совмещаются по месту начала координат, от него же записываются GeoJSON и GPX. Восток — +X, север — -Z. Его изменение ничего не сдвигает в виде.</translation>
    </message>
    <message>
        <source>The origin has a place</source>
        <translation>У начала есть место</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Широта</translation>
    </message>
    <message>
        <source>South is negative.</source>
        <translation>Южная отрицательна.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Долгота</translation>
    </message>
    <message>
        <source>West is negative.</source>
        <translation>Западная отрицательна.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Источники</translation>
    </message>
    <message>
        <source>What the makers of imported data ask to have shown with it, one on each line.</source>
        <translation>Что авторы импортированных данных просят указывать вместе с ними, по одному в строке.</translation>
    </message>
    <message>
        <source>It is lined up with the map.</source>
        <translation>Он совмещён с картой.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, было %2</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>The classes of way to take, and how many the file has of each.</source>
        <translation>Какие классы линий взять и сколько их в файле.</translation>
    </message>
    <message>
        <source>Line up with the document</source>
        <translation>Совместить с документом</translation>
    </message>
    <message>
        <source>It goes where it is on Earth. Otherwise its middle goes to the origin.</source>
        <translation>Карта встанет на своё место на Земле. Иначе её середина попадёт в начало координат.</translation>
    </message>
    <message>
        <source>Keep times and speeds</source>
        <translation>Сохранить время и скорость</translation>
    </message>
    <message>
        <source>As channels. A ride then goes at the recorded speed.</source>
        <translation>Как каналы. Тогда поездка идёт с записанной скоростью.</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Make a fair curve of few points, without jitter or stops. Laps become one loop.</source>
        <translation>Построить плавную кривую из немногих точек, без дрожания и остановок. Круги станут одной петлёй.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>В пределах</translation>
    </message>
    <message>
        <source>More gives a smoother curve, which cuts corners more.</source>
        <translation>Чем больше, тем кривая глаже и тем сильнее срезает углы.</translation>
    </message>
    <message>
        <source>Place on Earth…</source>
        <translation>Место на Земле…</translation>
    </message>
    <message>
        <source>The latitude and longitude of the origin, and the credits of imported maps.</source>
        <translation>Широта и долгота начала координат и источники импортированных карт.</translation>
    </message>
    <message>
        <source>To clean it up, or choose what is read: File &gt; Import Settings (%1)</source>
        <translation>Очистить или выбрать, что читать: Файл &gt; Параметры импорта (%1)</translation>
    </message>
    <message>
        <source>Lay on the Ground</source>
        <translation>Уложить на землю</translation>
    </message>
    <message>
        <source>Bring the selected streets to the land together, with their junctions and flyovers.</source>
        <translation>Уложить выбранные улицы на рельеф вместе с перекрёстками и путепроводами.</translation>
    </message>
    <message>
        <source>Turn the wheel to look closer.</source>
        <translation>Крутите колесо, чтобы приблизить.</translation>
    </message>
    <message>
        <source>Undo memory</source>
        <translation>Память для отмены</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> МБ</translation>
    </message>
    <message>
        <source>For each document. When its steps take more, the oldest are dropped.</source>
        <translation>Для каждого документа. Если шагам нужно больше, самые старые удаляются.</translation>
    </message>
    <message>
        <source>Undo has used its %1 MB, so its oldest steps were dropped. Edit &gt; Preferences can give it more.</source>
        <translation>Память для отмены (%1 МБ) исчерпана, поэтому самые старые шаги удалены. Увеличить её можно в меню Правка &gt; Настройки.</translation>
    </message>
    <message>
        <source>To bring the streets to the land, select them all and choose Curve ▸ Lay on the Ground.</source>
        <translation>Чтобы уложить улицы на рельеф, выберите их все, затем Кривая ▸ Уложить на землю.</translation>
    </message>
    <message>
        <source>More splines with notes: {0}.</source>
        <translation>Ещё сплайнов с примечаниями: {0}.</translation>
    </message>
    <message>
        <source>latitude and longitude must be decimal degrees, such as 50.4372 and -5.9714</source>
        <translation>широта и долгота должны быть в десятичных градусах, например 50.4372 и -5.9714</translation>
    </message>
    <message>
        <source>the columns hold latitude and longitude, but metres are needed here</source>
        <translation>в столбцах широта и долгота, а здесь нужны метры</translation>
    </message>
    <message>
        <source>these columns are left out: {0}</source>
        <translation>эти столбцы пропущены: {0}</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--channels</comment>
        <translation>используйте {0}</translation>
    </message>
    <message>
        <source>A curve needs two different positions</source>
        <translation>Для кривой нужны две разные позиции</translation>
    </message>
    <message>
        <source>degrees from {0} to {1}</source>
        <translation>градусы от {0} до {1}</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>дюймы</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>футы</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>миллиметры</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>сантиметры</translation>
    </message>
    <message>
        <source>kilometres</source>
        <translation>километры</translation>
    </message>
    <message>
        <source>US survey feet</source>
        <translation>геодезические футы США</translation>
    </message>
    <message>
        <source>entities in paper space</source>
        <translation>объекты в пространстве листа</translation>
    </message>
    <message>
        <source>invisible entities</source>
        <translation>невидимые объекты</translation>
    </message>
    <message>
        <source>meshes</source>
        <translation>меши</translation>
    </message>
    <message>
        <source>{0} entities</source>
        <translation>объекты {0}</translation>
    </message>
    <message>
        <source>curves without length</source>
        <translation>кривые нулевой длины</translation>
    </message>
    <message>
        <source>blocks are inserted more often than the limit of {0}</source>
        <translation>число вставок блоков превышает предел {0}</translation>
    </message>
    <message>
        <source>the block {0} is inserted into itself</source>
        <translation>блок {0} вставлен сам в себя</translation>
    </message>
    <message>
        <source>blocks are nested deeper than the limit of {0}</source>
        <translation>вложенность блоков превышает предел {0}</translation>
    </message>
    <message>
        <source>the block {0} is not in this file, so it is left out</source>
        <translation>блока {0} нет в этом файле, поэтому он пропущен</translation>
    </message>
    <message>
        <source>blocks that are never inserted</source>
        <translation>блоки, которые нигде не вставлены</translation>
    </message>
    <message>
        <source>curves on layers that are frozen or off are hidden and not enabled: {0}</source>
        <translation>кривые на замороженных или выключенных слоях скрыты и не включены: {0}</translation>
    </message>
    <message>
        <source>Batten reads the lines, arcs, circles, ellipses, polylines and splines of model space. Explode anything else, such as an alignment, in the CAD program</source>
        <translation>Batten читает отрезки, дуги, окружности, эллипсы, полилинии и сплайны пространства модели. Всё остальное, например трассу, расчлените в САПР</translation>
    </message>
    <message>
        <source>the file stops before the end of the drawing, so it may have been cut short</source>
        <translation>файл кончается раньше чертежа; возможно, он обрезан</translation>
    </message>
    <message>
        <source>{0} stands where a DXF group code should</source>
        <translation>на месте группового кода DXF стоит {0}</translation>
    </message>
    <message>
        <source>for millimetres, use --import-scale=0.001</source>
        <translation>для миллиметров укажите --import-scale=0.001</translation>
    </message>
    <message>
        <source>choose the drawing&apos;s units in the import settings</source>
        <translation>выберите единицы чертежа в настройках импорта</translation>
    </message>
    <message>
        <source>byte {0}: {1}</source>
        <translation>байт {0}: {1}</translation>
    </message>
    <message>
        <source>the {0} lacks its group code {1}</source>
        <translation>у объекта {0} нет группового кода {1}</translation>
    </message>
    <message>
        <source>a polyline has fewer vertices than it says, so some may be lost</source>
        <translation>у полилинии меньше вершин, чем указано; возможно, часть потеряна</translation>
    </message>
    <message>
        <source>a spline has the wrong number of knots, so even ones are used</source>
        <translation>у сплайна неверное число узлов, поэтому взяты равномерные</translation>
    </message>
    <message>
        <source>a spline says that it is closed, but its ends do not meet, so it stays open</source>
        <translation>сплайн помечен как замкнутый, но его концы не сходятся, поэтому он остаётся открытым</translation>
    </message>
    <message>
        <source>such a file holds one curve, so spline {0} is in {1}</source>
        <translation>такой файл хранит одну кривую, поэтому сплайн {0} записан в {1}</translation>
    </message>
    <message>
        <source>another program has it open; close it there and try again</source>
        <translation>он открыт в другой программе; закройте его там и повторите попытку</translation>
    </message>
    <message>
        <source>cannot write the file: Windows does not allow this name</source>
        <translation>не удаётся записать файл: Windows не допускает такое имя</translation>
    </message>
    <message>
        <source>Lines and markers in latitude and longitude, for a map.</source>
        <translation>Линии и маркеры в широте и долготе, для карты.</translation>
    </message>
    <message>
        <source>GeoJSON</source>
        <translation>GeoJSON</translation>
    </message>
    <message>
        <source>GPX track</source>
        <translation>Трек GPX</translation>
    </message>
    <message>
        <source>KML map</source>
        <translation>Карта KML</translation>
    </message>
    <message>
        <source>OpenStreetMap XML</source>
        <translation>OpenStreetMap XML</translation>
    </message>
    <message>
        <source>USD text</source>
        <translation>Текстовый USD</translation>
    </message>
    <message>
        <source>Meshes, copies, cameras, and curves with bank and width.</source>
        <translation>Меши, копии, камеры и кривые с виражами и шириной.</translation>
    </message>
    <message>
        <source>DXF drawing</source>
        <translation>Чертёж DXF</translation>
    </message>
    <message>
        <source>The exact curves, with z up and a layer for each.</source>
        <translation>Точные кривые, ось z вверх, по слою на каждую.</translation>
    </message>
    <message>
        <source>NoLimits 2 track spline</source>
        <translation>Сплайн трассы NoLimits 2</translation>
    </message>
    <message>
        <source>Evenly spaced points with their bank, in a file for each spline.</source>
        <translation>Равномерно расставленные точки с виражами, по файлу на сплайн.</translation>
    </message>
    <message>
        <source>Batten does not know the coordinate system {0}; save the file in WGS 84 (EPSG:4326)</source>
        <translation>Batten не знает систему координат {0}; сохраните файл в WGS 84 (EPSG:4326)</translation>
    </message>
    <message>
        <source>Save a LineString or a Polygon in it</source>
        <translation>Сохраните в нём LineString или Polygon</translation>
    </message>
    <message>
        <source>{0}. GeoJSON gives longitude and then latitude, in degrees</source>
        <translation>{0}. В GeoJSON сначала идёт долгота, затем широта, в градусах</translation>
    </message>
    <message>
        <source>each position needs a longitude and a latitude, as numbers</source>
        <translation>каждой позиции нужны долгота и широта в виде чисел</translation>
    </message>
    <message>
        <source>features without a shape</source>
        <translation>объекты без формы</translation>
    </message>
    <message>
        <source>a type of GeoJSON, such as &quot;LineString&quot;</source>
        <translation>тип GeoJSON, например &quot;LineString&quot;</translation>
    </message>
    <message>
        <source>Save a track or a route in it</source>
        <translation>Сохраните в нём трек или маршрут</translation>
    </message>
    <message>
        <source>a point has no {0}</source>
        <translation>у точки нет {0}</translation>
    </message>
    <message>
        <source>the positions jitter, as a GPS trace&apos;s do</source>
        <translation>позиции дрожат, как в записи GPS</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--clean=auto</comment>
        <translation>используйте {0}</translation>
    </message>
    <message>
        <source>choose Clean up in the import settings for a fair curve</source>
        <translation>для плавной кривой выберите «Очистить» в параметрах импорта</translation>
    </message>
    <message>
        <source>a curve&apos;s degree must be from 1 to {0}</source>
        <translation>степень кривой должна быть от 1 до {0}</translation>
    </message>
    <message>
        <source>the curve has {0} knots where {1} are needed</source>
        <translation>у кривой узлов: {0}, а нужно {1}</translation>
    </message>
    <message>
        <source>the curve&apos;s knots must not decrease</source>
        <translation>узлы кривой не должны убывать</translation>
    </message>
    <message>
        <source>the curve&apos;s weights must be above 0</source>
        <translation>веса кривой должны быть больше 0</translation>
    </message>
    <message>
        <source>the curve&apos;s range, {0} to {1}, lies outside its knots</source>
        <translation>диапазон кривой, от {0} до {1}, выходит за её узлы</translation>
    </message>
    <message>
        <source>Save the drawing as DXF from the CAD program</source>
        <translation>Сохраните чертёж в формате DXF из САПР</translation>
    </message>
    <message>
        <source>Export the track spline from NoLimits 2 as CSV</source>
        <translation>Экспортируйте сплайн трассы из NoLimits 2 в CSV</translation>
    </message>
    <message>
        <source>Unzip it and open the .kml inside, or save it from Google Earth as KML</source>
        <translation>Распакуйте его и откройте .kml внутри или сохраните из Google Earth как KML</translation>
    </message>
    <message>
        <source>Save it from a mapping program as GeoJSON</source>
        <translation>Сохраните его из картографической программы как GeoJSON</translation>
    </message>
    <message>
        <source>Cut out the area that you need and save it as .osm, with osmium or JOSM</source>
        <translation>Вырежьте нужную область в osmium или JOSM и сохраните её как .osm</translation>
    </message>
    <message>
        <source>Unpack it first</source>
        <translation>Сначала распакуйте файл</translation>
    </message>
    <message>
        <source>Convert the recording to GPX</source>
        <translation>Преобразуйте запись в GPX</translation>
    </message>
    <message>
        <source>points that do not say which way is up keep the roll before them ({0})</source>
        <translation>точки, у которых не указан верх, сохраняют крен предыдущей ({0})</translation>
    </message>
    <message>
        <source>only the positions and the bank of the points are read</source>
        <translation>читаются только положения и крен точек</translation>
    </message>
    <message>
        <source>Save a path or a polygon in it</source>
        <translation>Сохраните в нём путь или многоугольник</translation>
    </message>
    <message>
        <source>{0} is not a longitude, a latitude and an optional altitude</source>
        <translation>{0} — это не долгота, широта и необязательная высота</translation>
    </message>
    <message>
        <source>some altitudes count from the ground, and are taken as heights above zero</source>
        <translation>некоторые высоты отсчитаны от земли и приняты как высоты над нулём</translation>
    </message>
    <message>
        <source>links to other files</source>
        <translation>ссылки на другие файлы</translation>
    </message>
    <message>
        <source>the curves reach {0} km from the origin&apos;s place on Earth, so lengths there are up to {1:.2f}% too long</source>
        <translation>кривые уходят на {0} км от места начала координат, поэтому длины там завышены до {1:.2f}%</translation>
    </message>
    <message>
        <source>its own place on Earth is over {0} km away, so the curves keep their positions instead of lining up</source>
        <translation>его место на Земле дальше {0} км, поэтому кривые сохраняют позиции и не совмещаются</translation>
    </message>
    <message>
        <source>a terrain cannot turn to the new origin&apos;s north; add it again to line it up</source>
        <translation>рельеф нельзя повернуть к северу нового начала; чтобы совместить, добавьте его заново</translation>
    </message>
    <message>
        <source>the curves are scaled, turned or moved, so they no longer have a place on Earth</source>
        <translation>кривые масштабированы, повёрнуты или сдвинуты, поэтому у них больше нет места на Земле</translation>
    </message>
    <message>
        <source>its times are left out</source>
        <translation>его отметки времени пропущены</translation>
    </message>
    <message>
        <source>use --channels={0} to keep them</source>
        <translation>чтобы сохранить их, используйте --channels={0}</translation>
    </message>
    <message>
        <source>the elevation {0} is beyond the limit of 1e9</source>
        <translation>высота {0} выходит за предел 1e9</translation>
    </message>
    <message>
        <source>values that are no number or time</source>
        <translation>значения, не являющиеся числом или временем</translation>
    </message>
    <message>
        <source>empty lines</source>
        <translation>пустые линии</translation>
    </message>
    <message>
        <source>lines of one position</source>
        <translation>линии из одной позиции</translation>
    </message>
    <message>
        <source>positions of 0°, 0°, logged without a fix</source>
        <translation>позиции 0°, 0°, записанные без сигнала</translation>
    </message>
    <message>
        <source>a line has no {0} to read as a channel</source>
        <translation>у линии нет {0} для чтения как канала</translation>
    </message>
    <message>
        <source>waypoints</source>
        <translation>путевые точки</translation>
    </message>
    <message>
        <source>waypoints over {0} m from a curve</source>
        <translation>путевые точки дальше {0} м от кривой</translation>
    </message>
    <message>
        <source>positions without an elevation take one from their neighbours ({0})</source>
        <translation>позиции без высоты получают её от соседних ({0})</translation>
    </message>
    <message>
        <source>{0} needs a place on Earth, and this document has none</source>
        <translation>для {0} нужно место на Земле, а у этого документа его нет</translation>
    </message>
    <message>
        <source>give its origin one with --geo-origin=LAT,LON</source>
        <translation>задайте его началу координат через --geo-origin=LAT,LON</translation>
    </message>
    <message>
        <source>give it one with Edit ▸ Place on Earth</source>
        <translation>задайте его через Правка ▸ Место на Земле</translation>
    </message>
    <message>
        <source>spline {0} reaches beyond the far side of the Earth</source>
        <translation>сплайн {0} уходит дальше обратной стороны Земли</translation>
    </message>
    <message>
        <source>this format holds no channels but a rising time; bake a table for them</source>
        <translation>этот формат не хранит каналы, кроме возрастающего времени; запеките для них таблицу</translation>
    </message>
    <message>
        <source>a latitude must be from -90 to 90 degrees, not {0}</source>
        <translation>широта должна быть от -90 до 90 градусов, а не {0}</translation>
    </message>
    <message>
        <source>a longitude must be from -180 to 180 degrees, not {0}</source>
        <translation>долгота должна быть от -180 до 180 градусов, а не {0}</translation>
    </message>
    <message>
        <source>this is not {0}: its outermost element is {1}</source>
        <translation>это не {0}: внешний элемент — {1}</translation>
    </message>
    <message>
        <source>the file holds the heartline of spline {0}, and its rails lie {1} m under that, so give the track the same heartline in NoLimits 2</source>
        <translation>в файле записана линия сердца сплайна {0}, а рельсы лежат на {1} м ниже, поэтому задайте трассе в NoLimits 2 ту же линию сердца</translation>
    </message>
    <message>
        <source>this is a list of changes to a map, and not the map itself</source>
        <translation>это список изменений карты, а не сама карта</translation>
    </message>
    <message>
        <source>this is not OpenStreetMap XML, since it starts with {0} and not &quot;osm&quot;</source>
        <translation>это не OpenStreetMap XML: файл начинается с {0}, а не с &quot;osm&quot;</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a whole number, and is {1}</source>
        <translation>&quot;{0}&quot; должно быть целым числом, а указано {1}</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; should be a number of degrees, and is {1}</source>
        <translation>&quot;{0}&quot; должно быть числом градусов, а указано {1}</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>области</translation>
    </message>
    <message>
        <source>ways that are no highway or railway</source>
        <translation>линии, не являющиеся дорогами или путями</translation>
    </message>
    <message>
        <source>ways of the class {0}</source>
        <translation>линии класса {0}</translation>
    </message>
    <message>
        <source>ways without nodes</source>
        <translation>линии без узлов</translation>
    </message>
    <message>
        <source>ways stop where the file lacks their nodes ({0} in all)</source>
        <translation>линии обрываются там, где в файле нет их узлов (всего: {0})</translation>
    </message>
    <message>
        <source>ways whose width makes no sense get the usual one ({0} in all)</source>
        <translation>линиям с неправдоподобной шириной задана обычная (всего: {0})</translation>
    </message>
    <message>
        <source>ways without length</source>
        <translation>линии нулевой длины</translation>
    </message>
    <message>
        <source>the map may be incomplete, since the server that sent it says {0}</source>
        <translation>карта может быть неполной: сервер сообщает {0}</translation>
    </message>
    <message>
        <source>relations</source>
        <translation>отношения</translation>
    </message>
    <message>
        <source>Export highways or railways with their nodes; in Overpass, end the query with &quot;out geom;&quot;</source>
        <translation>Экспортируйте дороги или пути вместе с узлами; в Overpass завершите запрос словами &quot;out geom;&quot;</translation>
    </message>
    <message>
        <source>Choose other classes</source>
        <translation>Выберите другие классы</translation>
    </message>
    <message>
        <source>Lane line</source>
        <translation>Линия полосы</translation>
    </message>
    <message>
        <source>Low kerbs</source>
        <translation>Низкие бордюры</translation>
    </message>
    <message>
        <source>Cycleway</source>
        <translation>Велодорожка</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Пешеходная дорожка</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Полосы</translation>
    </message>
    <message>
        <source>Tramway</source>
        <translation>Трамвайный путь</translation>
    </message>
    <message>
        <source>node {0} has {1} arms, over the limit of {2}</source>
        <translation>у узла {0} ветвей: {1}, это больше предела {2}</translation>
    </message>
    <message>
        <source>there is no class {0}; choose from {1}</source>
        <translation>класса {0} нет; выберите из: {1}</translation>
    </message>
    <message>
        <source>there is no .prj file beside this grid, so it is taken to be in zone {0} of UTM</source>
        <translation>рядом с этой сеткой нет файла .prj, поэтому принята зона UTM {0}</translation>
    </message>
    <message>
        <source>this grid&apos;s datum is not WGS 84, so it may lie a hundred metres out or more</source>
        <translation>датум этой сетки — не WGS 84, поэтому она может быть смещена на сто метров и более</translation>
    </message>
    <message>
        <source>the terrain is lined up with a map, but neither this file nor a .prj beside it says where on Earth it is</source>
        <translation>рельеф совмещён с картой, но ни этот файл, ни .prj рядом не говорят, где он на Земле</translation>
    </message>
    <message>
        <source>this grid is not lined up with the document&apos;s place on Earth; for that it must be nearby, in degrees or in UTM, and added after the map</source>
        <translation>эта сетка не совмещена с местом документа на Земле; для этого она должна быть рядом, в градусах или UTM, и добавлена после карты</translation>
    </message>
    <message>
        <source>curves with too few points</source>
        <translation>кривые, в которых слишком мало точек</translation>
    </message>
    <message>
        <source>it has no points</source>
        <translation>в нём нет точек</translation>
    </message>
    <message>
        <source>its curveVertexCounts add up to {0}, but it has {1} points</source>
        <translation>сумма его curveVertexCounts равна {0}, а точек в нём {1}</translation>
    </message>
    <message>
        <source>points that make no whole segment are left out</source>
        <translation>точки, не образующие целого сегмента, пропущены</translation>
    </message>
    <message>
        <source>USD has no curves of the kind {0}</source>
        <translation>в USD нет кривых вида {0}</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves</source>
        <comment>tangents</comment>
        <translation>его {0} не соответствуют его кривым</translation>
    </message>
    <message>
        <source>its order is {0}, and not from 2 to {1}</source>
        <translation>его порядок равен {0}, а должен быть от 2 до {1}</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <comment>pointWeights</comment>
        <translation>его {0} не соответствуют его кривым и пропущены</translation>
    </message>
    <message>
        <source>its knots do not fit its curves, so even ones are used</source>
        <translation>его узлы не соответствуют его кривым, поэтому взяты равномерные</translation>
    </message>
    <message>
        <source>its {0} do not fit its curves, and are left out</source>
        <translation>его {0} не соответствуют его кривым и пропущены</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}, поэтому он пропущен</translation>
    </message>
    <message>
        <source>two prims in one place are named {0}</source>
        <translation>два примитива в одном месте названы {0}</translation>
    </message>
    <message>
        <source>line {0}, {1}</source>
        <translation>строка {0}, {1}</translation>
    </message>
    <message>
        <source>this is not USD text, whose first line is &quot;#usda 1.0&quot;</source>
        <translation>это не текстовый USD: его первая строка должна быть &quot;#usda 1.0&quot;</translation>
    </message>
    <message>
        <source>with its references, the stage is larger than the limit of {0} prims</source>
        <translation>вместе со ссылками сцена превышает предел числа примитивов {0}</translation>
    </message>
    <message>
        <source>USD cannot tint the image of material {0} with vertex colours, so they are only in displayColor</source>
        <translation>USD не может окрасить изображение материала {0} цветами вершин, поэтому они есть только в displayColor</translation>
    </message>
    <message>
        <source>metersPerUnit must be above zero, and within the limit of 1e9</source>
        <translation>metersPerUnit должно быть больше нуля и не выше предела 1e9</translation>
    </message>
    <message>
        <source>classes and overrides of prims in other files</source>
        <translation>классы и переопределения примитивов из других файлов</translation>
    </message>
    <message>
        <source>the file states no unit, which in USD means centimetres</source>
        <translation>в файле не указана единица, а в USD это означает сантиметры</translation>
    </message>
    <message>
        <source>use {0}</source>
        <comment>--import-scale=1</comment>
        <translation>используйте {0}</translation>
    </message>
    <message>
        <source>Export curves as BasisCurves or NurbsCurves, and a camera&apos;s path as glTF or FBX</source>
        <translation>Экспортируйте кривые как BasisCurves или NurbsCurves, а путь камеры как glTF или FBX</translation>
    </message>
    <message>
        <source>things are nested deeper than the limit of {0}</source>
        <translation>вложенность глубже предела {0}</translation>
    </message>
    <message>
        <source>inactive prims</source>
        <translation>неактивные примитивы</translation>
    </message>
    <message>
        <source>{0} prims</source>
        <translation>примитивы {0}</translation>
    </message>
    <message>
        <source>Export it again as .usda, or convert it with OpenUSD: usdcat --flatten FILE -o NEW.usda</source>
        <translation>Экспортируйте его заново как .usda или преобразуйте с помощью OpenUSD: usdcat --flatten FILE -o NEW.usda</translation>
    </message>
    <message>
        <source>this is binary USD, and Batten reads only the text form. {0}</source>
        <translation>это двоичный USD, а Batten читает только текстовый. {0}</translation>
    </message>
    <message>
        <source>together the files are over the limit of {0} MiB</source>
        <translation>вместе файлы превышают предел {0} МиБ</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>relocates</comment>
        <translation>{0} не учитываются; сначала сведите сцену командой usdcat --flatten</translation>
    </message>
    <message>
        <source>there is no such file on this computer</source>
        <translation>на этом компьютере нет такого файла</translation>
    </message>
    <message>
        <source>the file {0} is left out: {1}</source>
        <translation>файл {0} пропущен: {1}</translation>
    </message>
    <message>
        <source>{0} are not followed; flatten the stage first, with usdcat --flatten</source>
        <comment>clips</comment>
        <translation>{0} не учитываются; сначала сведите сцену командой usdcat --flatten</translation>
    </message>
    <message>
        <source>variants that are not chosen</source>
        <translation>невыбранные варианты</translation>
    </message>
    <message>
        <source>the file {0} names no default prim, so it is left out</source>
        <translation>в файле {0} не указан примитив по умолчанию, поэтому он пропущен</translation>
    </message>
    <message>
        <source>it refers to {0}, which is not there</source>
        <translation>он ссылается на {0}, которого нет</translation>
    </message>
    <message>
        <source>the widths need more channel keys than the limit of {0}, so some curves keep the width that they start with</source>
        <translation>для ширины нужно больше ключей каналов, чем предел {0}, поэтому у части кривых остаётся начальная ширина</translation>
    </message>
    <message>
        <source>{0} is never closed</source>
        <translation>{0} нигде не закрывается</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>{0} is missing, so the file may have been cut short</source>
        <translation>отсутствует {0}, так что файл, возможно, обрезан</translation>
    </message>
    <message>
        <source>this value should have {0} numbers, but has {1}</source>
        <translation>чисел в этом значении должно быть {0}, а их {1}</translation>
    </message>
    <message>
        <source>the unknown transform {0} is ignored</source>
        <translation>неизвестное преобразование {0} не учитывается</translation>
    </message>
    <message>
        <source>the stage is animated, and its curves are taken as they are at the start</source>
        <translation>сцена анимирована, и её кривые взяты такими, какие они в начале</translation>
    </message>
    <message>
        <source>USD gets no channels but the widths; export a .glb for the others</source>
        <translation>в USD не попадают каналы, кроме ширины; для остальных экспортируйте .glb</translation>
    </message>
    <message>
        <source>Unity may mirror a USD file along Z and not X; if it does not meet the curves and tables written for Unity, turn it by 180° about Y</source>
        <translation>Unity может отразить файл USD по Z, а не по X; если он не совпадает с кривыми и таблицами, записанными для Unity, поверните его на 180° вокруг Y</translation>
    </message>
    <message>
        <source>splines without elevations were laid on the terrain ({0})</source>
        <translation>сплайны без высот уложены на рельеф ({0})</translation>
    </message>
    <message>
        <source>It is too small to clean within {0:.3g} m.</source>
        <translation>Он слишком мал для очистки в пределах {0:.3g} м.</translation>
    </message>
    <message>
        <source>It ends where it starts, so it is now a loop.</source>
        <translation>Он кончается там, где начинается, поэтому стал петлёй.</translation>
    </message>
    <message>
        <source>Its {0} laps are averaged into one loop.</source>
        <translation>Его круги ({0}) усреднены в одну петлю.</translation>
    </message>
    <message>
        <source>{0} m of it are off the circuit, and are left out.</source>
        <translation>{0} м лежат вне трассы и пропущены.</translation>
    </message>
    <message>
        <source>Gaps that new segments cross: {0}. The widest is {1:.4g} m.</source>
        <translation>Зазоры, перекрытые новыми сегментами: {0}. Самый широкий — {1:.4g} м.</translation>
    </message>
    <message>
        <source>there is no OpenGL context: no graphics driver was found that works without a window</source>
        <translation>нет контекста OpenGL: не найден графический драйвер, работающий без окна</translation>
    </message>
    <message>
        <source>No page has this</source>
        <translation>Таких страниц нет</translation>
    </message>
    <message>
        <source>no file matches this pattern</source>
        <translation>нет файлов, подходящих под этот шаблон</translation>
    </message>
</context>
</TS>
