"""The page that `--help` prints, in the user's language."""

import re

from typer._click import Command, Context, HelpFormatter
from typer.core import TyperArgument, TyperGroup, TyperOption

from service.cli.help import translation
from service.cli.terminal import console

Parameter = TyperArgument | TyperOption


def write_help(command: Command, context: Context, page: HelpFormatter) -> None:
    page.write_usage(context.command_path, synopsis(context), console.words("usage.usage") + " ")
    if command.help:
        page.write_paragraph()
        with page.indentation():
            page.write_text(translation.help_text(command.help))
    shown = parameters(context)
    sections = {
        "usage.arguments": [_row(x) for x in shown if isinstance(x, TyperArgument) and x.help],
        "usage.options": [_row(x) for x in shown if isinstance(x, TyperOption)],
        "usage.commands": [(name, _summary(member)) for name, member in members(context).items()],
    }
    for title, rows in sections.items():
        if rows:
            with page.section(console.words(title)):
                page.write_dl(rows)


def synopsis(context: Context) -> str:
    """What may follow the command's name."""
    pieces = [console.words("usage.any_options")]
    for argument in parameters(context):
        if isinstance(argument, TyperArgument):
            name = name_of(argument) + "..." * (argument.nargs != 1)
            pieces.append(name if argument.required else f"[{name}]")
    if isinstance(context.command, TyperGroup):
        pieces.append(console.words("usage.any_command"))
    return " ".join(pieces)


def parameters(context: Context) -> list[Parameter]:
    every = context.command.get_params(context)
    return [each for each in every if isinstance(each, Parameter) and not each.hidden]


def members(context: Context) -> dict[str, Command]:
    """The commands of a group."""
    if not isinstance(group := context.command, TyperGroup):
        return {}
    found = {name: group.get_command(context, name) for name in group.list_commands(context)}
    return {name: member for name, member in found.items() if member and not member.hidden}


def flag(parameter: Parameter) -> str:
    """An option's first long name, or an argument's name in the code."""
    return next((name for name in parameter.opts if name.startswith("--")), parameter.opts[0])


def name_of(parameter: Parameter) -> str:
    """What help and errors call it."""
    return flag(parameter) if isinstance(parameter, TyperOption) else _value(parameter)


def declared_choices(parameter: Parameter) -> list[str]:
    """From a Literal, or from a placeholder such as `N|lot`."""
    if "|" in (parameter.metavar or ""):
        return str(parameter.metavar).split("|")
    return [str(choice) for choice in parameter.type_descriptor.choices or ()]


def english_placeholder(parameter: Parameter) -> str:
    if parameter.metavar:
        return parameter.metavar.strip("[].")
    if isinstance(parameter, TyperOption) and parameter.type_descriptor.annotation is int:
        return "N"
    return flag(parameter).lstrip("-").upper()


def _value(parameter: Parameter) -> str:
    if choices := declared_choices(parameter):
        return "|".join(translation.shown_value(flag(parameter), choice) for choice in choices)
    return translation.placeholder(english_placeholder(parameter), flag(parameter))


def _row(parameter: Parameter) -> tuple[str, str]:
    name = _value(parameter)
    if isinstance(parameter, TyperOption):
        flags = ", ".join(sorted(parameter.opts + parameter.secondary_opts, key=len))
        name = flags if parameter.is_flag else f"{flags} {name}"
    about = translation.help_text(parameter.help)
    if parameter.required and isinstance(parameter, TyperOption):
        about += "  " + console.words("usage.required")
    elif parameter.show_default and (default := parameter.default):
        values = default if isinstance(default, list | tuple) else [default]
        shown = (translation.shown_value(flag(parameter), str(value)) for value in values)
        about += "  " + console.words("usage.default", value=", ".join(shown))
    return name, about.strip()


def _summary(command: Command) -> str:
    """Its first sentence."""
    text = translation.help_text(command.short_help or command.help)
    return re.split(r"\n|(?<=\.) (?=[A-ZČŘŠŽÚ`])", text)[0]
