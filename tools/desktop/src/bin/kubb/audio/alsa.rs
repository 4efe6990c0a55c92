//! Sound through ALSA, loaded at run time so that a build needs no headers. PulseAudio and PipeWire
//! answer as its default device.
#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use anyhow::{Context, Result, bail};
use libloading::Library;

use super::{SharedMixer, report_silence};

const RATE: c_uint = 44_100;
const LATENCY_MICROS: c_uint = 45_000;
const SAMPLES_PER_WRITE: usize = 256;
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;

/// Plays until it is dropped.
pub struct AlsaOutput {
    is_dropped: Arc<AtomicBool>,
}

impl AlsaOutput {
    pub(super) fn open(mixer: SharedMixer) -> Result<Self> {
        let mut pcm = Pcm::open(c"default")?;
        let output = Self { is_dropped: Arc::default() };
        let is_dropped = output.is_dropped.clone();
        thread::spawn(move || {
            while !is_dropped.load(Ordering::Relaxed) {
                let samples: [_; SAMPLES_PER_WRITE] = {
                    let mut mixer = mixer.lock();
                    std::array::from_fn(|_| ((mixer.sample(RATE as f32) * 32_767.0) as i16).to_le())
                };
                if pcm.write(&samples).inspect_err(report_silence).is_err() {
                    break;
                }
            }
        });
        Ok(output)
    }
}

impl Drop for AlsaOutput {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
    }
}

type Handle = *mut c_void;
/// ALSA's is variadic. A callee that reads no argument is safe to call that way.
type ErrorHandler = extern "C" fn();

/// The types are those of `alsa/pcm.h` and `alsa/error.h`.
struct Functions {
    set_error_handler: unsafe extern "C" fn(ErrorHandler) -> c_int,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
}

impl Functions {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each symbol has its field's type, and the library is never unloaded.
        unsafe {
            let library: &Library = Box::leak(Box::new(Library::new("libasound.so.2")?));
            Ok(Self {
                set_error_handler: *library.get(b"snd_lib_error_set_handler")?,
                describe: *library.get(b"snd_strerror")?,
                open: *library.get(b"snd_pcm_open")?,
                set_params: *library.get(b"snd_pcm_set_params")?,
                write: *library.get(b"snd_pcm_writei")?,
                recover: *library.get(b"snd_pcm_recover")?,
                close: *library.get(b"snd_pcm_close")?,
            })
        }
    }

    fn check(&self, status: c_int) -> Result<()> {
        if status < 0 {
            // SAFETY: it gives a C string for any number.
            bail!("{}", unsafe { CStr::from_ptr((self.describe)(status)) }.to_string_lossy());
        }
        Ok(())
    }
}

struct Pcm {
    alsa: Functions,
    handle: Handle,
}

// SAFETY: a handle may be used from any thread, and `Pcm` is its only owner.
unsafe impl Send for Pcm {}

impl Pcm {
    fn open(device: &CStr) -> Result<Self> {
        extern "C" fn say_nothing() {}

        let alsa = Functions::load().context("cannot load ALSA")?;
        let mut handle = ptr::null_mut();
        // SAFETY: the pointers are valid for the call. The handler stops ALSA's own page of errors.
        let status = unsafe {
            (alsa.set_error_handler)(say_nothing);
            (alsa.open)(&mut handle, device.as_ptr(), STREAM_PLAYBACK, 0)
        };
        alsa.check(status).context("ALSA has no default device")?;
        let pcm = Self { alsa, handle };
        let (format, access, channels, resamples) = (FORMAT_S16_LE, ACCESS_RW_INTERLEAVED, 1, 1);
        // SAFETY: the handle is open.
        let status = unsafe {
            (pcm.alsa.set_params)(handle, format, access, channels, RATE, resamples, LATENCY_MICROS)
        };
        pcm.alsa.check(status).context("ALSA's default device refuses 16-bit mono")?;
        Ok(pcm)
    }

    /// Blocks until the device has taken them all.
    fn write(&mut self, mut samples: &[i16]) -> Result<()> {
        while !samples.is_empty() {
            // SAFETY: the handle is open, and a mono frame is one sample.
            let taken =
                unsafe { (self.alsa.write)(self.handle, samples.as_ptr(), samples.len() as _) };
            match usize::try_from(taken) {
                Ok(taken) => samples = &samples[taken..],
                Err(_) => {
                    // SAFETY: the handle is open.
                    let status = unsafe { (self.alsa.recover)(self.handle, taken as c_int, 1) };
                    self.alsa.check(status).context("the sound device has stopped")?;
                }
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs libasound.so.2"]
    fn samples_reach_a_device_that_writes_a_file() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let device = std::ffi::CString::new(format!("file:'{}',raw", file.path().display()));
        let samples: Vec<i16> = (-5000..5000).map(i16::to_le).collect();
        Pcm::open(&device.unwrap()).unwrap().write(&samples).unwrap();
        assert!(std::fs::read(file.path()).unwrap() == bytemuck::cast_slice::<_, u8>(&samples));
    }
}
