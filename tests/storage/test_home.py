from glbreakout.storage.home import data_folder


def test_the_variable_names_the_folder_and_nothing_is_created(folder, monkeypatch):
    monkeypatch.setenv("GLBREAKOUT_HOME", str(folder / "home"))
    assert data_folder() == folder / "home"
    assert not any(folder.iterdir())


def test_an_empty_variable_means_the_platforms_folder(monkeypatch):
    monkeypatch.setenv("GLBREAKOUT_HOME", "")
    assert data_folder().is_absolute()
    assert data_folder().name == "glbreakout"
