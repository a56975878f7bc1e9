//! What Windows has in place of process groups, signals and a parent's id.

use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::ptr::null;

use tokio::process::{Child, Command};
use windows_sys::Win32::Foundation::WAIT_OBJECT_0;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, GenerateConsoleCtrlEvent};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, PROCESSENTRY32W, Process32FirstW, Process32NextW, TH32CS_SNAPPROCESS,
};
use windows_sys::Win32::System::JobObjects::{AssignProcessToJobObject, CreateJobObjectW, TerminateJobObject};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, OpenProcess, PROCESS_SYNCHRONIZE, WaitForSingleObject,
};

/// Keeps the console's Ctrl-C from the program, and lets [`interrupt`] name it.
pub fn give_own_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Sends Ctrl-Break, which Go programs take as an interrupt. Ctrl-C cannot be sent to one group.
pub fn interrupt(group: u32) {
    // SAFETY: it takes no pointer.
    unsafe { GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, group) };
}

/// A process, and all that it starts from now on.
pub struct Job(OwnedHandle);

impl Job {
    /// None if the process has ended already.
    pub fn of(child: &Child) -> Option<Job> {
        // SAFETY: both pointers may be null, and the handle is new.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let job = OwnedHandle::try_from(job).ok()?;
        // SAFETY: both handles are open.
        (unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.raw_handle()?) } != 0).then_some(Job(job))
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }

    /// Has the system kill it when this is dropped, or when this process ends in any way.
    #[cfg(feature = "original")]
    pub fn killed_on_close(self) -> Job {
        use windows_sys::Win32::System::JobObjects::{
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits,
            JobObjectExtendedLimitInformation as LIMITS, SetInformationJobObject,
        };
        let mut limits = Limits::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let size = size_of_val(&limits) as u32;
        // SAFETY: the handle is open, and the pointer is to a value of the kind and size that are given.
        unsafe { SetInformationJobObject(self.0.as_raw_handle(), LIMITS, (&raw const limits).cast(), size) };
        self
    }
}

/// The process that started this one.
pub struct Parent(OwnedHandle);

impl Parent {
    pub fn find() -> Option<Parent> {
        // SAFETY: it takes no pointer, and the handle is new.
        let processes = unsafe { HandleOrInvalid::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0)) };
        let processes = OwnedHandle::try_from(processes).ok()?;
        let mut entry = PROCESSENTRY32W { dwSize: size_of::<PROCESSENTRY32W>() as u32, ..Default::default() };
        // SAFETY: the handles are open or new, and the entry says its size.
        unsafe {
            let mut has_entry = Process32FirstW(processes.as_raw_handle(), &mut entry);
            while has_entry != 0 && entry.th32ProcessID != std::process::id() {
                has_entry = Process32NextW(processes.as_raw_handle(), &mut entry);
            }
            let id = (has_entry != 0).then_some(entry.th32ParentProcessID)?;
            HandleOrNull::from_raw_handle(OpenProcess(PROCESS_SYNCHRONIZE, 0, id)).try_into().ok().map(Parent)
        }
    }

    pub fn has_ended(&self) -> bool {
        // SAFETY: the handle is open.
        unsafe { WaitForSingleObject(self.0.as_raw_handle(), 0) == WAIT_OBJECT_0 }
    }
}
