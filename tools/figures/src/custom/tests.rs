use super::*;
use tempfile::TempDir;

const SIDE: usize = 32;
const CLEAR: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        fs::create_dir(folder.icons()).unwrap();
        folder
    }

    fn icons(&self) -> PathBuf {
        self.0.path().join("icons")
    }

    fn png(self, name: &str, side: usize, pixel: impl Fn(usize) -> [u8; 4]) -> Self {
        let file = fs::File::create(self.icons().join(name)).unwrap();
        let mut encoder = png::Encoder::new(file, side as u32, side as u32);
        encoder.set_color(png::ColorType::Rgba);
        let bytes: Vec<_> = (0..side * side).flat_map(pixel).collect();
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&bytes)
            .unwrap();
        self
    }

    /// A picture whose second pixel is its only one.
    fn dot(self, name: &str, colour: [u8; 4]) -> Self {
        self.png(name, SIDE, |i| if i == 1 { colour } else { CLEAR })
    }

    fn file(self, name: &str, bytes: &[u8]) -> Self {
        fs::write(self.icons().join(name), bytes).unwrap();
        self
    }

    fn read(&self) -> Result<[Picture; 2]> {
        let keys = ["25".into(), "egg".into()];
        let mut found = pictures(&read_folder(self.0.path())?, View::Icon, &keys)?;
        Ok([0, 1].map(|slot| found.remove(&slot).unwrap_or_default()))
    }

    #[track_caller]
    fn assert_refused(&self, file: &str, reason: &str) {
        let error = format!("{:#}", self.read().unwrap_err());
        assert!(error.contains(file) && error.contains(reason), "{error}");
    }
}

#[test]
fn a_pair_replaces_only_its_own_picture() {
    let folder = Folder::new().dot("025.png", RED).dot("25-Shiny.PNG", BLUE);
    let [replaced, other] = folder.read().unwrap();
    assert_eq!(
        replaced[..2],
        [None, Some([Rgb([255, 0, 0]), Rgb([0, 0, 255])])]
    );
    assert!(other.is_empty());
}

#[test]
fn a_missing_shiny_picture_is_made_by_turning_the_hues() {
    let [_, egg] = Folder::new().dot("egg.png", BLUE).read().unwrap();
    assert_eq!(egg[1], Some([Rgb([0, 0, 255]), Rgb([0, 255, 0])]));
}

#[test]
fn without_transparency_the_corner_is_the_background() {
    let folder = Folder::new().png("25.png", SIDE, |i| if i == 9 { RED } else { BLUE });
    let [picture, _] = folder.read().unwrap();
    assert_eq!(picture.iter().flatten().count(), 1);
    assert!(picture[9].is_some());
}

#[test]
fn hidden_and_other_files_are_passed_over() {
    let folder = Folder::new()
        .file("._25.png", b"junk")
        .file("notes.txt", b"mine");
    assert!(folder.read().unwrap().iter().all(Vec::is_empty));
}

#[test]
fn fifteen_colours_fit_and_sixteen_do_not() {
    let reds = |count| {
        Folder::new().png("25.png", SIDE, |i| {
            if i < count {
                [i as u8 * 8, 0, 0, 255]
            } else {
                CLEAR
            }
        })
    };
    assert!(reds(15).read().is_ok());
    reds(16).assert_refused("25.png", "it has 16 colours");
}

#[test]
fn unusable_pictures_are_refused() {
    Folder::new()
        .png("25.png", 9, |_| RED)
        .assert_refused("25.png", "it is 9x9 pixels: make it 32x32");
    Folder::new()
        .dot("25.png", CLEAR)
        .assert_refused("25.png", "blank");
    Folder::new()
        .file("25.png", b"GIF89a")
        .assert_refused("25.png", "not a readable PNG");
}

#[test]
fn a_cut_off_file_is_refused() {
    let folder = Folder::new().dot("25.png", RED);
    let bytes = fs::read(folder.icons().join("25.png")).unwrap();
    folder
        .file("25.png", &bytes[..45])
        .assert_refused("25.png", "not a readable PNG");
}

#[test]
fn wrong_names_are_refused() {
    Folder::new()
        .dot("387.png", RED)
        .assert_refused("387.png", "matches no species");
    Folder::new()
        .dot("25-shiny.png", RED)
        .assert_refused("25.png", "no normal one");
    Folder::new()
        .dot("25.png", RED)
        .dot("025.png", RED)
        .assert_refused("025.png", "remove one");
}

#[test]
fn a_shiny_picture_must_have_the_same_outline() {
    let moved = |i| if i == 2 { BLUE } else { CLEAR };
    let folder = Folder::new()
        .dot("25.png", RED)
        .png("25-shiny.png", SIDE, moved);
    folder.assert_refused("25-shiny.png", "only its palette changed");
}
