//! Windows's console.
//!
//! The program is built for the console, as shells wait for no other kind and would lose its output and exit status.
//! Before Windows 11 24H2, which heeds our manifest, a double click therefore opens a console too.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

/// Closes a console that was opened for this program alone. Returns whether errors now have nowhere to go.
#[expect(unsafe_code, reason = "neither std nor a well-kept crate can tell whose console it is")]
pub fn leave() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many ids as the call is told.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } == 1 {
        for (stream, is_on_console) in [
            (STD_INPUT_HANDLE, io::stdin().is_terminal()),
            (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
            (STD_ERROR_HANDLE, io::stderr().is_terminal()),
        ] {
            // The handle is about to be closed, and a file that is opened later could get its number.
            if is_on_console {
                // SAFETY: std asks for the handle at each use, and takes null to mean that there is no stream.
                unsafe { SetStdHandle(stream, null_mut()) };
            }
        }
        // SAFETY: nothing holds a handle of the console any more.
        unsafe { FreeConsole() };
    }
    io::stderr().as_raw_handle().is_null()
}
