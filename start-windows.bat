@echo off
rem Double-click this to start slovo. The work is done in scripts\launch.py.
chcp 65001 >nul
title slovo
pushd "%~dp0"
if not exist scripts\launch.py goto not_unpacked

set "SLOVO_PYTHON=py -3"
call :is_new_enough
if %errorlevel% equ 0 goto start
set "SLOVO_PYTHON=python"
call :is_new_enough
if %errorlevel% equ 0 goto start

echo Program slovo potřebuje Python 3.11 nebo novější a ten v tomto počítači chybí.
echo 1. Stáhněte si ho ze stránky https://www.python.org/downloads/ a nainstalujte.
echo    Nabídne-li instalátor volbu "Add python.exe to PATH", zaškrtněte ji.
echo 2. Potom znovu poklepejte na tento soubor.
echo.
echo slovo needs Python 3.11 or newer. Install it from python.org, then open this file again.
goto failed

:is_new_enough
%SLOVO_PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
exit /b %errorlevel%

:not_unpacked
echo Nejdřív rozbalte celý archiv: klepněte na něj pravým tlačítkem a zvolte "Extrahovat vše".
echo Potom poklepejte na tento soubor v rozbalené složce.
echo.
echo Unpack the whole archive first, then open this file in the unpacked folder.
goto failed

:start
%SLOVO_PYTHON% -m scripts.launch %*
if %errorlevel% equ 0 exit /b 0

:failed
pause
exit /b 2
