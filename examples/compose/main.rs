//! Composes the music and the cues: `cargo run --release --no-default-features --example compose`.

mod cues;
mod journey;
mod music;
mod reverb;
mod track;
mod voice;

use std::{error::Error, fs, path::Path};

use flacenc::{bitsink::ByteSink, component::BitRepr, error::Verify, source::MemSource};

use track::{BLOCK, RATE, Track};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/audio");
    fs::create_dir_all(&folder)?;
    for (name, track) in cues::all()
        .into_iter()
        .chain([("music", music::compose()), ("journey", journey::compose())])
    {
        let path = folder.join(name).with_extension("flac");
        fs::write(&path, flac(&track)?)?;
        println!("{}", path.display());
    }
    Ok(())
}

fn flac(track: &Track) -> Result<Vec<u8>, String> {
    let config = flacenc::config::Encoder::default().into_verified();
    let config = config.map_err(|(_, error)| error.to_string())?;
    let source = MemSource::from_samples(&track.samples(), 2, 16, RATE as usize);
    let stream = flacenc::encode_with_fixed_block_size(&config, source, BLOCK);
    let mut bytes = ByteSink::new();
    stream
        .map_err(|error| error.to_string())?
        .write(&mut bytes)
        .map_err(|error| error.to_string())?;
    Ok(bytes.into_inner())
}
