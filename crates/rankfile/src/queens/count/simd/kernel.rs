//! The choice of an instruction set, at run time.

use super::{Simd, Task};
use crate::{Error, Result};

choices! {
    /// The instructions that a count runs on.
    #[derive(Default)]
    pub enum Kernel as "kernel" {
        /// the fastest that this processor has
        #[default]
        Auto = "auto",
        /// AVX-512 with VPOPCNTDQ
        Avx512 = "avx512",
        /// AVX-512 without VPOPCNTDQ
        Avx512Bw = "avx512bw",
        /// AVX2
        Avx2 = "avx2",
        /// plain 64-bit words, on any processor
        Portable = "portable",
        /// WebAssembly's vectors, in a browser
        Simd128 = "simd128",
        /// NEON, on 64-bit Arm
        Neon = "neon",
    }
}

impl Kernel {
    /// Whether this processor can run it.
    pub fn is_available(self) -> bool {
        match self {
            Self::Auto | Self::Portable => true,
            Self::Simd128 => cfg!(target_feature = "simd128"),
            Self::Neon => cfg!(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            )),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::Avx512::<true>::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512Bw => super::avx512::Avx512::<false>::detect().is_some(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::Avx2::detect().is_some(),
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }

    /// The kernel that runs when this one is asked for.
    pub(crate) fn resolve(self) -> Result<Self> {
        let mut available = Self::ALL[1..].iter().copied().filter(|kernel| kernel.is_available());
        match self {
            Self::Auto => Ok(available.find(|&it| it != Self::Portable).unwrap_or(Self::Portable)),
            _ if self.is_available() => Ok(self),
            _ => Err(Error::invalid(format!(
                "this processor lacks the instructions of the {self} kernel: use one of auto, {}",
                available.map(Self::name).collect::<Vec<_>>().join(", ")
            ))),
        }
    }

    /// Runs the copy of `task` that was compiled for this kernel's instructions.
    pub(in super::super) fn run<T: Task>(self, task: T) -> T::Output {
        #[cfg(target_arch = "x86_64")]
        match self {
            Self::Avx512 => {
                return super::avx512::Avx512::<true>::detect().expect(RESOLVED).run(task);
            }
            Self::Avx512Bw => {
                return super::avx512::Avx512::<false>::detect().expect(RESOLVED).run(task);
            }
            Self::Avx2 => return super::avx2::Avx2::detect().expect(RESOLVED).run(task),
            Self::Auto | Self::Portable | Self::Simd128 | Self::Neon => {}
        }
        #[cfg(target_feature = "simd128")]
        if self == Self::Simd128 {
            return super::simd128::Simd128.run(task);
        }
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        if self == Self::Neon {
            return super::neon::Neon.run(task);
        }
        super::portable::Portable.run(task)
    }
}

#[cfg(target_arch = "x86_64")]
const RESOLVED: &str = "only a resolved kernel runs";
