//! A language's prose, which is in gettext's format and is looked up by the English text.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Result, anyhow};
use polib::{
    catalog::Catalog,
    message::{Message, MessageFlags},
    metadata::CatalogMetadata,
    po_file,
};

use crate::{english::File, folder::prose_files, unit};

/// How alike a new English text and one that has gone must be, from 0 to 1, for the old translation to be offered.
const LEAST_LIKENESS: f64 = 0.6;

struct Entry {
    text: String,
    is_stale: bool,
}

fn read(folder: &Path) -> Result<HashMap<String, Entry>> {
    let mut entries = HashMap::new();
    for file in prose_files(folder) {
        for entry in po_file::parse(&file).map_err(|fault| anyhow!("{}: {fault}", file.display()))?.messages() {
            entries.insert(entry.msgid().into(), Entry { text: entry.msgstr()?.into(), is_stale: entry.is_fuzzy() });
        }
    }
    Ok(entries)
}

pub(crate) fn check(english: &[File], folder: &Path) -> Result<Vec<String>> {
    let mut entries = read(folder)?;
    let mut faults = Vec::new();
    for file in english {
        for (text, place) in &file.texts {
            let fault = match entries.remove(text) {
                Some(Entry { is_stale: false, text: translated }) => unit::fault(text, &translated),
                Some(_) => Some("is stale: the English has changed".into()),
                None => Some("is stale or missing: the English is new or has changed".into()),
            };
            faults.extend(fault.map(|fault| format!("prose/{}.po, {place}: “{text:.70}” {fault}", file.name)));
        }
    }
    faults.extend(entries.keys().map(|text| format!("English no longer has “{text:.70}”")));
    Ok(faults)
}

pub(crate) fn update(english: &[File], tag: &str, folder: &Path) -> Result<()> {
    let mut gone = read(folder)?;
    let texts = english.iter().flat_map(|file| &file.texts);
    let kept: HashMap<_, _> = texts.filter_map(|(text, _)| Some((text, gone.remove(text)?))).collect();
    let old_files = prose_files(folder);
    fs::create_dir_all(folder.join("prose"))?;
    let mut written = Vec::new();
    for file in english {
        let mut metadata = CatalogMetadata::new();
        metadata.language = tag.into();
        metadata.content_type = "text/plain; charset=UTF-8".into();
        let mut catalogue = Catalog::new(metadata);
        for (text, place) in &file.texts {
            let (translated, is_stale) = match (kept.get(text), || nearest(text, &gone)) {
                (Some(entry), _) => (entry.text.clone(), entry.is_stale),
                (None, nearest) => nearest().map_or((String::new(), false), |entry| (entry.text.clone(), true)),
            };
            let mut flags = MessageFlags::new();
            if is_stale {
                flags.add_flag("fuzzy");
            }
            let mut entry = Message::build_singular();
            catalogue.append_or_update(
                entry
                    .with_source(place.clone())
                    .with_flags(flags)
                    .with_msgid(text.clone())
                    .with_msgstr(translated)
                    .done(),
            );
        }
        let path = folder.join(format!("prose/{}.po", file.name));
        po_file::write_to_file(&catalogue, &path)?;
        written.push(path);
    }
    Ok(old_files.iter().filter(|file| !written.contains(file)).try_for_each(fs::remove_file)?)
}

fn nearest<'a>(text: &str, gone: &'a HashMap<String, Entry>) -> Option<&'a Entry> {
    let likeness = gone
        .iter()
        .filter(|(_, entry)| !entry.text.is_empty())
        .map(|(old, entry)| (strsim::sorensen_dice(old, text), entry));
    let (likeness, entry) = likeness.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (likeness >= LEAST_LIKENESS).then_some(entry)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_the_english_marks_its_translation_as_stale_and_keeps_it() {
        let folder = tempfile::tempdir().unwrap();
        let english = |text: &str| [File { name: "a".into(), texts: vec![(text.into(), "rook".into())] }];
        let (old, new) = (english("The rook moves straight."), english("The rook always moves straight."));
        update(&old, "de", folder.path()).unwrap();
        assert!(check(&old, folder.path()).unwrap()[0].ends_with("is missing"));
        let file = folder.path().join("prose/a.po");
        let empty = fs::read_to_string(&file).unwrap();
        let (head, _) = empty.rsplit_once("msgstr").unwrap();
        fs::write(&file, format!("{head}msgstr \"Der Turm zieht gerade.\"\n")).unwrap();
        assert!(check(&old, folder.path()).unwrap().is_empty());

        assert!(check(&new, folder.path()).unwrap()[0].contains("stale"));
        update(&new, "de", folder.path()).unwrap();
        assert_eq!(check(&new, folder.path()).unwrap().len(), 1);
        assert_eq!(read(folder.path()).unwrap()[&new[0].texts[0].0].text, "Der Turm zieht gerade.");
    }
}
