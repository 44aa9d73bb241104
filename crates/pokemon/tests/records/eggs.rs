use dex::Species;
use pokemon::{Language, Pk3};

use crate::Sample;

fn shiny_egg(ot_name: &[u8], language: Language) -> Pk3 {
    let mut sample = Sample {
        ot_name: ot_name.to_vec(),
        egg: true,
        language,
        ..Sample::new(Species::Togepi)
    };
    sample.record[0x15..0x17].fill(0xAA);
    sample.converted().pk3
}

#[test]
fn an_egg_hatches_with_its_trainer_and_its_shininess() {
    for (ot_name, language, trainer, nickname) in [
        (&[0x80, 0xA1][..], Language::English, "Ab", "TOGEPI"),
        (&[0x8B, 0xEA], Language::French, "Lé", "TOGEPI"),
        (&[0x80, 0x81], Language::Japanese, "アイ", "ＴＯＧＥＰ"),
    ] {
        let egg = shiny_egg(ot_name, language);
        assert_eq!(egg.trainer_name().to_string(), trainer);
        let western = match language {
            Language::Japanese => Language::English,
            western => western,
        };
        let baby = egg.hatched(western);
        assert_eq!(Pk3::from_stored(&baby.to_stored()), Ok(baby));
        assert!(!baby.is_egg() && baby.is_shiny());
        assert_eq!(baby.to_decrypted()[0x13], 2, "the egg flag");
        assert_eq!((baby.identity(), baby.ivs()), (egg.identity(), egg.ivs()));
        assert_eq!((baby.language(), baby.friendship()), (Some(language), 120));
        assert_eq!(baby.ot_name().to_string(), trainer);
        assert_eq!(baby.nickname().to_string(), nickname);
        assert_eq!(baby.hatched(Language::German), baby);
    }
}
