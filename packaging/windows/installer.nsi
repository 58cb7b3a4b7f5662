; Installs for one user, with no administrator, or with /ALLUSERS for everyone.
; scripts/package-windows defines VERSION, FILES and OUTPUT.

; 64-bit like the game, so that a computer that cannot run it cannot install it.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off
!include FileFunc.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\twentyfour"
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define RULE 'rule name="twentyfour room"'
; Exit codes. The first is Windows' own ERROR_ELEVATION_REQUIRED.
!define NOT_AN_ADMINISTRATOR 740
!define NO_FIREWALL_RULE 3

Var ForEveryone

Name "twentyfour"
OutFile "${OUTPUT}"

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
LangString RunAsAdministrator ${LANG_ENGLISH} "Only an administrator can do this for all users. Run it as administrator."
LangString RunAsAdministrator ${LANG_SIMPCHINESE} "只有管理员才能为所有用户执行此操作。请以管理员身份运行。"
LangString RunAsAdministrator ${LANG_TRADCHINESE} "只有系統管理員才能為所有使用者執行此操作。請以系統管理員身分執行。"
LangString FirewallRefused ${LANG_ENGLISH} "The firewall refused a rule. Players may not be able to join a room."
LangString FirewallRefused ${LANG_SIMPCHINESE} "防火墙拒绝添加规则，其他人可能无法加入房间。"
LangString FirewallRefused ${LANG_TRADCHINESE} "防火牆拒絕新增規則，其他人可能無法加入房間。"

!macro ActForEveryone
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != "Admin"
        MessageBox MB_ICONSTOP "$(RunAsAdministrator)" /SD IDOK
        SetErrorLevel ${NOT_AN_ADMINISTRATOR}
        Quit
    ${EndIf}
    SetShellVarContext all
    StrCpy $ForEveryone yes
!macroend

!macro CloseFirewall
    nsExec::Exec '${FIREWALL} delete ${RULE}'
    Pop $0
!macroend

!macro OpenFirewallFor PROGRAM
    nsExec::Exec '${FIREWALL} add ${RULE} dir=in action=allow protocol=TCP profile=private,domain program="$INSTDIR\${PROGRAM}"'
    Pop $0
    ${If} $0 != 0
        MessageBox MB_ICONEXCLAMATION "$(FirewallRefused)" /SD IDOK
        SetErrorLevel ${NO_FIREWALL_RULE}
    ${EndIf}
!macroend

Function .onInit
    StrCpy $1 "$LOCALAPPDATA\Programs\twentyfour"
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $0
    ${IfNot} ${Errors}
        !insertmacro ActForEveryone
        StrCpy $1 "$PROGRAMFILES64\twentyfour"
    ${EndIf}
    ; The folder that /D names, or else that of the last install, or else the usual one.
    ${If} $INSTDIR == ""
        ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
    ${EndIf}
    ${If} $INSTDIR == ""
        StrCpy $INSTDIR $1
    ${EndIf}
FunctionEnd

Function un.onInit
    ReadRegStr $0 HKLM "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        !insertmacro ActForEveryone
    ${EndIf}
FunctionEnd

Section
    SetOutPath "$INSTDIR"
    File "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\twentyfour.lnk" "$INSTDIR\twentyfour.exe"

    WriteRegStr SHCTX "${ENTRY}" DisplayName "twentyfour"
    WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\twentyfour.exe"
    WriteRegStr SHCTX "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
    WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1

    ${If} $ForEveryone == yes
        ; So that an upgrade does not add the rules twice.
        !insertmacro CloseFirewall
        !insertmacro OpenFirewallFor twentyfour.exe
        !insertmacro OpenFirewallFor twentyfour.com
    ${EndIf}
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
    DeleteRegKey SHCTX "${ENTRY}"
    ${If} $ForEveryone == yes
        !insertmacro CloseFirewall
    ${EndIf}
SectionEnd
