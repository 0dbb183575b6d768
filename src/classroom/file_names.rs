//! File and folder names that every system accepts.

use sha2::{Digest, Sha256};

use crate::base::text::hex;

/// Leaves room for the folders above within Windows' 260 characters, and fits 255 bytes.
const MAX_CHARS: usize = 50;
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// The name itself where that is safe. Otherwise what is safe of it, with a digest of the whole,
/// so that different names stay different whatever other names there are.
pub fn safe_name(name: &str) -> String {
    let allowed: String = name.replace(is_forbidden, "_").chars().take(MAX_CHARS).collect();
    let mut safe =
        allowed.trim_start_matches(['.', ' ', '~', '-']).trim_end_matches(['.', ' ']).to_owned();
    if is_device(&safe) {
        safe.insert(0, '_');
    }
    if safe == name && !safe.is_empty() {
        return safe;
    }
    format!("{safe}_{}", hex(&Sha256::digest(name)[..4]))
}

/// Whether every system can keep a file under this very name, if it is short enough.
pub fn is_allowed(name: &str) -> bool {
    !name.contains(is_forbidden) && !name.ends_with(['.', ' ']) && !is_device(name)
}

fn is_forbidden(letter: char) -> bool {
    letter.is_control()
        || r#"<>:"/\|?*"#.contains(letter)
        || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Windows reserves these with any extension.
fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    DEVICES.contains(&stem.as_str())
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn an_ordinary_name_stays() {
        for name in ["Тестова Мар'яна", "Зразковий Андрій (2)", "Conrad", "=1+1"]
        {
            assert_eq!(safe_name(name), name);
        }
    }

    #[test]
    fn awkward_names_become_safe_and_stay_distinct() {
        let (long, longer) = ("𝔞".repeat(300), "𝔞".repeat(301));
        let names = [
            "../x", "..\\x", "..", ".", "", "CON", "nul.txt", "COM1", "x.", "a\nb", &long, &longer,
        ];
        let safe: BTreeSet<_> = names.iter().map(|name| safe_name(name)).collect();
        assert_eq!(safe.len(), names.len());
        for name in safe {
            assert!(name.len() < 230 && !name.contains(['/', '\\', '\n']), "{name}");
            assert!(!name.starts_with('.') && !name.ends_with('.') && !is_device(&name), "{name}");
        }
    }
}
