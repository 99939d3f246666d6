#include "platform/process.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <system_error>
#include <windows.h>

#ifdef __MINGW32__
// No shell here expands wildcards, so the C runtime is asked to. Microsoft's compiler does so by linking setargv.obj.
extern "C" {
int _dowildcard = -1; // NOLINT(readability-identifier-naming): the runtime's name
}
#endif

namespace batten::platform {
namespace {

/// As the C runtime takes a command line apart: backslashes are special only before a quotation mark.
std::wstring quoted(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        text.append(letter == L'"' ? backslashes + 1 : 0, L'\\') += letter;
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, L'\\') + L'"';
}

/// It lasts as long as this process, which holds its handle.
HANDLE jobWith(JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits) {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace

// Arguments and file names are UTF-8 already, by the programs' manifest.
void prepareProcess() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The code page belongs to the console, which outlives this program.
    static const UINT codePageBefore = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(codePageBefore); });
}

std::string programFile(const std::string& name) {
    return name + ".exe";
}

// Windows cannot replace a process. So this one waits for the other, ends as it does, and takes it along if killed.
std::string becomeProgram(const std::filesystem::path& program, std::vector<std::string> arguments) {
    std::wstring line = quoted(program.native());
    for (const std::string& word : arguments)
        line += L' ' + quoted(std::filesystem::path(std::u8string(word.begin(), word.end())).native());
    // A console with nobody else on it was opened by a double click, and would stay behind the editor.
    if (DWORD user = 0; standardErrorIsTerminal() && GetConsoleProcessList(&user, 1) == 1)
        FreeConsole();

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION other{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &other))
        return std::system_category().message(int(GetLastError()));
    constexpr DWORD onlyItEndsWithUs = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    AssignProcessToJobObject(jobWith({.BasicLimitInformation = {.LimitFlags = onlyItEndsWithUs}}), other.hProcess);
    WaitForSingleObject(other.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(other.hProcess, &status);
    std::exit(int(status));
}

// _isatty would take NUL for one.
bool standardErrorIsTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

// The offscreen plug-in finds no fonts here, and this one needs no screen. The option keeps it from asking for
// the monitor's scale.
const char* windowlessQtPlatform() {
    return "windows:dpiawareness=0";
}

bool hasSettingsRegistry() {
    return true;
}

void crashQuietly() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // Otherwise a debugger might be started.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
}

void limitThisProcess(std::size_t bytes, std::size_t processorSeconds) {
    constexpr LONGLONG ticksASecond = 10'000'000;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{.ProcessMemoryLimit = bytes};
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = LONGLONG(processorSeconds) * ticksASecond;
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME;
    AssignProcessToJobObject(jobWith(limits), GetCurrentProcess());
}

} // namespace batten::platform
