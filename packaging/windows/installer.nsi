; Installs for one user, with no administrator. scripts/package-windows defines VERSION, FILES and OUTPUT.

; 64-bit like the game, so that a computer that cannot run it cannot install it.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\twentyfour"

Name "twentyfour"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\twentyfour"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "twentyfour"
VIAddVersionKey /LANG=0 FileDescription "twentyfour setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The twentyfour contributors"

!define MUI_ICON "twentyfour.ico"
!define MUI_UNICON "twentyfour.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\twentyfour.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProgressStays)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString ProgressStays ${LANG_ENGLISH} "The game will be removed. Everyone's progress stays on this computer."
LangString ProgressStays ${LANG_SIMPCHINESE} "即将卸载游戏。所有人的进度仍会保留在这台电脑上。"
LangString ProgressStays ${LANG_TRADCHINESE} "即將解除安裝遊戲。所有人的進度仍會保留在這台電腦上。"
LangString CloseFirst ${LANG_ENGLISH} "Close twentyfour first."
LangString CloseFirst ${LANG_SIMPCHINESE} "请先关闭算24点。"
LangString CloseFirst ${LANG_TRADCHINESE} "請先關閉算24點。"

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\twentyfour.lnk" "$INSTDIR\twentyfour.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "twentyfour"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\twentyfour.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed is removed, by name: the folder may be one that holds other things.
Section Uninstall
    remove:
    Delete "$INSTDIR\twentyfour.exe"
    IfFileExists "$INSTDIR\twentyfour.exe" 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY remove
    Abort
    removed:
    Delete "$INSTDIR\twentyfour.com"
    Delete "$INSTDIR\README.txt"
    Delete "$INSTDIR\NOTICES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\twentyfour.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
