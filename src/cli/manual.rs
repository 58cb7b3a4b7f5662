//! `manual`: one man page for the game and all the subcommands, made from their help.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use super::output::{ExitStatus, Failure};

/// Section 6 is for games.
const SECTION: &str = "6";

pub fn run(program: Command) -> Result<ExitStatus, Failure> {
    let mut out = io::stdout().lock();
    let man = Man::new(program.clone().disable_help_subcommand(true)).section(SECTION);
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    man.render_synopsis_section(&mut out)?;
    man.render_description_section(&mut out)?;
    man.render_options_section(&mut out)?;
    write_examples(&program, &mut out)?;
    write_subcommands(&program, program.get_name(), &mut out)?;
    Ok(ExitStatus::Done)
}

fn write_subcommands(parent: &Command, path: &str, out: &mut impl Write) -> io::Result<()> {
    for command in parent.get_subcommands().filter(|command| !command.is_hide_set()) {
        let name = format!("{path} {}", command.get_name());
        let man = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        writeln!(out, ".SH {}", name.to_uppercase())?;
        write!(out, "{}", String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS "))?;
        write_examples(command, out)?;
        write_subcommands(command, &name, out)?;
    }
    Ok(())
}

/// Line for line, because a man page would otherwise run them into one paragraph.
fn write_examples(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let Some(examples) = command.get_after_help() else { return Ok(()) };
    let escaped =
        examples.to_string().replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
    writeln!(out, ".PP\n.nf\n{escaped}\n.fi")
}
