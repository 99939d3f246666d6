; Installs for the current user, so it needs no administrator. scripts/package-windows defines VERSION, ICON and OUTPUT,
; FOLDER with what to install, and REMOVALS with a command to remove each thing in it.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor lzma
Name "Batten"
BrandingText "Batten ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Batten"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Batten"
!define EDITOR "$INSTDIR\batten-editor.exe"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-grey.bmp"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese

LangString StillRunning ${LANG_ENGLISH} "Batten is still running. Close it, and try again."
LangString StillRunning ${LANG_GERMAN} "Batten läuft noch. Schließen Sie es und versuchen Sie es erneut."
LangString StillRunning ${LANG_JAPANESE} "Batten はまだ実行中です。終了してから、もう一度お試しください。"
LangString StillRunning ${LANG_RUSSIAN} "Batten ещё работает. Закройте его и повторите попытку."
LangString StillRunning ${LANG_SIMPCHINESE} "Batten 仍在运行。请将其关闭后重试。"

; Every program of ours holds this library, and Windows lets nobody write to one that is in use.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRunning) /SD IDCANCEL IDRETRY +2
        Abort $(StillRunning)
    ${Loop}
!macroend

!macro RegisterDocuments root classes
    WriteRegStr ${root} "${classes}.batten" "" "Batten.Document"
    WriteRegStr ${root} "${classes}Batten.Document" "" "Batten document"
    WriteRegStr ${root} "${classes}Batten.Document\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr ${root} "${classes}Batten.Document\shell\open\command" "" '"${EDITOR}" "%1"'
!macroend

; Explorer reads file types and the environment again only when told.
!macro AnnounceChanges
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; Shortcuts start in the output folder.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Batten.lnk" "${EDITOR}"
    CreateShortcut "$SMPROGRAMS\Batten Command Prompt.lnk" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR;%PATH%"'

    !insertmacro RegisterDocuments HKCU "Software\Classes\"
    ; To Windows these are now the same keys. Wine reads only these.
    !insertmacro RegisterDocuments HKCR ""
    ; The Godot add-on looks here.
    WriteRegStr HKCU "Environment" BATTEN_PROGRAM "$INSTDIR\batten.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Batten"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    !insertmacro AnnounceChanges
SectionEnd

; Only what was installed goes. The user's settings, drafts and own files in the folder stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    Delete "$INSTDIR\uninstall.exe"
    !include "${REMOVALS}"
    Delete "$SMPROGRAMS\Batten.lnk"
    Delete "$SMPROGRAMS\Batten Command Prompt.lnk"
    DeleteRegKey HKCR ".batten"
    DeleteRegKey HKCR "Batten.Document"
    DeleteRegKey HKCU "Software\Classes\.batten"
    DeleteRegKey HKCU "Software\Classes\Batten.Document"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegValue HKCU "Environment" BATTEN_PROGRAM
    !insertmacro AnnounceChanges
SectionEnd
