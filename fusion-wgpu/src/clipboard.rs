//! The system's clipboard.

use fusion_ui::host::ClipboardBackend;

/// The system clipboard, opened on first use. It then stays open, because on Linux copied text is
/// lost when the connection closes.
#[derive(Default)]
pub(crate) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn get_or_open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

impl ClipboardBackend for SystemClipboard {
    fn read(&mut self) -> Result<Option<String>, String> {
        match self.get_or_open().and_then(arboard::Clipboard::get_text) {
            Err(arboard::Error::ContentNotAvailable) => Ok(None),
            read => read.map(Some).map_err(|cause| cause.to_string()),
        }
    }

    fn write(&mut self, text: String) -> Result<(), String> {
        let written = self.get_or_open().and_then(|clipboard| clipboard.set_text(text));
        written.map_err(|cause| cause.to_string())
    }

    #[cfg(target_os = "linux")]
    fn read_primary(&mut self) -> Option<String> {
        use arboard::{GetExtLinux, LinuxClipboardKind};
        self.get_or_open().ok()?.get().clipboard(LinuxClipboardKind::Primary).text().ok()
    }

    #[cfg(target_os = "linux")]
    fn write_primary(&mut self, text: String) {
        use arboard::{LinuxClipboardKind, SetExtLinux};
        // Some Wayland compositors have no primary selection, and the user asked for no copy.
        _ = self
            .get_or_open()
            .and_then(|it| it.set().clipboard(LinuxClipboardKind::Primary).text(text));
    }
}
