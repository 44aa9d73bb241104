//! The samples, each stored once however many modules hold it.

#[derive(Default)]
pub struct Waves(Vec<Vec<u8>>);

impl Waves {
    /// Rust for a slice of these bytes.
    pub fn add(&mut self, wave: &[u8]) -> String {
        let known = self.0.iter().position(|other| other == wave);
        let number = known.unwrap_or_else(|| {
            self.0.push(wave.to_vec());
            self.0.len() - 1
        });
        format!("&WAVE_{number}.0")
    }

    pub fn statics(&self) -> String {
        let declare = |(number, wave): (usize, &Vec<u8>)| {
            let (length, bytes) = (wave.len(), wave.escape_ascii());
            format!("static WAVE_{number}: Aligned<{length}> = Aligned(*b\"{bytes}\");\n")
        };
        self.0.iter().enumerate().map(declare).collect()
    }
}
